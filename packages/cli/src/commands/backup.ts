import { resolve } from "node:path";
import type { Command } from "commander";
import { printLines, type Writer } from "../output.js";
import type { WithLedger } from "../with-ledger.js";

export function addBackup(program: Command, withLedger: WithLedger, stdout: Writer): void {
  program
    .command("backup")
    .description("copy the ledger, safely even while runs are live")
    .argument("<file>", "where to write; it must not exist")
    .addHelpText("after", `\nExample:\n  ${program.name()} backup ledger-backup.db`)
    .action((file: string) =>
      withLedger(async (ledger) => {
        await ledger.backup(file);
        printLines(stdout, [`Wrote ${resolve(file)}.`]);
      }),
    );
}
