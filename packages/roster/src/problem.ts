import { pastingFault } from "./pasted.js";

/** The keys and indexes that lead to a value. */
export type KeyPath = readonly (string | number)[];

export interface Problem {
  path: KeyPath;
  message: string;
}

/** Finds the line on which a value is written. */
export type LineFinder = (path: KeyPath) => number | null;

export const NO_LINES: LineFinder = () => null;

/** The `source` of teammates that come from no file. */
export const SETTINGS = "settings";

/** A file that yields no value at all. */
export class Unreadable extends Error {
  constructor(
    message: string,
    readonly line: number | null = null,
  ) {
    super(message);
  }
}

/** Names what pasting left behind, if anything, and otherwise passes on the parser's complaint. */
export function syntaxFault(message: string, text: string, line: number | null): Unreadable {
  const pasted = pastingFault(text, line);
  return new Unreadable(pasted ? `${message.split(": ")[0]}: ${pasted}` : message, line);
}

/** Puts file and line before a message, as compilers do. */
export function located(source: string, line: number | null, message: string): string {
  if (source === SETTINGS) return message;
  return line === null ? `${source}: ${message}` : `${source}:${line}: ${message}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
