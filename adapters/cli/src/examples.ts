import type { Command } from "commander";

/** The end of a help text: command lines, under the name that the user types. */
export function examples(program: Command, ...lines: string[]): string {
  const shown = lines.map((line) => `  ${program.name()} ${line}`);
  return `\n${lines.length === 1 ? "Example" : "Examples"}:\n${shown.join("\n")}`;
}
