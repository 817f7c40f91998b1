import { printable, printableText } from "@hermes-teammates/text";

export { printable, printableText };

/** Marks each later line of a message, so that none can pass for a line of the command's own. */
const GUTTER = "\n    | ";

/** Takes text as it is to appear, line ends included. If it returns a promise, more text waits for that. */
export type Writer = (text: string) => unknown;

/** Each message starts a line. It may quote text of many lines, such as a check's output. */
export async function printLines(write: Writer, messages: string[]): Promise<void> {
  const shown = messages.map((message) => printableText(message).trimEnd().split(/\r?\n/).join(GUTTER));
  if (shown.length > 0) await write(`${shown.join("\n")}\n`);
}

/** The escapes of `printable` are JSON's own, so the value reads back unchanged. */
export function printJson(write: Writer, value: unknown): Promise<void> {
  return printLines(write, JSON.stringify(value, null, 2).split("\n"));
}
