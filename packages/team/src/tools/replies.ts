import { isLive } from "@hermes-teammates/ledger";
import { summaryBudget } from "@hermes-teammates/relay";
import type { Teammate } from "@hermes-teammates/roster";
import type { Reply } from "../reply.js";
import { codeOf } from "../reply.js";
import { launchOf } from "../runs/documents.js";
import type { TeamRun } from "../runs/run-state.js";
import { isDone, waitForRuns } from "../runs/wait.js";
import type { Watched, WatchOptions } from "../watch.js";
import type { Call } from "./call.js";
import { briefRow, pendingRow, type Row } from "./rows.js";

const STILL_WORKING = "Still working; nothing has failed. Wait again with teammate_wait.";

export function watchOptions({ conversation, signal, spentSeconds }: Call, seconds: number): WatchOptions {
  return { conversation, signal, seconds: Math.max(0, seconds - spentSeconds) };
}

/** How a wait ended, for a reply. `satisfied` is whether what it waited for has happened. */
export function waitEnding({ interrupted }: Watched<unknown>, satisfied: boolean): Row {
  if (satisfied) return { timed_out: false };
  return { timed_out: !interrupted, ...(interrupted && { interrupted }), note: STILL_WORKING };
}

/** The answer of `teammate_wait`. `moreOf` adds fields to each row. */
export async function waitReply(
  call: Call,
  runIds: string[],
  mode: "any" | "all",
  seconds: number,
  moreOf: (runId: string) => Promise<Row> = async () => ({}),
): Promise<Reply> {
  const waited = await waitForRuns(
    call.core,
    { ...watchOptions(call, seconds), mode, followReworks: true },
    runIds,
  );
  const done = waited.value.filter(isDone);
  const pending = waited.value.filter((run) => !isDone(run));
  requireSaved(call, pending);
  await call.notices.markRead(call.config, done);
  const rows = (runs: TeamRun[], rowOf: (run: TeamRun) => Row): Promise<Row[]> =>
    Promise.all(runs.map(async (run) => ({ ...rowOf(run), ...(await moreOf(run.id)) })));
  return {
    ok: true,
    done: await rows(done, (run) => briefRow(run, summaryBudget(done.length))),
    pending: await rows(pending, pendingRow),
    ...waitEnding(waited, mode === "all" ? pending.length === 0 : done.length > 0),
  };
}

/** The answer of `teammate_assign` for one run that has been launched. */
export function assignReply(call: Call, run: TeamRun, seconds: number): Promise<Reply> {
  const started = {
    ok: true,
    run_id: run.id,
    teammate: run.teammate,
    status: run.status,
    provider: run.provider,
    model: run.model,
    unsupported: run.unsupported,
    kanban_task: run.cardId,
  };
  return despiteWaitFault(call, started, async () => {
    const clipped = await contextClipping(call, run.id);
    if (seconds === 0 && isLive(run.status)) return { ...started, ...clipped };
    const options = { ...watchOptions(call, seconds), mode: "all", followReworks: true } as const;
    const waited = await waitForRuns(call.core, options, [run.id]);
    const [latest = run] = waited.value;
    if (!isDone(latest)) {
      requireSaved(call, [latest]);
      return { ...started, ...clipped, ...pendingRow(latest), ...waitEnding(waited, false) };
    }
    await call.notices.markRead(call.config, [latest]);
    return { ok: true, ...briefRow(latest), ...clipped, timed_out: false };
  });
}

/** The parts of its context that the run's teammate did not get whole. */
export async function contextClipping({ core }: Call, runId: string): Promise<Row> {
  const launch = await launchOf(core, runId);
  return launch?.clipped.length ? { context_clipped: launch.clipped } : {};
}

/** Work has started, and the parent must learn its ids whatever becomes of the wait. */
export async function despiteWaitFault(
  call: Call,
  started: Reply,
  wait: () => Promise<Reply>,
): Promise<Reply> {
  try {
    return await wait();
  } catch (error) {
    call.core.report("waiting for work that has started", error);
    return { ...started, wait_error: codeOf(error) };
  }
}

/** A run whose ending the ledger refuses must not pass for one that is still working. */
export function requireSaved({ supervisor }: Call, runs: readonly TeamRun[]): void {
  for (const run of runs) {
    const fault = isLive(run.status) && supervisor.unsaved(run.id);
    if (fault) throw fault;
  }
}

/** The host's advice on set-up mistakes. It is never worth failing a call for. */
export async function warningsFor(call: Call, teammates: Teammate[], onCards: boolean): Promise<string[]> {
  const needsApproval = onCards && teammates.some((teammate) => !teammate.review?.approve);
  try {
    const work = { teammates: [...new Set(teammates)], needsApproval };
    return (await call.core.host.advise?.(call.conversation, work)) ?? [];
  } catch (error) {
    call.core.report("checking the host's set-up", error);
    return [];
  }
}
