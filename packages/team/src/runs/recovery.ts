import { isLive } from "@hermes-teammates/ledger";
import { awaitHandOffs } from "../cards/await-hand-offs.js";
import type { Core } from "../core.js";
import { SHUT_DOWN } from "./child-calls.js";
import { announce, endingChange, endRun, record, stateChange } from "./record.js";
import { owesHandOff, type TeamRun } from "./run-state.js";
import type { Supervisor } from "./supervisor.js";

/** Takes over what dead owners left: their live runs end, and their pending effects become ours. */
export async function sweep(core: Core): Promise<TeamRun[]> {
  const { ledger, host } = core;
  const taken: TeamRun[] = [];
  for (const owner of await ledger.busyOwners(host.owner)) {
    if (await host.isAlive(owner)) continue;
    for (const { id } of await ledger.unsettled(owner)) {
      const run = await takeOver(core, id, owner);
      if (run?.owner === host.owner) taken.push(run);
    }
  }
  return taken;
}

function takeOver(core: Core, runId: string, deadOwner: string): Promise<TeamRun | null> {
  return record(core, runId, (run) => {
    if (run.owner !== deadOwner) return null;
    const state = { orphaned: true };
    const error = "The process that ran it is gone.";
    const ending = { status: "interrupted", error, result: run.state?.correction?.text } as const;
    const change = endingChange(run, { ending, state }) ?? stateChange(run, state);
    // The dead owner's failed try is not ours, and must not end the wait for our own.
    const fresh = owesHandOff(run) && { cardOutcome: null };
    return { ...change, details: { ...change.details, ...fresh, owner: core.host.owner } };
  });
}

/** Carries on with what an earlier team of this same process left, as after a sidecar's restart. */
export async function resume(core: Core, supervisor: Supervisor): Promise<void> {
  const runs = await core.ledger.unsettled(core.host.owner);
  await supervisor.adopt(runs.filter((run) => run.status === "running"));
  for (const run of runs) {
    if (run.status === "waiting") announce(core, run);
    else if (!isLive(run.status)) core.events.emit("owes", run.id);
  }
}

/** An orderly exit: does for this process's runs what the next sweep would otherwise have to. */
export async function interruptOwn(core: Core, supervisor: Supervisor): Promise<void> {
  const runs = await core.ledger.unsettled(core.host.owner);
  await Promise.all(
    runs.map(async ({ id }) => {
      // A run that has a child ends itself, with the result if that has been delivered.
      await supervisor.recorded(id);
      await endRun(core, id, { status: "interrupted", error: SHUT_DOWN });
    }),
  );
  await awaitHandOffs(core, runs);
}
