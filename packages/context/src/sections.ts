import { clip } from "@hermes-teammates/text";
import { CARD_FLOOR_CHARS, COMMENTS_CHARS, LESSONS_CHARS, SOURCE_GOAL_CHARS, TITLE_CHARS } from "./limits.js";
import { Section } from "./section.js";
import type { ContextParts } from "./types.js";

/** Each part as a list of sections, empty when the part is absent. Dated lists are newest first. */
export type Sections = Record<Exclude<keyof ContextParts, "instructions"> | "comments", Section[]>;

export function toSections(parts: ContextParts, historyChars: number): Sections {
  return {
    lessons: (parts.lessons ?? []).flatMap((text) => plain("lessons", "lesson", text, LESSONS_CHARS)),
    card: parts.card ? [cardSection(parts.card)] : [],
    comments: (parts.card?.comments ?? []).toReversed().map(commentSection),
    parents: (parts.parents ?? []).map(parentSection),
    history: historyChars > 0 ? (parts.history ?? []).map((run) => historySection(run, historyChars)) : [],
    sources: (parts.sources ?? []).map(sourceSection),
    changes: plain("changes", "changes", parts.changes),
    previousWork: plain("previousWork", "your-previous-work", parts.previousWork),
    feedback: plain("feedback", "feedback-to-act-on", parts.feedback),
    callerContext: plain("callerContext", "context", parts.callerContext),
  };
}

type Item<Part extends "parents" | "history" | "sources"> = NonNullable<ContextParts[Part]>[number];

function plain(part: string, tag: string, text: string | undefined, cap?: number): Section[] {
  return text
    ? [new Section({ part, tag, text, cap, headOnly: part === "callerContext" || part === "changes" })]
    : [];
}

function cardSection({ title, body }: { title: string; body: string }): Section {
  const text = body ? `${title}\n${body}` : title;
  return new Section({ part: "card", tag: "card", text, headOnly: true, floor: CARD_FLOOR_CHARS });
}

function commentSection({ author, body }: { author: string; body: string }): Section {
  return new Section({
    part: "comments",
    tag: "comment",
    attributes: { by: author },
    text: body,
    cap: COMMENTS_CHARS,
  });
}

function parentSection({ id, title, status, result }: Item<"parents">): Section {
  return new Section({
    part: `parent:${id}`,
    tag: "parent-card",
    attributes: { id },
    lead: { tag: "title", text: clip(title, TITLE_CHARS) },
    text: result || noResult(status),
  });
}

function historySection({ goal, status, result, incomplete }: Item<"history">, cap: number): Section {
  return new Section({
    part: "history",
    tag: "continue-from",
    attributes: { status, result: incomplete ? "incomplete" : undefined },
    lead: { tag: "goal", text: goal },
    text: result || noResult(status),
    cap,
  });
}

function sourceSection({ teammate, runId, goal, result, incomplete }: Item<"sources">): Section {
  return new Section({
    part: `source:${runId}`,
    tag: "source",
    attributes: { teammate, run: runId, result: incomplete ? "incomplete" : undefined },
    lead: { tag: "goal", text: clip(goal, SOURCE_GOAL_CHARS) },
    text: result,
  });
}

function noResult(status: string): string {
  return `(no result; status: ${status})`;
}
