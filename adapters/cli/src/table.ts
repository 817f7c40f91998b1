import type { RunRow } from "@hermes-teammates/team";
import stringWidth from "string-width";
import type { Screen } from "./context.js";
import { printable } from "./output.js";

const GAP = "  ";
/** On a narrow screen a line wraps rather than show less than this of its last cell. */
const MIN_LAST_COLUMN = 16;

const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 };
export type Style = keyof typeof STYLES;

const STATUS_STYLES: Record<RunRow["status"], Style> = {
  waiting: "dim",
  queued: "dim",
  running: "cyan",
  succeeded: "green",
  needs_input: "yellow",
  failed: "red",
  interrupted: "red",
  unknown: "red",
  cancelled: "dim",
};

export interface Column<Row> {
  title: string;
  text(row: Row): string;
  style?(row: Row): Style;
  /** Aligned to the right. */
  numeric?: boolean;
  /** For rows that are printed one at a time. */
  minWidth?: number;
}

export function statusStyle({ status }: RunRow): Style {
  return STATUS_STYLES[status];
}

export function paint(text: string, style: Style | undefined, { color }: Screen): string {
  return color && style ? `\u001b[${STYLES[style]}m${text}\u001b[0m` : text;
}

/** One safe line for each row. On a terminal, a last column of text is cut to fit. */
export function table<Row>(
  columns: Column<Row>[],
  rows: Row[],
  screen: Screen,
  { header = true } = {},
): string {
  const cells = rows.map((row) =>
    columns.map(({ text, style }) => ({ text: oneLine(text(row)), style: style?.(row) })),
  );
  if (header) cells.unshift(columns.map(({ title }) => ({ text: title, style: "bold" })));
  const last = columns.length - 1;
  const isRagged = (index: number): boolean => index === last && !columns[last]?.numeric;
  const widths = columns.map(({ minWidth = 0 }, index) =>
    isRagged(index)
      ? 0
      : cells.reduce((most, line) => Math.max(most, stringWidth(line[index]?.text ?? "")), minWidth),
  );
  const used = widths.reduce((sum, width) => sum + width, GAP.length * last);
  const room = screen.columns && Math.max(screen.columns - used, MIN_LAST_COLUMN);

  const lines = cells.map((line) =>
    line.map(({ text, style }, index) => {
      if (isRagged(index)) return paint(room ? fit(text, room) : text, style, screen);
      const padding = " ".repeat((widths[index] ?? 0) - stringWidth(text));
      const painted = paint(text, style, screen);
      return columns[index]?.numeric ? padding + painted : painted + padding;
    }),
  );
  return lines.map((line) => `${line.join(GAP).trimEnd()}\n`).join("");
}

function oneLine(text: string): string {
  return printable(text.trim().replace(/[ \t\r\n]+/g, " "));
}

/** Cuts between characters as a reader sees them, never inside an emoji or before an accent. */
function fit(text: string, room: number): string {
  if (stringWidth(text) <= room) return text;
  let kept = "";
  let left = room - 1;
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    left -= stringWidth(segment);
    if (left < 0) break;
    kept += segment;
  }
  return `${kept}…`;
}
