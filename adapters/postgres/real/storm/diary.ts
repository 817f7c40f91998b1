import { appendFileSync, openSync, readFileSync } from "node:fs";

/** What a worker saw for itself, kept outside the database. */
export type Note =
  | { type: "serving"; owner: string }
  | { type: "launched"; run: string; conversation: string }
  | { type: "called"; run: string }
  | { type: "finished"; run: string; text: string | null }
  | { type: "confirmed"; run: string; status: string; text: string | null }
  | { type: "logged"; message: string };

export type Line = Note & { at: number };

/** Each line is written at once, so a kill loses none. */
export function diaryIn(file: string): (note: Note) => void {
  const descriptor = openSync(file, "a");
  return (note) => appendFileSync(descriptor, `${JSON.stringify({ ...note, at: Date.now() })}\n`);
}

export function readDiary(file: string): Line[] {
  const whole = readFileSync(file, { encoding: "utf8", flag: "a+" }).split("\n").slice(0, -1);
  return whole.map((line) => JSON.parse(line));
}

export function linesOf<Some extends Line, Type extends Note["type"]>(
  lines: readonly Some[],
  type: Type,
): (Some & { type: Type })[] {
  return lines.filter((line): line is Some & { type: Type } => line.type === type);
}
