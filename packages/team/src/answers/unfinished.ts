import { withCodeHidden } from "./code-spans.js";
import { isJson } from "./json.js";

/** Longer text says something, however it ends. */
const SHORT_CHARS = 400;
const WORK =
  "analy[sz]e|begin|check|continue|create|dig|do|draft|edit|examine|explore|fetch|find|fix|gather|get|go|implement|inspect|investigate|list|look|make|open|prepare|proceed|put|read|research|review|run|search|see|start|summari[sz]e|take|test|think|try|update|use|verify|work|write";
const ANNOUNCEMENT = new RegExp(
  String.raw`^(?:(?:ok(?:ay)?|sure|alright|good|great|now|first|next|then|so),? )*(?:let me|let['’]s|I['’]ll|I will|I['’]m going to|I am going to|I(?: now)? need to) (?:(?:now|first|quickly|just|also) )*(?:${WORK})\b(?!.*\b(?:if you|once you|when you)\b)`,
  "i",
);
const INTRODUCTION = /^(?:here|below) ?(?:is|are|['’]s)\b.*:[*_]*$/i;
/** What a server passes on when it fails to parse a call. */
const UNPARSED_CALL =
  /(?:^|[.:] )\s*(?:<tool_call>|<function[=_]|<invoke name=|\[TOOL_CALLS\]|<\|(?:python_tag|tool_call)|<｜tool▁call)/m;
const WRITING =
  "report|summary|findings|analysis|answer|details|results?|review|plan|response|message|everything";
const POINTS_BACK = new RegExp(
  String.raw`\b(?:see|refer to|as|${WRITING})\b[^.\n]{0,60}\b(?:above|earlier)\b(?! \d)|\bthe above\b|\b(?:previous|last|earlier|preceding) (?:message|reply|response|turn)\b`,
  "i",
);
const ONLY_POINTS_BACK = new RegExp(
  String.raw`^(?:please )?(?:see|refer to) (?:(?:my|the) (?:\w+ )?(?:${WRITING}) )?above\.?$`,
  "i",
);
const REPORT_CHARS = 200;

/** Why a last message is no finished answer, as words that complete "The teammate ended …". */
export function whyUnfinished(text: string): string | null {
  const said = text.trim();
  if (!/\S/.test(said.replace(/\p{Cf}|\.{3}|…/gu, ""))) return "without any text";
  if (UNPARSED_CALL.test(withCodeHidden(said)) && !isJson(said))
    return "on a tool call that it wrote as text";
  if (said.length > SHORT_CHARS) return null;
  if (ONLY_POINTS_BACK.test(said)) return "by pointing to a report that it never wrote";
  const last = said.split(/(?<=[.!?])\s+|\n+/).at(-1) ?? "";
  return ANNOUNCEMENT.test(last) || INTRODUCTION.test(last) ? "by saying what it would do next" : null;
}

/**
 * Some models write their report beside a tool call, and then only point to it. That report is the answer.
 * Other long text may be a report or a musing, so it is kept `aside`.
 */
export function withEarlierReport(
  last: string,
  earlier: readonly string[],
): { answer: string; aside: string | null } {
  const longer = earlier.map((text) => text.trim()).filter((text) => text.length > last.length);
  const reports = longer.filter((text) => text.length >= REPORT_CHARS);
  if (last.length > SHORT_CHARS) return { answer: last, aside: null };
  if (!POINTS_BACK.test(last)) return { answer: last, aside: reports.join("\n\n") || null };
  const meant = reports.length > 0 ? reports : longer.filter((text) => !whyUnfinished(text)).slice(-1);
  return { answer: [...meant, last].join("\n\n"), aside: null };
}
