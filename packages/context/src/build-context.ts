import { clip, length } from "@hermes-teammates/text";
import { allocate } from "./allocate.js";
import { DEFAULT_HISTORY_CHARS, DEFAULT_MAX_CHARS, INSTRUCTION_CHARS } from "./limits.js";
import { omittedByClip, type Section } from "./section.js";
import { type Sections, toSections } from "./sections.js";
import { NOTICE, SEPARATOR } from "./tags.js";
import type { BuiltContext, ContextOptions, ContextParts } from "./types.js";

/** Fits the parts into one text of at most `maxChars` code points, and says what had to be left out. */
export function buildContext(parts: ContextParts, options: ContextOptions = {}): BuiltContext {
  const maxChars = checked("maxChars", options.maxChars ?? DEFAULT_MAX_CHARS);
  const historyChars = checked("historyChars", options.historyChars ?? DEFAULT_HISTORY_CHARS);

  const instructionRoom = Math.min(maxChars, INSTRUCTION_CHARS);
  const instructions = clip(parts.instructions ?? "", instructionRoom);
  const omitted = new Map([
    ["instructions", omittedByClip(length(parts.instructions ?? ""), instructionRoom)],
  ]);

  const opening = instructions ? instructions + SEPARATOR + NOTICE : NOTICE;
  const sections = toSections(parts, historyChars);
  allocate(sections, maxChars - length(opening), historyChars);

  const printed: string[] = [];
  for (const section of inReadingOrder(sections)) {
    const rendered = section.render();
    if (rendered.text) printed.push(rendered.text);
    omitted.set(section.part, (omitted.get(section.part) ?? 0) + rendered.omitted);
  }
  return {
    text: printed.length > 0 ? [opening, ...printed].join(SEPARATOR) : instructions,
    clipped: [...omitted].filter(([, count]) => count > 0).map(([part, count]) => ({ part, omitted: count })),
  };
}

function inReadingOrder(sections: Sections): Section[] {
  return [
    ...sections.lessons,
    ...sections.card,
    ...sections.comments.toReversed(),
    ...sections.parents,
    ...sections.history.toReversed(),
    ...sections.sources,
    ...sections.changes,
    ...sections.previousWork,
    ...sections.feedback,
    ...sections.callerContext,
  ];
}

function checked(name: string, value: number): number {
  if (Number.isInteger(value) && value >= 0) return value;
  throw new RangeError(`${name} must be a whole number of 0 or more, not ${value}`);
}
