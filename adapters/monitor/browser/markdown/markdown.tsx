import { type ComponentChildren, h, type JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Code, isJson } from "./highlight.js";
import { type Block, type Branch, isBareLink, parseMarkdown, wordsOf } from "./parse.js";

const LINKED_SCHEMES = ["http:", "https:", "mailto:"];
const PLAIN_TAGS = ["p", "blockquote", "ul", "ol", "em", "strong", "s", "thead", "tbody", "tr", "hr"];
/** The page's own headings take the levels above. */
const TOP_LEVEL = 3;

export interface Heading {
  text: string;
  /** 0 for the text's topmost headings. */
  depth: number;
}

/** A text as it is drawn, and its outline. The heading at each index has that index as `data-heading`. */
export function useMarkdown(text: string): { drawn: JSX.Element; headings: Heading[] } {
  return useMemo(() => {
    if (isJson(text)) return { drawn: <Code code={text} language="json" />, headings: [] };
    const blocks = parseMarkdown(text);
    const headings = headingsOf(blocks);
    const drawn = blocks.map(({ source, branch }) => {
      if (!branch) return <pre class="verbatim">{source}</pre>;
      const heading = headings.get(branch);
      if (!heading) return draw(branch);
      const props = { class: `heading depth-${heading.depth}`, tabIndex: -1, "data-heading": heading.index };
      return h(`h${Math.min(TOP_LEVEL + heading.depth, 6)}`, props, branch.children.map(draw));
    });
    return { drawn: <div class="markdown">{drawn}</div>, headings: [...headings.values()] };
  }, [text]);
}

export function Markdown({ text }: { text: string }): JSX.Element {
  return useMarkdown(text).drawn;
}

/** A text may begin at any level, and skip some. Its outline does neither. */
function headingsOf(blocks: Block[]): Map<Branch, Heading & { index: number }> {
  const headings = new Map<Branch, Heading & { index: number }>();
  let above: string[] = [];
  for (const { branch } of blocks) {
    if (branch?.token.type !== "heading_open" || !wordsOf(branch)) continue;
    const { tag } = branch.token;
    above = [...above.filter((level) => level < tag), tag];
    headings.set(branch, { text: wordsOf(branch), depth: above.length - 1, index: headings.size });
  }
  return headings;
}

function draw({ token, children }: Branch): ComponentChildren {
  const inner = children.map(draw);
  const attribute = (name: string): string => String(token.attrGet(name) ?? "");
  switch (token.type) {
    case "inline":
      return inner;
    case "softbreak":
    case "hardbreak":
      return <br />;
    case "code_inline":
      return <code>{token.content}</code>;
    case "fence":
    case "code_block":
      return (
        <div class="fence">
          {token.info.trim() && <div class="muted">{token.info}</div>}
          <Code code={token.content.replace(/\n$/, "")} language={token.info.trim().split(/\s/)[0] ?? ""} />
        </div>
      );
    case "link_open":
      if (isBareLink(token)) return <Target url={attribute("href")} />;
      return (
        <>
          {inner} <Aside url={attribute("href")} title={attribute("title")} />
        </>
      );
    case "image":
      return (
        <>
          <span class="muted">Image, not loaded:</span> {inner}{" "}
          <Aside url={attribute("src")} title={attribute("title")} />
        </>
      );
    case "heading_open":
      return <p class="heading">{inner}</p>;
    case "list_item_open":
      return <li value={token.info ? Number(token.info) : undefined}>{inner}</li>;
    case "table_open":
      return (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
        <div class="sideways" tabIndex={0}>
          <table>{inner}</table>
        </div>
      );
    case "th_open":
    case "td_open":
      return h(token.tag, { class: attribute("style").replace("text-align:", "align-") }, inner);
    default:
      if (token.hidden) return inner;
      return PLAIN_TAGS.includes(token.tag) ? h(token.tag, {}, inner) : [token.content, inner];
  }
}

function Aside({ url, title }: { url: string; title: string }): JSX.Element {
  return (
    <span class="address">
      (<Target url={url} />
      {title && ` “${title}”`})
    </span>
  );
}

/** Only the address can be pressed, and it reads as the browser will take it. So no words can stand for another place. */
function Target({ url }: { url: string }): JSX.Element {
  const parsed = URL.canParse(url) ? new URL(url) : null;
  // A name before the @ can pass for the site's.
  if (!parsed || !LINKED_SCHEMES.includes(parsed.protocol) || parsed.username || parsed.password)
    return <>{url}</>;
  const link = (
    <a href={parsed.href} target="_blank" rel="noopener noreferrer">
      {parsed.href}
    </a>
  );
  return [url, `${url}/`].includes(parsed.href) ? (
    link
  ) : (
    <>
      {url} → {link}
    </>
  );
}
