import { cut, length } from "@hermes-teammates/text";
import { useStored } from "../data/use-stored.js";

/** The most that the control panel takes as an action's text. */
export const FEEDBACK_CHARS = 4000;
const QUOTE_CHARS = 160;

/** A line of a run's diff. */
export interface Place {
  runId: string;
  path: string;
  /** In the new file, or in the old one if the line was removed. */
  line: number;
  isRemoved: boolean;
  quote: string;
}

export interface Comment extends Place {
  text: string;
}

export interface Comments {
  all: Comment[];
  /** Keeps the comment, in place of any on the same line. */
  write(comment: Comment): void;
  remove(isGone: (comment: Comment) => boolean): void;
}

/** Comments that are not sent yet. They belong to the card, so that any which are left over reach its next round. */
export function useComments(card: string): Comments {
  const [all, update] = useStored<Comment[]>(`comments ${card}`, []);
  return {
    all,
    write: (comment) =>
      update((now) =>
        now.some((one) => isAt(one, comment))
          ? now.map((one) => (isAt(one, comment) ? comment : one))
          : [...now, comment],
      ),
    remove: (isGone) => update((now) => now.filter((one) => !isGone(one))),
  };
}

export function quoteOf(line: string): string {
  const text = line.trim();
  return length(text) > QUOTE_CHARS ? `${cut(text, QUOTE_CHARS)}…` : text;
}

export function keyOf({ runId, path, line, isRemoved, quote }: Place): string {
  return JSON.stringify([runId, path, line, isRemoved, quote]);
}

export function isAt(one: Place, other: Place): boolean {
  return keyOf(one) === keyOf(other);
}

/** Such as "src/app.ts, line 12", for someone who is looking at the run `runId`. */
export function nameOf(place: Place, runId: string): string {
  const round = place.runId === runId ? "" : " of an earlier round";
  return `${place.path}, ${place.isRemoved ? "removed line" : "line"} ${place.line}${round}`;
}

export function wordComment(comment: Comment, runId: string): string {
  return [`${nameOf(comment, runId)}:`, `> ${comment.quote}`, comment.text.trim()].join("\n");
}

export interface Feedback {
  text: string;
  sent: Comment[];
  /** Those for which there is no room. None is ever cut. */
  held: Comment[];
}

/** What a rework is told: the note, and then each comment that fits, with its place and its line. */
export function composeFeedback(note: string, comments: Comment[], runId: string): Feedback {
  const feedback: Feedback = { text: note.trim(), sent: [], held: [] };
  for (const comment of comments.filter(({ text }) => text.trim())) {
    const worded = wordComment(comment, runId);
    const longer = feedback.text ? `${feedback.text}\n\n${worded}` : worded;
    const fits = length(longer) <= FEEDBACK_CHARS;
    if (fits) feedback.text = longer;
    (fits ? feedback.sent : feedback.held).push(comment);
  }
  return feedback;
}
