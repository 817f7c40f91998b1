import type { Command } from "commander";
import { type ActOptions, act } from "../act.js";
import type { Context } from "../context.js";
import { examples } from "../examples.js";

export function addStop(program: Command, context: Context): void {
  program
    .command("stop")
    .description("stop a live run; its card, if any, is blocked")
    .argument("<run>", "the run's id")
    .option("--reason <text>", "kept with the run")
    .option("--json", "print the reply as JSON")
    .addHelpText("after", examples(program, 'stop tm_3f9a1c07b2de --reason "Wrong branch"'))
    .action((runId: string, { reason, json }: ActOptions & { reason?: string }) =>
      context.withWorkspace(({ panel }) =>
        act(
          context,
          panel,
          { type: "stop", runId, reason },
          { json, say: () => [`Run ${runId} was told to stop.`] },
        ),
      ),
    );
}
