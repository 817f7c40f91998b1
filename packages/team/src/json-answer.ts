import { storable } from "@hermes-teammates/text";
import { messageOf } from "./errors.js";

const FENCE = "```";
/** Far more than an answer needs, and far less than overflows the stack of whoever stores or sends it. */
const MAX_DEPTH = 64;

type JsonAnswer = { value: unknown } | { problem: string };

/** Reads an answer that is JSON, or that holds exactly one fenced block of JSON. */
export function readJsonAnswer(text: string): JsonAnswer {
  const whole = parse(text);
  if ("value" in whole) return whole;
  const blocks = fencedBlocks(text).map(({ language, body }) => ({ language, answer: parse(body) }));
  // A broken block that calls itself JSON counts, or a quoted block could pass for the answer beside it.
  const candidates = blocks.filter(({ language, answer }) => language === "json" || "value" in answer);
  if (candidates.length > 1) return { problem: "It holds more than one block of JSON." };
  return (candidates[0] ?? blocks[0])?.answer ?? whole;
}

function fencedBlocks(text: string): { language: string; body: string }[] {
  const lines = text.split("\n").map((line) => line.trim());
  const blocks = [];
  let open: { language: string; from: number } | null = null;
  for (const [index, line] of lines.entries()) {
    if (open && line === FENCE) {
      blocks.push({ language: open.language, body: lines.slice(open.from, index).join("\n") });
      open = null;
    } else if (!open && line.startsWith(FENCE) && !line.includes("`", FENCE.length)) {
      open = { language: line.slice(FENCE.length).trim().toLowerCase(), from: index + 1 };
    }
  }
  return blocks;
}

function parse(text: string): JsonAnswer {
  try {
    return { value: storableValue(JSON.parse(text), 0) };
  } catch (error) {
    return { problem: storable(`It is not usable JSON: ${messageOf(error)}`) };
  }
}

/** JSON's escapes can spell NUL and lone surrogates in text that held neither. */
function storableValue(value: unknown, depth: number): unknown {
  if (typeof value === "string") return storable(value);
  if (typeof value !== "object" || value === null) return value;
  if (depth >= MAX_DEPTH) throw new RangeError(`it nests more than ${MAX_DEPTH} deep.`);
  if (Array.isArray(value)) return value.map((item) => storableValue(item, depth + 1));
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [storable(key), storableValue(item, depth + 1)]),
  );
}
