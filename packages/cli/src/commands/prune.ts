import { type Command, InvalidArgumentError } from "commander";
import { printLines, type Writer } from "../output.js";
import type { WithLedger } from "../with-ledger.js";

const UNIT_SECONDS: Record<string, number> = { s: 1, h: 3600, d: 86_400, w: 604_800 };

export function addPrune(program: Command, withLedger: WithLedger, stdout: Writer): void {
  program
    .command("prune")
    .description("delete runs that ended long ago, with their results")
    .requiredOption("--older-than <age>", "a number with s, h, d or w, such as 90d", parseAge)
    .option("--dry-run", "only count them")
    .addHelpText("after", `\nExample:\n  ${program.name()} prune --older-than 90d --dry-run`)
    .action(({ olderThan, dryRun }: { olderThan: number; dryRun?: boolean }) =>
      withLedger(async (ledger) => {
        const count = await ledger.prune(Date.now() / 1000 - olderThan, { dryRun });
        printLines(stdout, [
          `${dryRun ? "Would delete" : "Deleted"} ${count} ${count === 1 ? "run" : "runs"}.`,
        ]);
      }),
    );
}

/** There is no `m`: a person who meant months would lose all but the last minutes. */
export function parseAge(text: string): number {
  const [, amount, unit = ""] = text.match(/^(\d+(?:\.\d+)?)([a-z])$/) ?? [];
  const seconds = UNIT_SECONDS[unit];
  if (!seconds) throw new InvalidArgumentError("Give a number with s, h, d or w, such as 90d.");
  return Number(amount) * seconds;
}
