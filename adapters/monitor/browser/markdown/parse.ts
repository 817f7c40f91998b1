import markdownIt, { type Token } from "markdown-it";
import { visibleText } from "../parts/escapes.js";

/** A token, with those between it and its closing token. */
export interface Branch {
  token: Token;
  children: Branch[];
}

/** A part of the text that stands by itself, such as a paragraph or a list. */
export interface Block {
  source: string;
  /** Null if drawing it would lose some of it. */
  branch: Branch | null;
}

// A link's definition would vanish, and an entity can spell an invisible character.
const parser = markdownIt({ html: false, linkify: true, breaks: true }).disable(["reference", "entity"]);
// Targets stay as they were written. What becomes a link is decided when it is drawn.
parser.validateLink = () => true;
parser.normalizeLink = (url) => url;
parser.normalizeLinkText = (url) => url;
// Otherwise a file's name, such as setup.py, is taken for a site's.
parser.linkify.set({ fuzzyLink: false, fuzzyEmail: false });

/** Markdown's own marks, which a reader does not miss. */
const MARKS = /[\s!-/:-@[-`{-~]/g;

export function parseMarkdown(text: string): Block[] {
  const source = visibleText(text);
  const lines = source.split(/\r?\n/);
  const branches = branchesOf(parser.parse(source, {}));
  // Each block runs up to the next, so that a line which the parser dropped is missed in one of them.
  return branches.map((branch, index) => {
    const from = index === 0 ? 0 : branch.token.map?.[0];
    const own = lines.slice(from, branches[index + 1]?.token.map?.[0]).join("\n");
    return { source: own.trimEnd(), branch: weight(carried(branch)) === weight(own) ? branch : null };
  });
}

function branchesOf(tokens: Token[]): Branch[] {
  const top: Branch[] = [];
  const open = [top];
  for (const token of tokens) {
    if (token.nesting < 0) {
      open.pop();
      continue;
    }
    const branch = { token, children: branchesOf(token.children ?? []) };
    open.at(-1)?.push(branch);
    if (token.nesting > 0) open.push(branch.children);
  }
  return top;
}

/** All of the source that a branch still holds. The parser drops a row's extra cells, and what is nested too deep. */
function carried({ token, children }: Branch): string {
  const inner = token.children || token.nesting > 0 ? children.map(carried).join("") : token.content;
  if (isBareLink(token)) return inner;
  return [token.info, inner, ...["href", "src", "title"].map((name) => token.attrGet(name) ?? "")].join("");
}

function weight(text: string): number {
  return text.replace(MARKS, "").length;
}

/** Whether it is a link whose text is its target. */
export function isBareLink({ type, info }: Token): boolean {
  return type === "link_open" && info === "auto";
}

export function wordsOf({ token, children }: Branch): string {
  return children.length > 0 ? children.map(wordsOf).join("") : token.content;
}
