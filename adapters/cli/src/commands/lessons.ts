import type { Lesson } from "@hermes-teammates/ledger";
import { type Command, Option } from "commander";
import type { Context } from "../context.js";
import { examples } from "../examples.js";
import { EXIT_USAGE } from "../exit.js";
import { counted, dateTime } from "../format.js";
import { printable, printableText, printJson, printLines } from "../output.js";

interface Options {
  forget?: string[];
  forgetAll?: boolean;
  json?: boolean;
}

export function addLessons(program: Command, { withWorkspace, stdout, mask }: Context): void {
  program
    .command("lessons")
    .description("list or forget the review feedback that teammates carry into later runs")
    .argument("[teammate]", "only this teammate's")
    .option("--forget <ids...>", "forget these lessons")
    .addOption(new Option("--forget-all", "forget all that would be listed").conflicts("forget"))
    .addOption(new Option("--json", "print the list as JSON").conflicts(["forget", "forgetAll"]))
    .addHelpText("after", examples(program, "lessons writer", "lessons --forget 3 4"))
    .action((teammate: string | undefined, { forget, forgetAll, json }: Options, command: Command) =>
      withWorkspace(async ({ ledger }) => {
        const lessons = (await mask())(await ledger.lessons({ teammate }));
        if (!forget && !forgetAll) {
          await (json ? printJson(stdout, lessons.map(toJson)) : stdout(toText(lessons)));
          return;
        }
        const listed = lessons.map(({ id }) => id);
        const unknown = forget?.find((id) => !listed.map(String).includes(id));
        if (unknown !== undefined)
          command.error(`error: there is no lesson ${unknown}, so none was forgotten`, {
            exitCode: EXIT_USAGE,
          });
        const count = await ledger.forgetLessons(forget?.map(Number) ?? listed);
        await printLines(stdout, [`Forgot ${counted(count, "lesson")}.`]);
      }),
    );
}

function toJson({ createdAt, ...lesson }: Lesson): object {
  return { ...lesson, created_at: createdAt };
}

function toText(lessons: Lesson[]): string {
  const blocks = lessons.map(
    ({ id, teammate, createdAt, text }) =>
      `${id}  ${printable(teammate)}  ${dateTime(createdAt)}\n  ${printableText(text).replaceAll("\n", "\n  ")}\n`,
  );
  return blocks.join("") || "No lessons.\n";
}
