import { isLive } from "@hermes-teammates/ledger";
import { awaitHandOffs } from "../cards/await-hand-offs.js";
import type { KeyedWorker } from "../retry.js";
import { SHUT_DOWN } from "./child-calls.js";
import { announce, endRun, type Recorder, record, stateChange } from "./record.js";
import { isSettled } from "./run-state.js";
import type { Supervisor } from "./supervisor.js";

/** Carries on with what an earlier team of this same process left, as after a sidecar's restart. */
export async function resume(core: Recorder, supervisor: Supervisor): Promise<void> {
  const runs = await core.ledger.unsettled(core.owner);
  await supervisor.adopt(runs.filter((run) => run.status === "running"));
  for (const run of runs) {
    if (run.status === "waiting") announce(core, run);
    else if (!isLive(run.status)) core.events.emit("owes", run.id);
  }
}

/** Keeps a service from carrying on with this process's runs. */
export async function leaveToPerson(core: Recorder): Promise<void> {
  for (const { id } of await core.ledger.unsettled(core.owner))
    await record(core, id, (run) => stateChange(run, { leftToPerson: true }));
}

/** An orderly exit: does for this process's runs what the next sweep would otherwise have to. */
export async function interruptOwn(
  core: Recorder,
  supervisor: Supervisor,
  effects: KeyedWorker,
): Promise<void> {
  const runs = await core.ledger.unsettled(core.owner);
  await Promise.all(
    runs.map(async ({ id }) => {
      // A run that has a child ends itself, with the result if that has been delivered.
      await supervisor.recorded(id);
      await endRun(core, id, { status: "interrupted", error: SHUT_DOWN });
    }),
  );
  await awaitHandOffs(core, runs);
  // Work that has just landed would otherwise keep its worktree until the next use.
  await Promise.all(
    runs.filter((run) => run.state?.worktree && isSettled(run)).map(({ id }) => effects.request(id)),
  );
}
