/**
 * Reads what a guide has its reader do. Every `sh` and `console` block is run, unless it is marked otherwise.
 * A mark is a comment on the line above a block:
 *
 *   <!-- save as: PATH -->      the block is a file
 *   <!-- merge into: PATH -->   the block is YAML to add to a file
 *   <!-- not run: WHY -->       its commands cannot run in a test
 *   <!-- fails -->              its commands must exit with 1
 *   <!-- keeps running -->      its command goes on while the reader types the next ones
 *   <!-- eventually -->         its commands are repeated until they print what is shown
 */
export type Step =
  | { kind: "save as" | "merge into"; path: string; text: string }
  | { kind: "not run"; command: string; why: string }
  | CommandStep;

export interface CommandStep {
  kind: (typeof COMMAND_KINDS)[number];
  command: string;
  /** Null in an `sh` block, which shows no output. */
  shown: string | null;
}

const COMMAND_KINDS = ["run", "fails", "keeps running", "eventually"] as const;
const BLOCK = /^(?:<!-- ([^:\n]+?)(?:: ([^\n]+))? -->\n)?```(\w*)\n(.*?)^```$/gms;

export function stepsOf(markdown: string): Step[] {
  return [...markdown.matchAll(BLOCK)].flatMap(
    ([, mark = "run", detail, language = "", text = ""]): Step[] => {
      if (detail && (mark === "save as" || mark === "merge into"))
        return [{ kind: mark, path: detail, text }];
      const commands = commandsIn(language, text);
      if (detail && mark === "not run")
        return commands.map(({ command }) => ({ kind: mark, command, why: detail }));
      const kind = COMMAND_KINDS.find((known) => known === mark);
      if (!kind) throw new Error(`The mark "${mark}" is unknown, or lacks its text.`);
      return commands.map((command) => ({ kind, ...command }));
    },
  );
}

function commandsIn(language: string, text: string): Omit<CommandStep, "kind">[] {
  if (language === "sh")
    return text
      .split("\n")
      .filter((line) => line.trim() && !line.startsWith("#"))
      .map((command) => ({ command, shown: null }));
  if (language !== "console") return [];
  const [before, ...sessions] = text.split(/^\$ /m);
  if (before) throw new Error(`A console block must start with "$ ": ${before}`);
  return sessions.map((session) => {
    const [command = "", ...output] = session.split("\n");
    return { command, shown: output.join("\n") };
  });
}
