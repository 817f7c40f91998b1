import type { Hunk } from "../../src/run/wire.js";
import { highlight, type Piece } from "../markdown/highlight.js";
import { visibleText } from "../parts/escapes.js";

/** A change to more of a line than this is a new line, in which nothing stands out. */
const MOST_CHANGED = 0.7;
/** Few enough to stay under what is highlighted at once. */
const LINES_AT_ONCE = 150;

/** One line of a hunk, ready to draw. */
export interface Row {
  sign: string;
  text: string;
  oldLine: number | null;
  newLine: number | null;
  pieces: Piece[];
}

/** The first `limit` lines of a hunk. */
export function rowsOf({ oldStart, newStart, lines }: Hunk, limit: number, language: string): Row[] {
  let [oldLine, newLine] = [oldStart, newStart];
  const rows = lines.slice(0, limit).map((line): Row => {
    const [sign = " ", text] = [line[0], line.slice(1)];
    return {
      sign,
      text,
      oldLine: sign === " " || sign === "-" ? oldLine++ : null,
      newLine: sign === " " || sign === "+" ? newLine++ : null,
      pieces: [{ text }],
    };
  });
  colour(
    rows.filter((row) => row.oldLine !== null),
    language,
  );
  colour(
    rows.filter((row) => row.newLine !== null),
    language,
  );
  for (const { index, 1: removed = "", 2: added = "" } of rows
    .map(({ sign }) => sign)
    .join("")
    .matchAll(/(-+)(\++)/g))
    for (let at = index; at < index + Math.min(removed.length, added.length); at++)
      markChange(rows[at] as Row, rows[at + removed.length] as Row);
  return rows;
}

/** Many lines of one side are read together, since a comment or a string can span them. */
function colour(side: Row[], language: string): void {
  for (let from = 0; from < side.length; from += LINES_AT_ONCE)
    colourTogether(side.slice(from, from + LINES_AT_ONCE), language);
}

function colourTogether(rows: Row[], language: string): void {
  const lines: Piece[][] = [[]];
  const code = rows.map(({ text }) => visibleText(text).replace(/\\u000d$/, "␍")).join("\n");
  for (const { text, scope } of highlight(code, language))
    for (const [index, part] of text.split("\n").entries()) {
      if (index > 0) lines.push([]);
      if (part) lines.at(-1)?.push({ text: part, scope });
    }
  for (const [index, row] of rows.entries()) row.pieces = lines[index] ?? [];
}

/** Marks the words between what the two lines begin and end with. */
function markChange(before: Row, after: Row): void {
  const [old = [], now = []] = [before, after].map(
    ({ pieces }) =>
      pieces
        .map(({ text }) => text)
        .join("")
        .match(/[\p{L}\p{N}_]+|\s+|[^\p{ASCII}]+|./gu) ?? [],
  );
  const shorter = Math.min(old.length, now.length);
  let [start, end] = [0, 0];
  while (start < shorter && old[start] === now[start]) start++;
  while (start + end < shorter && old.at(-1 - end) === now.at(-1 - end)) end++;
  if (start + end < shorter * (1 - MOST_CHANGED)) return;
  const offset = (words: string[], index: number): number => words.slice(0, index).join("").length;
  before.pieces = marked(before.pieces, offset(old, start), offset(old, old.length - end));
  after.pieces = marked(after.pieces, offset(now, start), offset(now, now.length - end));
}

function marked(pieces: Piece[], from: number, to: number): Piece[] {
  let at = 0;
  return pieces.flatMap(({ text, scope }) => {
    const [start, end] = [Math.max(0, from - at), Math.max(0, to - at)];
    at += text.length;
    return [
      { text: text.slice(0, start), scope },
      { text: text.slice(start, end), scope: "changed" },
      { text: text.slice(end), scope },
    ].filter((piece) => piece.text);
  });
}
