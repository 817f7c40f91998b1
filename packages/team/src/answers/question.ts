import { withCodeHidden } from "./code-spans.js";
import { isJson } from "./json.js";

/** The label with any Markdown around it, or alone as a heading. */
const LABEL = String.raw`QUESTIONS?(?: ?#?\d+)?(?: \([^)\n]{0,30}\))?[*_\x60 ]{0,4}(?:[:：—–]|- |$)`;
const SHOUTED = new RegExp(String.raw`(?:^[^\p{L}>·]{0,12}|[.!:,] [*_]{0,3})${LABEL}`, "u");
const SPOKEN = new RegExp(String.raw`^[^\p{L}]{0,12}${LABEL}`, "iu");
const NOTHING_TO_ASK = /^[^\p{L}]*(none|n\/a|no( further)?( questions?)?)[^\p{L}?]*$/iu;
/** What follows a question that is part of the work, as in a quiz or a list of common questions. */
const OWN_ANSWER = /^[^\p{L}]{0,12}(answer|a)(?: ?\d+)?[*_ ]{0,4}[:：]/iu;
const PREAMBLE_LINES = 2;

/** The question in a reply, if it asks one. Doubt counts as a question, since a question approves nothing. */
export function questionIn(reply: string): string | null {
  if (!/question/i.test(reply) || isJson(reply)) return null;
  const visible = withCodeHidden(reply).split("\n");
  const lines = reply
    .split("\n")
    .map((text, index) => ({ text: text.trim(), visible: visible[index]?.trim() ?? "" }))
    .filter(({ text }) => text !== "" && !/^(```|~~~)\w*$/.test(text));
  const lastAnswer = lines.findLastIndex(({ text }) => OWN_ANSWER.test(text));
  for (const [index, line] of lines.entries()) {
    const isAtEdge = index <= PREAMBLE_LINES || index === lines.length - 1;
    const label =
      SHOUTED.exec(line.visible) ?? (isAtEdge && SPOKEN.exec(index === 0 ? line.text : line.visible));
    if (!label) continue;
    const rest = line.text.slice(label.index + label[0].length);
    const isHeading = !/[\p{L}\p{N}]/u.test(rest);
    const asked = isHeading ? (lines[index + 1]?.text ?? "") : rest;
    const isAsInstructed = index === 0 && line.text.startsWith("QUESTION:");
    if (isAsInstructed || (index > lastAnswer && !NOTHING_TO_ASK.test(asked)))
      return isHeading ? `${line.text} ${asked}` : line.text;
  }
  return null;
}
