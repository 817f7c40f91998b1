import type { Reply, RunRow } from "@hermes-teammates/team";
import { CommandFailed, EXIT_FAILED, EXIT_NEEDS_YOU, EXIT_OK } from "../exit.js";
import { printableText, printJson, printLines } from "../output.js";
import { newsFilter, runLine } from "../run-lines.js";
import { requireRun } from "../workspace.js";
import type { Session } from "./session.js";

/** One wait. It is repeated for as long as the work takes. */
export const WAIT_SECONDS = 30;

/** Work that a person is watching. */
export interface Job extends Session {
  /** Calls one of the team's tools, and throws its refusal. */
  call(tool: string, args: object, conversation: string): Promise<Reply>;
  /** Resolves once the progress so far has been printed. */
  caughtUp(): Promise<void>;
  /** A command line that the person can paste. */
  command(words: string): string;
}

/** Does the work with live progress, and fails the command unless the work gives exit code 0. */
export async function runJob(
  session: Session,
  command: Job["command"],
  work: (job: Job) => Promise<number>,
): Promise<void> {
  const { team, desk, signal, stderr, log } = session;
  const touched = new Set<string>();
  const isNews = newsFilter();
  let printed = Promise.resolve();
  const stopListening = team.on("changed", ({ id, progress, receipt }) => {
    touched.add(id);
    printed = printed
      .then(async () => {
        const { run } = await requireRun(desk, id);
        // The ledger's copy of the progress lags behind.
        const steps = receipt.apiCalls ?? undefined;
        const latest = { ...run, progress: { steps, tools: progress?.tools ?? [] } };
        if (isNews(latest)) await stderr(runLine(latest, session));
      })
      .catch((error) => log(`Failed while showing progress: ${error}`));
  });
  const call: Job["call"] = async (tool, args, conversation) => {
    const reply = await team.call(tool, args, { conversation, signal });
    signal.throwIfAborted();
    if (!reply.ok || reply.wait_error) throw new Error(String(reply.message ?? reply.wait_error));
    return reply;
  };
  const job: Job = { ...session, call, command, caughtUp: () => printed };
  try {
    const code = await work(job);
    // An answer or a rework asked for in another terminal may have started here. Leaving would interrupt it.
    for (const id of touched) await waitForRun(job, id);
    if (code !== EXIT_OK) throw new CommandFailed(code);
  } catch (error) {
    if (!signal.aborted) throw error;
    await team.close();
    await printed;
    for (const id of touched) {
      const { run } = await requireRun(desk, id);
      if (run.status === "interrupted") await printLines(stderr, adviceOn(job, run));
    }
    throw new CommandFailed();
  } finally {
    stopListening();
    await printed;
  }
}

/** Waits for the run, through any reworks. Prints its result and what to do next, and gives the exit code. */
export async function finishRun(job: Job, id: string, { json }: { json?: boolean }): Promise<number> {
  const { run, result } = await requireRun(job.desk, await waitForRun(job, id));
  await job.caughtUp();
  if (json) await printJson(job.stdout, { run, result });
  // What a failed run wrote is no result, and a script must not take it for one.
  else if (result && (run.status === "succeeded" || run.status === "needs_input"))
    await job.stdout(`${printableText(result.text.trimEnd())}\n`);
  const cutShort = result?.truncated
    ? ["The result was too long for the ledger, and its end is missing."]
    : [];
  const onCard = run.kanban_task ? ["If the card is part of a chain, run that chain again to carry on."] : [];
  await printLines(job.stderr, [...cutShort, ...adviceOn(job, run), ...onCard]);
  if (run.status === "needs_input" || isInReview(run)) return EXIT_NEEDS_YOU;
  return run.status === "succeeded" ? EXIT_OK : EXIT_FAILED;
}

/** What a person can do about a run that has ended. */
export function adviceOn({ command }: Job, run: RunRow): string[] {
  const { run_id: id, teammate, status, error, review } = run;
  if (status === "needs_input")
    return [`${teammate} has a question:`, `  ${command(`message ${id} "ANSWER"`)}`];
  if (isInReview(run))
    return [
      `${teammate}'s result waits in Review.${review?.note ? ` ${review.note}` : ""}`,
      `  ${command(`approve ${id}`)}`,
      `  ${command(`request-changes ${id} "FEEDBACK"`)}`,
    ];
  if (status === "succeeded" || run.kind === "review") return [];
  return [`${teammate}'s run ended ${status}${error ? `: ${error}` : "."}`, `  ${command(`retry ${id}`)}`];
}

function isInReview({ kanban_outcome, review }: RunRow): boolean {
  return kanban_outcome === "review" && review?.state !== "approved";
}

/** Gives the id of the run that ended the work: this one, or its last rework. */
async function waitForRun({ desk, call }: Job, id: string): Promise<string> {
  const { conversation } = (await requireRun(desk, id)).run;
  for (;;) {
    const reply = await call("teammate_wait", { run_ids: [id], wait_seconds: WAIT_SECONDS }, conversation);
    const [done] = reply.done as Pick<RunRow, "run_id">[];
    if (done) return done.run_id;
  }
}
