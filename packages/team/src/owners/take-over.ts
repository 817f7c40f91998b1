import { queueOf } from "@hermes-teammates/ledger";
import type { Core } from "../core.js";
import type { Liveness } from "../host.js";
import { endingChange, type Recorder, record, stateChange } from "../runs/record.js";
import { owesHandOff, type TeamRun } from "../runs/run-state.js";

/** Takes over what dead owners left: their live runs end, and their pending effects become ours. */
export async function sweep(ports: Recorder & { host: Liveness }): Promise<TeamRun[]> {
  const taken: TeamRun[] = [];
  for (const owner of await deadOwners(ports.ledger, ports.host, ports.owner))
    taken.push(...(await takeOver(ports, owner)));
  return taken;
}

/** The owners that have unsettled runs and are gone. */
export async function deadOwners(ledger: Core["ledger"], host: Liveness, except?: string): Promise<string[]> {
  const dead: string[] = [];
  for (const owner of await ledger.busyOwners(except))
    if (await isGone(ledger, host, owner)) dead.push(owner);
  return dead;
}

/**
 * An owner that is gone has its lease revoked, so one that is judged wrongly can write no more. Where the host
 * can tell, it decides: a laptop that slept keeps its runs.
 */
export async function isGone(ledger: Core["ledger"], host: Liveness, owner: string): Promise<boolean> {
  if (queueOf(owner)) return false;
  const isDead = !(await host.isAlive(owner));
  if (!isDead && (await host.isProvenAlive?.(owner))) return false;
  return (await ledger.revokeLease?.(owner, { onlyIfExpired: !isDead })) ?? isDead;
}

/** Ends the dead owner's live runs, and gives all its unsettled ones to `ports.owner`. */
export async function takeOver(ports: Recorder, deadOwner: string): Promise<TeamRun[]> {
  const taken: TeamRun[] = [];
  for (const { id } of await ports.ledger.unsettled(deadOwner)) {
    const run = await takeOverRun(ports, id, deadOwner);
    if (run?.owner === ports.owner) taken.push(run);
  }
  return taken;
}

export function takeOverRun(ports: Recorder, id: string, deadOwner: string): Promise<TeamRun | null> {
  return record(ports, id, (run) => {
    if (run.owner !== deadOwner || (run.state?.orphaned && run.owner === ports.owner)) return null;
    const state = { orphaned: true };
    const error = "The process that ran it is gone.";
    const ending = { status: "interrupted", error, result: run.state?.correction?.text || null } as const;
    const change = endingChange(run, { ending, state }) ?? stateChange(run, state);
    // The dead owner's failed try is not ours, and must not end the wait for our own.
    const fresh = owesHandOff(run) && { cardOutcome: null };
    return { ...change, details: { ...change.details, ...fresh, owner: ports.owner } };
  });
}
