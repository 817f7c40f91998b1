import type { Action, Reply } from "@hermes-teammates/team";
import type { Command } from "commander";
import { type ActOptions, act, describeNextRun } from "../act.js";
import type { Context } from "../context.js";
import { examples } from "../examples.js";
import { requireRun } from "../workspace.js";

export function addRequestChanges(program: Command, context: Context): void {
  define(program.command("request-changes"), program, context);
  // What a message tells a person to type. Its text may hold words that look like options.
  define(program.command("changes").allowUnknownOption(), program, context).description(
    "another name for request-changes",
  );
}

function define(command: Command, program: Command, context: Context): Command {
  return command
    .description("send a card in Review back to its teammate, with feedback")
    .argument("<run>", "the id of the run whose result you read")
    .argument("<feedback...>", "what to change")
    .option("--json", "print the reply as JSON")
    .addHelpText("after", examples(program, `${command.name()} tm_3f9a1c07b2de "Add a test for empty input"`))
    .action((runId: string, words: string[], { json }: ActOptions) =>
      context.withWorkspace(async ({ panel }) => {
        const resultHash = (await requireRun(panel, runId)).run.result_hash;
        const action: Action = { type: "request_changes", runId, resultHash, feedback: words.join(" ") };
        await act(context, panel, action, { json, say });
      }),
    );
}

function say(reply: Reply): string[] {
  return [`Sent card ${reply.kanban_task} back. ${describeNextRun(reply)}`];
}
