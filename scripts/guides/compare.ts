/** The guide's id, and the one that stands for it in this run. */
export type Ids = Map<string, string>;

const ID = /\b(?:(?:tm|t|ch|msg)_[0-9a-f]{12,}|[0-9a-f]{40})\b/g;
/** How many of these a command prints depends on timing, so guides leave them out. */
const PROGRESS = /^\d\d:\d\d:\d\d {2}tm_.*\n/gm;
const VARYING: [RegExp, string][] = [
  [/\d{4}-\d\d-\d\d \d\d:\d\d(:\d\d)?|^\d\d:\d\d:\d\d|(?<=^Date: ).*/gm, "TIME"],
  // The time of a step, and the day on which a budget starts again.
  [/(?<=^ *\d+ {2})\d\d:\d\d:\d\d|(?<=starts again on )\d{4}-\d\d-\d\d/gm, "TIME"],
  [/\b(0\.\d{2,3}|(\d+m)?\d+(\.\d)?)s\b/g, "DURATION"],
  [/127\.0\.0\.1:\d+\S*/g, "ADDRESS"],
  [/[ \t]+/g, " "],
];

export function withRealIds(command: string, ids: Ids): string {
  return command.replace(ID, (id) => ids.get(id) ?? id);
}

/**
 * Whether a command printed what the guide shows, ids, times and spacing aside. A line of `…` stands for any lines.
 * An id must mean the same thing throughout a guide, so a match adds the new ones to `ids`.
 */
export function matches(shown: string, printed: string, ids: Ids): boolean {
  const fresh: string[] = [];
  const placeOf = (id: string): string => {
    const known = ids.get(id);
    if (known) return known;
    if (fresh.includes(id)) return `\\k<id${fresh.indexOf(id)}>`;
    return `(?<id${fresh.push(id) - 1}>${id.replace(/[0-9a-f]+$/, "[0-9a-f]+")})`;
  };
  const pattern = linesOf(shown).map((line) =>
    line === "…" ? "(?:.*\\n)*?" : `${line.replace(/[.*+?^${}()|[\]\\]/g, "\\$&").replace(ID, placeOf)}\\n`,
  );
  const found = new RegExp(`^${pattern.join("")}$`).exec(
    `${linesOf(printed.replace(PROGRESS, "")).join("\n")}\n`,
  );
  for (const [index, id] of fresh.entries()) if (found?.groups) ids.set(id, `${found.groups[`id${index}`]}`);
  return found !== null;
}

function linesOf(text: string): string[] {
  const steady = VARYING.reduce((sofar, [what, word]) => sofar.replace(what, word), text);
  return steady
    .trim()
    .split("\n")
    .map((line) => line.trim());
}
