import type { Reply } from "@hermes-teammates/team";
import type { Command } from "commander";
import { type ActOptions, report } from "../act.js";
import type { Context } from "../context.js";
import { examples } from "../examples.js";
import { withPause } from "./brakes.js";

export function addAdd(program: Command, context: Context): void {
  program
    .command("add")
    .description("put a card for a teammate in the lane, for a service to take")
    .argument("<teammate>", "a name from the roster")
    .argument("<title...>", "what to do")
    .option("--body <text>", "the full brief")
    .option("--json", "print the reply as JSON")
    .addHelpText("after", examples(program, 'add scout "Find the parser bug" --body "It began in 2.1."'))
    .action((teammate: string, words: string[], { body, json }: ActOptions & { body?: string }) =>
      context.withWorkspace(async ({ panel }) => {
        const reply = await panel.addCard({ teammate, title: words.join(" "), body });
        const say = ({ kanban_task }: Reply): string[] => [`Added card ${kanban_task}.`];
        await report(context, await withPause(context, panel, reply), { json, say });
      }),
    );
}
