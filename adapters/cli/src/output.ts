import { printable } from "@hermes-teammates/text";

export { printable, printableText } from "@hermes-teammates/text";

/** Takes text as it is to appear, line ends included. If it returns a promise, more text waits for that. */
export type Writer = (text: string) => unknown;

export async function printLines(write: Writer, lines: string[]): Promise<void> {
  await write(lines.map((line) => `${printable(line)}\n`).join(""));
}

/** The escapes of `printable` are JSON's own, so the value reads back unchanged. */
export function printJson(write: Writer, value: unknown): Promise<void> {
  return printLines(write, JSON.stringify(value, null, 2).split("\n"));
}
