import { Budget } from "./budget.js";
import {
  CARD_CHARS,
  COMMENTS_CHARS,
  LESSONS_CHARS,
  PARENTS_CHARS,
  RESERVED_CHARS,
  SHORT_CALLER_CHARS,
} from "./limits.js";
import type { Sections } from "./sections.js";

/** Grants `room` to the sections. The order of these steps is the order of priority. */
export function allocate(sections: Sections, room: number, historyChars: number): void {
  const { lessons, card, comments, parents, history, sources, previousWork, feedback, callerContext } =
    sections;
  const { changes } = sections;
  const budget = new Budget(room);
  const lastRun = history.slice(0, 1);
  const handOvers = [...parents, ...lastRun, ...sources];

  // First a label and a marker for each, so that the teammate knows what it has not been shown.
  budget.admit([...feedback, ...card, ...lastRun, ...previousWork, ...callerContext, ...sources, ...changes]);
  budget.shareText(feedback, handOvers.length > 0 ? RESERVED_CHARS / 2 : RESERVED_CHARS);
  budget.admit(parents, PARENTS_CHARS);

  const feedbackIsWhole = feedback.every((section) => section.granted === section.whole);
  budget.shareText([...feedback, ...handOvers, ...(feedbackIsWhole ? previousWork : [])], RESERVED_CHARS);

  budget.shareText(card, CARD_CHARS);
  budget.share(feedback);
  budget.shareText(callerContext, SHORT_CALLER_CHARS);
  budget.takeNewest(comments, COMMENTS_CHARS);
  budget.takeNewest(lessons, LESSONS_CHARS);
  budget.share(parents, PARENTS_CHARS);
  budget.takeNewest(history, historyChars);
  budget.share([...previousWork, ...sources, ...changes, ...callerContext]);
}
