import { clip } from "@hermes-teammates/text";
import { type JsonPart, jsonPartsOf } from "./json.js";
import { whyUnfinished } from "./unfinished.js";
import { isOwn } from "./verdict.js";

/** No JSON, so that an echo of it is never an answer. */
export const DECISION_FORMAT = '{"decision": "<one choice>", "confidence": <0 to 1>, "reason": "<why>"}';

const KEYS = ["decision", "confidence", "reason"] as const;
const ABOUT_A_DECISION = /\b(?:decision|confidence)["']?\s*:/i;
const FLAT_OBJECT = /\{[^{}]*\}/g;
const STATED_DECISION =
  / (?:decision|answer|choice|verdict|recommendation|choose|decide)(?: is)?(?: to)?(?= )/;
const STATED_CONFIDENCE = /confidence[\s"'*_`]{0,8}(?:[:=：]|is\b|of\b)[\s"'*_`]{0,8}(\d*\.?\d+ ?%?)/gi;
const SECOND_THOUGHT =
  /\b(?:hm+|wait|actually|however|but|though|not|never|cannot|unsure|uncertain|doubt\w*|maybe|perhaps|guess|second thoughts?|reflection|reconsider\w*|ignore|disregard|correction|example)\b|n['’]t\b/i;
const QUOTE_CHARS = 80;

export interface Decision {
  /** Spelt as among the choices. */
  decision: string;
  confidence: number;
  reason: string;
}

type Read = Decision | { problem: string };

/** What a reply is read against. `examples` are from `examplesIn`. */
export interface Ballot {
  choices: readonly string[];
  examples: readonly string[];
}

/** The decisions that a teammate is shown. One that it only copies is not its own. */
export function examplesIn(material: string): string[] {
  const objects = material.match(FLAT_OBJECT) ?? [];
  return [...new Set(objects.filter((text) => ABOUT_A_DECISION.test(text)).map(squeezed))];
}

/** The JSON in a reply, whole or broken, that sets out to be a decision. */
export function decisionPartsOf(reply: string): JsonPart[] {
  return jsonPartsOf(reply).filter(({ start, end }) => {
    const source = reply.slice(start, end);
    return ABOUT_A_DECISION.test(source) && squeezed(source) !== squeezed(DECISION_FORMAT);
  });
}

/** Reads a deciding teammate's reply, if it can mean only one thing. */
export function readDecision(reply: string, { choices, examples }: Ballot): Read {
  const parts = decisionPartsOf(reply);
  const sourceOf = ({ start, end }: JsonPart): string => reply.slice(start, end);
  const all = parts.map((part) => decisionFrom(part, sourceOf(part), choices));
  const [last, lastPart] = [all.at(-1), parts.at(-1)];
  if (!last || !lastPart) return { problem: "It holds no decision in JSON." };
  if ("problem" in last) return last;
  const agrees = (other: Read): boolean =>
    "decision" in other && other.decision === last.decision && other.confidence === last.confidence;
  if (!all.every(agrees)) return { problem: "It holds decisions that differ." };
  if (examples.includes(squeezed(sourceOf(lastPart))) || !isOwn(lastPart, reply, ""))
    return { problem: "Its decision reads as a quotation." };
  const others = choices.filter((choice) => choice !== last.decision);
  if (wordsDiffer(reply.slice(0, lastPart.start), reply.slice(lastPart.end), last, others))
    return { problem: "Its words put its decision in doubt." };
  return last;
}

function decisionFrom({ parsed }: JsonPart, source: string, choices: readonly string[]): Read {
  if ("problem" in parsed) return { problem: "Its JSON is broken or unfinished." };
  // JSON keeps the last of a repeated key, and says nothing.
  const repeated = KEYS.find((key) => source.split(new RegExp(`"\\s*${key}\\s*"\\s*:`, "i")).length > 2);
  if (repeated) return { problem: `It gives more than one ${repeated}.` };
  const fields = new Map(Object.entries(Object(parsed.value)).map(([key, item]) => [plain(key), item]));
  const missing = KEYS.find((key) => fields.get(key) == null);
  if (missing) return { problem: `It gives no ${missing}.` };

  const [chosen, stated, reason] = KEYS.map((key) => fields.get(key));
  const decision = choices.find((choice) => typeof chosen !== "object" && plain(choice) === plain(chosen));
  if (decision === undefined) return { problem: `Its decision ${quoted(chosen)} is not one of the choices.` };
  const confidence = shareOf(stated);
  if (confidence === null) return { problem: `Its confidence ${quoted(stated)} is no number from 0 to 1.` };
  if (typeof reason !== "string" || !/[\p{L}\p{N}]/u.test(reason.replace("<why>", "")))
    return { problem: "It gives no reason in words." };
  return { decision, confidence, reason: reason.trim() };
}

/** "0.85" and "85%" have one meaning. A bare 85 or 8 could be on any scale. */
function shareOf(value: unknown): number | null {
  const [, digits, percent] = (typeof value === "string" && /^(\d*\.?\d+) ?(%?)$/.exec(value.trim())) || [];
  // Dividing would put some percentages a hair below the threshold that they equal.
  const share = digits === undefined ? value : Number(percent ? `${digits}e-2` : digits);
  return typeof share === "number" && share >= 0 && share <= 1 ? share : null;
}

/** Before its decision a model may weigh every choice. After it, that is a change of mind. */
function wordsDiffer(before: string, after: string, { confidence }: Decision, others: string[]): boolean {
  const prose = `${before}\n.\n${after}`;
  const stated = wordsOf(prose).split(STATED_DECISION).slice(1);
  if (others.some((other) => stated.some((rest) => `${rest} `.startsWith(wordsOf(other))))) return true;
  if ([...prose.matchAll(STATED_CONFIDENCE)].some(([, said]) => shareOf(said) !== confidence)) return true;
  // A second answer may have been cut off before it named anything.
  if (after.includes("{")) return true;
  const said = wordsOf(after);
  if (said.trim() === "") return false;
  return (
    others.some((other) => said.includes(wordsOf(other))) ||
    SECOND_THOUGHT.test(after) ||
    whyUnfinished(after) !== null
  );
}

/** With a space around each word, so that one text can be looked for in another. */
function wordsOf(text: string): string {
  return ` ${
    text
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join(" ") ?? ""
  } `;
}

function plain(value: unknown): string {
  return String(value).trim().toLowerCase();
}

function squeezed(text: string): string {
  return text.replace(/\s/g, "").toLowerCase();
}

function quoted(value: unknown): string {
  return clip(JSON.stringify(value), QUOTE_CHARS);
}
