// Hermes appends its own words to a child's reply, summary and error. These functions take them off again.
import type { ChildEnding } from "./shim.js";

const PARAGRAPH = "\n\n";
const CUT_FOOTER = /\n─+ \[SUMMARY TRUNCATED\] .*$/s;
const CUT_MIDDLE = /\n\n\[\.\.\. middle omitted .*$/s;
const STALE_READS = /\n\n\[NOTE: subagent modified files the parent previously read[^:]*: ([^\n]*)\]$/;
const MISSED_STEER = /\s*\[steer did not land [^:]*: (.*)\]$/s;

/**
 * Parts the model's reply from what follows it, such as the footer on failed file edits. Hermes translates
 * that footer, so it is known by its place: after the paragraph with which the model's own message ended.
 */
export function splitReply({ reply, lastWords }: Pick<ChildEnding, "reply" | "lastWords">): {
  said: string | null;
  added: string | null;
} {
  if (reply === null) return { said: null, added: null };
  const paragraphs = reply.split(PARAGRAPH);
  // The stored message has lost its reasoning, as the reply has, but Hermes may have redacted it.
  const ends = [lastWords.stored, lastWords.received].flatMap(
    (text) => text.split(PARAGRAPH).at(-1)?.trim() || [],
  );
  const end = ends
    .flatMap((words) => [
      paragraphs.findLastIndex((paragraph) => paragraph.trim() === words),
      paragraphs.findLastIndex((paragraph) => paragraph.trimEnd().endsWith(words)),
    ])
    .find((index) => index >= 0);
  if (end === undefined) return { said: reply, added: null };
  return {
    said: paragraphs.slice(0, end + 1).join(PARAGRAPH),
    added:
      paragraphs
        .slice(end + 1)
        .join(PARAGRAPH)
        .trim() || null,
  };
}

export interface Notes {
  /** Both without the notes. */
  summary: string | null;
  error: string | null;
  warnings: string[];
  unreadSteers: string[];
}

/** The notes that Hermes leaves for the parent, in the order in which it adds them. */
export function readNotes({ reply, steers, work, ...ending }: ChildEnding): Notes {
  const [summary, error] = [(ending.summary ?? "").replace(CUT_FOOTER, ""), ending.error ?? ""];
  // A teammate may quote such a note, so its own words are not searched.
  const own = reply !== null && summary.startsWith(reply) ? reply : "";
  const stale = STALE_READS.exec(summary.slice(own.length))?.[1] ?? work.stale.join(", ");
  const rest = summary.slice(own.length).replace(STALE_READS, "");
  const missed = [rest, error].map((text) => `\n${MISSED_STEER.exec(text)?.[1] ?? ""}\n`);
  return {
    summary: (own + rest.replace(MISSED_STEER, "").replace(CUT_MIDDLE, "")).trim() || null,
    error: error.replace(MISSED_STEER, "") || null,
    warnings: stale
      ? [`Files that you had read have changed. Read them again before you edit: ${stale}`]
      : [],
    unreadSteers: steers.filter((steer) => missed.some((lines) => lines.includes(`\n${steer.trim()}\n`))),
  };
}
