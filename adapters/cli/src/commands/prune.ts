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
    .option("--dry-run", "only count them")
    .addHelpText("after", examples(program, "prune --older-than 90d --dry-run"))
    .action(({ olderThan, dryRun }: { olderThan: number; dryRun?: boolean }) =>
      withWorkspace(async ({ ledger }) => {
        const count = await ledger.prune(Date.now() / 1000 - olderThan, { dryRun });
        await printLines(stdout, [`${dryRun ? "Would delete" : "Deleted"} ${counted(count, "run")}.`]);
      }),
    );
}
