import hljs from "@highlightjs/cdn-assets/es/highlight.min.js";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { visibleText } from "../parts/escapes.js";

/** Some grammars take time that grows with the square of these. Beyond them, code has no colour. */
const MAX_CHARS = 20_000;
const LONG_LINE = /^.{1000}/m;
const ENTITIES: Record<string, string> = {
  "&amp;": "&",
  "&lt;": "<",
  "&gt;": ">",
  "&quot;": '"',
  "&#x27;": "'",
};

/** A stretch of code in one colour. */
export interface Piece {
  text: string;
  scope?: string;
}

/** The library answers in HTML, which is read here into pieces of text, and never given to the browser. */
export function highlight(code: string, language: string): Piece[] {
  if (code.length > MAX_CHARS || LONG_LINE.test(code) || !hljs.getLanguage(language)) return [{ text: code }];
  const { value } = hljs.highlight(code, { language, ignoreIllegals: true });
  const scopes: string[] = [];
  const pieces: Piece[] = [];
  for (const [part, scope] of value.matchAll(/<span class="([^" ]*)[^"]*">|<\/span>|[^<]+/g)) {
    if (scope !== undefined) scopes.push(scope);
    else if (part === "</span>") scopes.pop();
    else
      pieces.push({
        text: part.replace(/&[#\w]+;/g, (name) => ENTITIES[name] ?? name),
        scope: scopes.at(-1),
      });
  }
  return pieces.map(({ text }) => text).join("") === code ? pieces : [{ text: code }];
}

export function Pieces({ pieces }: { pieces: Piece[] }): JSX.Element {
  return <>{pieces.map(({ text, scope }) => (scope ? <span class={scope}>{text}</span> : text))}</>;
}

/** Its lines wrap, so that nothing stands out of sight at the end of one. */
export function Code({ code, language }: { code: string; language: string }): JSX.Element {
  const pieces = useMemo(() => highlight(visibleText(code), language), [code, language]);
  return (
    <pre class="code">
      <Pieces pieces={pieces} />
    </pre>
  );
}

export function isJson(text: string): boolean {
  try {
    return typeof JSON.parse(text) === "object";
  } catch {
    return false;
  }
}
