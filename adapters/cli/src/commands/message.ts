import type { Reply } from "@hermes-teammates/team";
import type { Command } from "commander";
import { type ActOptions, act, describeNextRun } from "../act.js";
import type { Context } from "../context.js";
import { examples } from "../examples.js";

export function addMessage(program: Command, context: Context): void {
  define(program.command("message"), program, context);
  // What a message tells a person to type. Its text may hold words that look like options.
  define(program.command("answer").allowUnknownOption(), program, context).description(
    "another name for message",
  );
}

function define(command: Command, program: Command, context: Context): Command {
  return command
    .description("steer a running teammate, or answer its question")
    .argument("<run>", "the run's id")
    .argument("<text...>", "what to say")
    .option("--json", "print the reply as JSON")
    .addHelpText("after", examples(program, `${command.name()} tm_3f9a1c07b2de "Look at the tests too"`))
    .action((runId: string, words: string[], { json }: ActOptions) =>
      context.withWorkspace(({ panel }) =>
        act(context, panel, { type: "message", runId, message: words.join(" ") }, { json, say }),
      ),
    );
}

function say(reply: Reply): string[] {
  return [
    reply.previous_run_id
      ? `Answered. ${describeNextRun(reply)}`
      : "Sent. The teammate sees it at its next step.",
  ];
}
