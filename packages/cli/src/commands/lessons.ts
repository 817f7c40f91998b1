import type { Lesson } from "@hermes-teammates/ledger";
import type { Command } from "commander";
import { EXIT_USAGE } from "../exit.js";
import { printJson, printLines, type Writer } from "../output.js";
import type { WithLedger } from "../with-ledger.js";

interface Options {
  forget?: string[];
  forgetAll?: boolean;
  json?: boolean;
}

export function addLessons(program: Command, withLedger: WithLedger, stdout: Writer): void {
  const name = program.name();
  program
    .command("lessons")
    .description("list or forget the review feedback that teammates carry into later runs")
    .argument("[teammate]", "only this teammate's")
    .option("--forget <ids...>", "forget these lessons")
    .option("--forget-all", "forget all that would be listed")
    .option("--json", "print the list as JSON")
    .addHelpText("after", `\nExamples:\n  ${name} lessons writer\n  ${name} lessons --forget 3 4`)
    .action((teammate: string | undefined, { forget, forgetAll, json }: Options, command: Command) =>
      withLedger(async (ledger) => {
        const lessons = await ledger.lessons({ teammate });
        if (!forget && !forgetAll)
          return json ? printJson(stdout, lessons.map(toJson)) : printLines(stdout, toLines(lessons));
        const listed = lessons.map(({ id }) => id);
        const unknown = forget?.find((id) => !listed.includes(Number(id)));
        if (unknown)
          command.error(`error: there is no lesson ${unknown}, so none was forgotten`, {
            exitCode: EXIT_USAGE,
          });
        const count = await ledger.forgetLessons(forget?.map(Number) ?? listed);
        printLines(stdout, [`Forgot ${count} ${count === 1 ? "lesson" : "lessons"}.`]);
      }),
    );
}

function toJson({ createdAt, ...lesson }: Lesson): object {
  return { ...lesson, created_at: createdAt };
}

function toLines(lessons: Lesson[]): string[] {
  if (lessons.length === 0) return ["No lessons."];
  return lessons.flatMap(({ id, teammate, createdAt, text }) => [
    `${id}  ${teammate}  ${new Date(createdAt * 1000).toISOString().slice(0, 10)}`,
    ...text.split("\n").map((line) => `  ${line}`),
  ]);
}
