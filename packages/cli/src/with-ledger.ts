import { existsSync } from "node:fs";
import { openLedger, type SqliteLedger } from "@hermes-teammates/ledger";
import type { Command } from "commander";
import { EXIT_USAGE } from "./exit.js";

/** Runs a command's work on the ledger that the user means. */
export type WithLedger = (work: (ledger: SqliteLedger) => Promise<void>) => Promise<void>;

/** A host lends its own ledger. Without one the program gains `--ledger`. */
export function ledgerAccess(program: Command, hosts: (() => Promise<SqliteLedger>) | undefined): WithLedger {
  if (hosts) return async (work) => work(await hosts());
  program.option("--ledger <path>", "the ledger to work on");
  return async (work) => {
    const path: string =
      program.opts().ledger ?? program.error("error: name a ledger with --ledger", { exitCode: EXIT_USAGE });
    // Opening would create it, and a mistyped path would then pass for an empty ledger.
    if (!existsSync(path)) throw new Error(`there is no ledger at ${path}`);
    const ledger = await openLedger(path);
    await work(ledger).finally(() => ledger.close());
  };
}
