import { isLive } from "@hermes-teammates/ledger";
import { summaryBudget } from "@hermes-teammates/relay";
import type { Teammate } from "@hermes-teammates/roster";
import type { Call } from "../commands/call.js";
import { codeOf } from "../reply.js";
import type { TeamRun } from "../runs/run-state.js";
import { isDone, waitForRuns } from "../runs/wait.js";
import type { Watched, WatchOptions } from "../watch.js";
import { briefRow, pendingRow } from "./rows.js";
import type { RunReply, RunsReply, Waited } from "./types.js";

const STILL_WORKING = "Still working; nothing has failed. Wait again with teammate_wait.";

export function watchOptions({ conversation, signal, spentSeconds }: Call, seconds: number): WatchOptions {
  return { conversation, signal, seconds: Math.max(0, seconds - spentSeconds) };
}

/** How a wait ended, for a reply. `satisfied` is whether what it waited for has happened. */
export function waitEnding({ interrupted }: Watched<unknown>, satisfied: boolean): Omit<Waited, "ok"> {
  if (satisfied) return { timed_out: false };
  return { timed_out: !interrupted, ...(interrupted && { interrupted }), note: STILL_WORKING };
}

/** Waits for any or all of the runs, and says where each stands. */
export async function runsReply(
  call: Call,
  runIds: string[],
  mode: "any" | "all",
  seconds: number,
): Promise<RunsReply> {
  const waited = await waitForRuns(
    call.core,
    { ...watchOptions(call, seconds), mode, followReworks: true },
    runIds,
  );
  const done = waited.value.filter(isDone);
  const pending = waited.value.filter((run) => !isDone(run));
  requireSaved(call, pending);
  await call.notices.markRead(call.config, done);
  return {
    ok: true,
    done: done.map((run) => briefRow(run, summaryBudget(done.length))),
    pending: pending.map(pendingRow),
    ...waitEnding(waited, mode === "all" ? pending.length === 0 : done.length > 0),
  };
}

/** Waits for a run that has just been started, and says where it stands. */
export function runReply(call: Call, run: TeamRun, seconds: number): Promise<RunReply> {
  const started: RunReply = {
    ok: true,
    run_id: run.id,
    teammate: run.teammate,
    status: run.status,
    provider: run.provider,
    model: run.model,
    unsupported: run.unsupported,
    kanban_task: run.cardId,
    ...(run.state?.clipped && { context_clipped: run.state.clipped }),
  };
  return despiteWaitFault(call, started, async () => {
    if (seconds === 0 && isLive(run.status)) return started;
    const options = { ...watchOptions(call, seconds), mode: "all", followReworks: true } as const;
    const waited = await waitForRuns(call.core, options, [run.id]);
    const [latest = run] = waited.value;
    if (!isDone(latest)) {
      requireSaved(call, [latest]);
      return { ...started, ...pendingRow(latest), ...waitEnding(waited, false) };
    }
    await call.notices.markRead(call.config, [latest]);
    return { ...briefRow(latest), ok: true, timed_out: false };
  });
}

/** Work has started, and the parent must learn its ids whatever becomes of the wait. */
export async function despiteWaitFault<Fields extends Waited>(
  call: Call,
  started: Fields,
  wait: () => Promise<Fields>,
): Promise<Fields> {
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

/** On a repeated request a run's teammate may have left the roster, and that must not hide the run. */
export async function warningsAbout(call: Call, runs: readonly TeamRun[]): Promise<string[]> {
  const teammates = call.config.roster.teammates.filter(({ name }) =>
    runs.some((run) => run.teammate === name),
  );
  const onCards = runs.some((run) => run.cardId !== null);
  const ungated = teammates
    .filter(({ review }) => review && !onCards)
    .map(
      ({ name }) =>
        `The review gate of ${name} judges only cards, so this work is unreviewed. Run it as a step of a chain.`,
    );
  const unmerged = teammates
    .filter(({ workspace }) => workspace?.merge && !onCards)
    .map(({ name }) => `Only a card's work is merged, so that of ${name} will stay on its branch.`);
  return [...ungated, ...unmerged, ...(await warningsFor(call, teammates, onCards))];
}

/** The host's advice on set-up mistakes. It is never worth failing a call for. */
export async function warningsFor(call: Call, teammates: Teammate[], onCards: boolean): Promise<string[]> {
  const needsApproval =
    onCards &&
    !call.config.settings.parent_approves &&
    teammates.some((teammate) => !teammate.review?.approve);
  try {
    const work = { teammates: [...new Set(teammates)], needsApproval };
    return (await call.core.host.advise?.(call.conversation, work)) ?? [];
  } catch (error) {
    call.core.report("checking the host's set-up", error);
    return [];
  }
}
