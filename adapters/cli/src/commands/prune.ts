import { TeamError } from "@hermes-teammates/team";
import type { Command } from "commander";
import type { Context } from "../context.js";
import { examples } from "../examples.js";
import { counted } from "../format.js";
import { printLines } from "../output.js";
import { parseAge } from "../parse.js";

export function addPrune(program: Command, { withWorkspace, stdout }: Context): void {
  program
    .command("prune")
    .description("delete runs that ended long ago, with their results")
    .requiredOption("--older-than <age>", "a number with s, h, d or w, such as 90d", parseAge)
    .option("--steps", "delete only their steps and transcripts, and keep the runs")
    .option("--dry-run", "only count them")
    .addHelpText(
      "after",
      examples(program, "prune --older-than 90d --dry-run", "prune --older-than 14d --steps"),
    )
    .action(({ olderThan, steps, dryRun }: { olderThan: number; steps?: boolean; dryRun?: boolean }) =>
      withWorkspace(async ({ ledger }) => {
        const count = await ledger[steps ? "pruneSteps" : "prune"]?.(Date.now() / 1000 - olderThan, {
          dryRun,
        });
        if (count === undefined) throw new TeamError("unsupported", "This ledger keeps no steps.");
        const what = `${steps ? "the steps and transcripts of " : ""}${counted(count, "run")}`;
        await printLines(stdout, [`${dryRun ? "Would delete" : "Deleted"} ${what}.`]);
      }),
    );
}
