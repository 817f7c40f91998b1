import type { WorktreePanel } from "@hermes-teammates/team";
import { type Command, Option } from "commander";
import type { Context } from "../context.js";
import { examples } from "../examples.js";
import { figure } from "../format.js";
import { printableText, printJson, printLines } from "../output.js";
import { type Column, table } from "../table.js";

type File = Awaited<ReturnType<WorktreePanel["diff"]>>["files"][number];

const COLUMNS: Column<File>[] = [
  { title: "CHANGE", text: (file) => file.status },
  { title: "ADDED", text: (file) => figure(file.added), numeric: true },
  { title: "REMOVED", text: (file) => figure(file.removed), numeric: true },
  { title: "FILE", text: (file) => file.path },
];

export function addDiff(program: Command, context: Context): void {
  const { stdout, stderr, columns } = context;
  program
    .command("diff")
    .description("print a run's commit as a patch")
    .argument("<run>", "the run's id")
    .addOption(new Option("--stat", "list the files, with their counts of lines").conflicts("json"))
    .option("--json", "print the files and the patch as JSON")
    .addHelpText(
      "after",
      examples(program, "diff tm_3f9a1c07b2de --stat", "diff tm_3f9a1c07b2de | git apply"),
    )
    .action((id: string, { stat, json }: { stat?: boolean; json?: boolean }) =>
      context.withWorkspace(async ({ panel }) => {
        const { patch, files } = await panel.diff(id);
        if (json) return printJson(stdout, { run_id: id, files, patch });
        if (patch === "") return printLines(stderr, [`Run ${id} changed nothing.`]);
        if (stat) return void (await stdout(table(COLUMNS, files, { ...context, columns: null })));
        await stdout(columns === null ? patch : printableText(patch));
        if (patch.includes("[secret]"))
          await printLines(stderr, ["Where the patch says [secret], the commit may hold a key."]);
      }),
    );
}
