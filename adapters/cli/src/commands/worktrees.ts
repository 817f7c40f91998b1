import type { RunRow } from "@hermes-teammates/team";
import type { Command } from "commander";
import { type ActOptions, report } from "../act.js";
import type { Context } from "../context.js";
import { examples } from "../examples.js";
import { UNKNOWN } from "../format.js";
import { printJson, printLines } from "../output.js";
import { type Column, statusStyle, table } from "../table.js";
import { chainOfRun, requireRun } from "../workspace.js";

const COLUMNS: Column<RunRow>[] = [
  { title: "RUN", text: (run) => run.run_id },
  { title: "TEAMMATE", text: (run) => run.teammate },
  { title: "STATUS", text: (run) => run.status, style: statusStyle },
  { title: "BRANCH", text: ({ work }) => work?.branch ?? UNKNOWN },
  { title: "CHANGES", text: ({ work }) => work?.changes ?? UNKNOWN },
  { title: "MERGE", text: ({ work }) => work?.merge ?? UNKNOWN },
  { title: "FOLDER", text: ({ work }) => [work?.machine, work?.folder ?? UNKNOWN].filter(Boolean).join(":") },
];

export function addWorktrees(program: Command, context: Context): void {
  program
    .command("worktrees")
    .description("list the team's worktrees, each with its newest run")
    .option("--json", "print an array of run rows")
    .addHelpText("after", examples(program, "worktrees"))
    .action(({ json }: ActOptions) =>
      context.withWorkspace(async ({ panel }) => {
        const rows = await panel.worktrees();
        if (json) return printJson(context.stdout, rows);
        if (rows.length === 0) return printLines(context.stderr, ["No worktrees."]);
        // A path that was cut to fit would be of no use.
        await context.stdout(table(COLUMNS, rows, { ...context, columns: null }));
      }),
    );
}

export function addDiscard(program: Command, context: Context): void {
  program
    .command("discard")
    .description("reject a run's card, and delete its worktree and branch")
    .argument("<run>", "the id of the worktree's newest run")
    .option("--json", "print the reply as JSON")
    .addHelpText("after", examples(program, "discard tm_3f9a1c07b2de"))
    .action((id: string, { json }: ActOptions) =>
      context.withWorkspace(async ({ panel, ledger }) => {
        const { work, review } = (await requireRun(panel, id)).run;
        const reply = await panel.discard(id);
        const isKept = reply.ok && reply.branch_kept;
        const chainId = (await chainOfRun(ledger, id))?.id;
        const leftOn = reply.ok && reply.left_on;
        const what = isKept
          ? `Discarded the worktree of run ${id}. Its branch ${work?.branch} stays, since the team did not make it.`
          : `Discarded the worktree of run ${id}, and its branch ${work?.branch}.`;
        const say = (): string[] => [
          leftOn
            ? `Discarded the work of run ${id}. Its worktree and branch stay on machine ${leftOn}, which is gone.`
            : what,
          ...(work?.commit && !isKept && !leftOn
            ? [`Its commit was ${work.commit} (${work.changes}). Git keeps that until it next prunes.`]
            : []),
          ...(chainId && work?.merge !== "landed" && review?.state !== "approved"
            ? [
                `Its chain cannot finish without it. To end the chain: ${context.command(`cancel ${chainId}`)}`,
              ]
            : []),
        ];
        await report(context, { ...reply }, { json, say });
      }),
    );
}
