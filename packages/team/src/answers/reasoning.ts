import { withCodeHidden } from "./code-spans.js";
import { isJson } from "./json.js";

/** How models mark their thoughts, when a server passes them on as text. */
const MARKS: [open: string, close: string][] = [
  ...["think", "thinking", "thought", "reasoning", "reasoning_scratchpad", "seed:think"].map(
    (tag): [string, string] => [`<${tag}>`, `</${tag}>`],
  ),
  ["[think]", "[/think]"],
  ["◁think▷", "◁/think▷"],
  ["<|begin_of_thought|>", "<|end_of_thought|>"],
  ["<|channel|>analysis<|message|>", "<|channel|>final<|message|>"],
];
const OPENING = new RegExp(`^\\s*(${MARKS.map(([open]) => literal(open)).join("|")})`, "i");
/** The other marks can be an answer's own markup, so they count only at its start. */
const LATER_THOUGHT = /(?<=^|[.!?] ?)<(think(?:ing)?)>[\s\S]*?(?:<\/\1>\s*|(?![\s\S]))/gim;
/** Some chat templates write the opening tag themselves. One with a space on both sides is being talked of. */
const LONE_CLOSING = /(?<![ "'])<\/think(?:ing)?>|<\/think(?:ing)?>(?=\r?\n|$)/i;

/** What the model said, less what it thought aloud. A thought that never closes runs to the end. */
export function withoutReasoning(text: string): string {
  const said = afterOpeningThoughts(text);
  if (!/<\/?think/i.test(said) || isJson(said)) return said;
  const visible = withCodeHidden(said);
  const closing = LONE_CLOSING.exec(visible);
  if (closing && !/<think(ing)?>/i.test(visible.slice(0, closing.index)))
    return withoutLaterThoughts(said.slice(closing.index + closing[0].length).trimStart());
  return withoutLaterThoughts(said);
}

function afterOpeningThoughts(text: string): string {
  let rest = text;
  for (let opening = OPENING.exec(rest); opening; opening = OPENING.exec(rest)) {
    const mark = opening[1]?.toLowerCase();
    const closing = new RegExp(literal(MARKS.find(([open]) => open === mark)?.[1] ?? ""), "i").exec(rest);
    rest = closing ? rest.slice(closing.index + closing[0].length).trimStart() : "";
  }
  return rest;
}

function withoutLaterThoughts(text: string): string {
  let kept = "";
  let from = 0;
  for (const thought of withCodeHidden(text).matchAll(LATER_THOUGHT)) {
    kept += text.slice(from, thought.index);
    from = thought.index + thought[0].length;
  }
  return from === 0 ? text : (kept + text.slice(from)).trim();
}

function literal(mark: string): string {
  return mark.replace(/[|[\]]/g, "\\$&");
}
