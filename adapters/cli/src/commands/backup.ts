import { resolve } from "node:path";
import type { Command } from "commander";
import type { Context } from "../context.js";
import { examples } from "../examples.js";
import { printLines } from "../output.js";

export function addBackup(program: Command, { withWorkspace, stdout }: Context): void {
  program
    .command("backup")
    .description("copy the ledger, safely even while runs are live")
    .argument("<file>", "where to write; it must not exist")
    .addHelpText("after", examples(program, "backup ledger-backup.db"))
    .action((file: string) =>
      withWorkspace(async ({ backup }) => {
        await backup(file);
        await printLines(stdout, [`Wrote ${resolve(file)}.`]);
      }),
    );
}
