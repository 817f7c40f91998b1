import type { Command } from "commander";
import type { ActOptions } from "../act.js";
import { examples } from "../examples.js";
import { EXIT_OK } from "../exit.js";
import { runJob, type WorkContext } from "../jobs/job.js";
import { printJson, printLines } from "../output.js";

export function addNotify(program: Command, context: WorkContext): void {
  program
    .command("notify")
    .description("send a test message to each place that the notify setting names")
    .requiredOption("--test", "send it")
    .option("--json", "print the reply as JSON")
    .addHelpText("after", examples(program, "notify --test"))
    .action(({ json }: ActOptions) =>
      runJob(
        context,
        async ({ call, team, stdout }) => {
          const reply = await call(team.commands.sendTestMessage, {}, context.starter.conversation);
          if (json) await printJson(stdout, reply);
          else
            await printLines(stdout, [
              `Sent message ${reply.id} to the ${reply.channels.join(" and the ")}.`,
            ]);
          return EXIT_OK;
        },
        { isLazy: true },
      ),
    );
}
