import type { Verdict } from "@hermes-teammates/lane";
import { type JsonPart, jsonPartsOf } from "./json.js";
import { isQuoted, objects, statedSeverities, statedVerdicts } from "./verdict-words.js";

type Severity = Verdict["severity"];

export const VERDICT_FORMAT = '{"severity": "none|nit|concern|blocker|unverifiable", "findings": ["..."]}';

/** Mildest first. */
const PASSING: string[] = ["none", "nit", "concern"];
const SEVERITIES = [...PASSING, "blocker", "unverifiable"];
/** What reviewers call one finding's weight, when it stands in the way of nothing. */
const SLIGHT = ["low", "minor", "info", "trivial"];
/** Of a verdict that is repeated without end, only the last few are looked at closely. */
const REPEATS = 4;

/** Reads a reviewer's reply, if it can mean only one thing. `material` is what the reviewer was shown. */
export function readVerdict(reply: string, material = ""): { verdict: Verdict } | { problem: string } {
  const parts = jsonPartsOf(reply).filter((part) => isAboutSeverity(part, reply));
  const verdicts = parts.map(({ parsed }) => ("value" in parsed ? verdictFrom(parsed.value) : null));
  const [first] = verdicts;
  if (parts.length === 0) return { problem: "It holds no verdict in JSON." };
  if (!first || verdicts.includes(null))
    return { problem: `Its JSON is broken, or its severity is none of ${SEVERITIES.join(", ")}.` };
  const { severity } = first;
  if (verdicts.some((other) => other?.severity !== severity) || wordsDiffer(reply, parts, severity))
    return { problem: "It holds verdicts that differ." };
  if (PASSING.includes(severity) && !parts.slice(-REPEATS).some((part) => isOwn(part, reply, material)))
    return { problem: "Its only verdict reads as a quotation." };
  return { verdict: { severity, findings: [...new Set(verdicts.flatMap((one) => one?.findings ?? []))] } };
}

/** Whether an unclear reply gave a verdict against the work. No second thought then approves it. */
export function statesBlocker(reply: string): boolean {
  return statedSeverities(reply).some((word) => word.startsWith("block")) || statedVerdicts(reply).against;
}

function isAboutSeverity({ start, end, parsed }: JsonPart, reply: string): boolean {
  const source = reply.slice(start, end);
  const text = "value" in parsed ? JSON.stringify(parsed.value) : source;
  return /severity/i.test(text) && source !== VERDICT_FORMAT;
}

function verdictFrom(value: unknown): Verdict | null {
  const fields = new Map(
    Object.entries(Object(value)).map(([key, item]) => [key.trim().toLowerCase(), item]),
  );
  const given = fields.get("severity");
  const severity = typeof given === "string" ? singular(given.trim().toLowerCase()) : "";
  if (!SEVERITIES.includes(severity)) return null;
  const findings = [fields.get("findings") ?? fields.get("finding") ?? []].flat().map(inWords);
  return { severity: severity as Severity, findings: findings.filter(Boolean) };
}

function singular(word: string): string {
  return word.replace(/s$/, "");
}

/** A finding may come as an object, with fields of the reviewer's choosing. */
function inWords(finding: unknown): string {
  if (typeof finding !== "object") return String(finding).trim();
  if (Array.isArray(finding)) return finding.map(inWords).join(", ");
  const fields = Object.entries(finding ?? {}).filter(([, value]) => value !== null && value !== "");
  if (fields.length === 1) return inWords(fields[0]?.[1]);
  return fields.map(([key, value]) => `${key}: ${inWords(value)}`).join("; ");
}

function wordsDiffer(whole: string, parts: readonly JsonPart[], severity: Severity): boolean {
  const gaps = [...parts, null].map((part, index) => whole.slice(parts[index - 1]?.end ?? 0, part?.start));
  const prose = gaps.join("\n.\n").replaceAll(VERDICT_FORMAT, "");
  const stated = statedVerdicts(prose);
  const named = [...statedSeverities(prose), ...stated.words].map(singular);
  if (named.some((word) => word !== severity && SEVERITIES.includes(word))) return true;
  if (!PASSING.includes(severity)) return stated.inFavour;
  // Inside the JSON each finding may have a weight of its own, and a key may be given twice.
  const reply = whole.replaceAll(VERDICT_FORMAT, "");
  const allowed = [...PASSING.slice(0, PASSING.indexOf(severity) + 1), ...SLIGHT];
  if (severity === "concern") allowed.push("medium", "moderate", "warning");
  const isWorse = statedSeverities(reply).some((word) => !allowed.includes(singular(word)));
  return isWorse || statedVerdicts(reply).against || objects(reply);
}

/** Whether a piece of JSON is the reply's own answer, and not something that it quotes. */
export function isOwn({ start, end, standsAlone }: JsonPart, reply: string, material: string): boolean {
  const [before, after] = [reply.slice(0, start), reply.slice(end)];
  if (!/\p{L}/u.test((before + after).replace(/```json/i, ""))) return true;
  return standsAlone && !isQuoted(before, after) && !material.includes(reply.slice(start, end));
}
