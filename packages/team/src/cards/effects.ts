import { carryOut, type GateEffect, type LaneEffect, type LaneEvent } from "@hermes-teammates/lane";
import { queueOwner } from "@hermes-teammates/ledger";
import type { Core } from "../core.js";
import { needsFiles, otherMachineOf } from "../machines/placing.js";
import { announce, laneChange, type Recorder, record } from "../runs/record.js";
import { type Change, cardRunOf, isGated, owesHandOff, type TeamRun } from "../runs/run-state.js";
import type { WorktreeEffect } from "../worktrees/state.js";
import { followBoard } from "./follow.js";
import { requireBoard } from "./lane-access.js";

type Ports = Recorder & Pick<Core, "board">;

/** The effects that take more than a board. */
export interface Steps {
  /** Performs one step of a review gate, and gives the event that it leads to. */
  gate(run: TeamRun, effect: GateEffect): Promise<LaneEvent>;
  /** Merges or tidies, and gives the change that it leads to. Without this, such effects stay owed. */
  worktree?(run: TeamRun, effect: WorktreeEffect): Promise<(current: TeamRun) => Change>;
}

/**
 * Carries out what a run owes so far, in order. It rejects at the first fault, and is safe to repeat.
 * Recovery is only this, on an old run.
 */
export async function carryOutEffects(core: Ports, runId: string, steps: Steps): Promise<void> {
  for (const { id, effect } of await core.ledger.pendingEffects(runId)) {
    const run = await core.ledger.get(runId);
    if (run?.owner !== core.owner) return;
    const machine = otherMachineOf(core, run);
    if (machine && needsFiles(run, effect)) return leaveTo(core, run, machine);
    const needsGit = effect.type === "merge" || effect.type === "tidy";
    const decide = needsGit
      ? await steps.worktree?.(run, effect)
      : await performOnCard(core, run, id, effect, steps);
    if (!decide) return;
    const after = await record(core, runId, (current) => ({ ...decide(current), completes: id }));
    // The gate may have ended because someone approved or moved the card.
    if (after && isGated(run) && !isGated(after)) await followBoard(core, after);
  }
}

/** A service there takes the run, with all that it still owes. */
async function leaveTo(core: Ports, { id }: TeamRun, machine: string): Promise<void> {
  const change = { details: { owner: queueOwner(machine) } };
  const left = await core.ledger.update(id, ({ owner }) => (owner === core.owner ? change : null));
  // Whoever waits for it here has to start looking.
  if (left) announce(core, left);
}

async function performOnCard(
  core: Ports,
  run: TeamRun,
  id: number,
  effect: LaneEffect,
  steps: Steps,
): Promise<(current: TeamRun) => Change> {
  try {
    const event =
      effect.type === "run_check" || effect.type === "ask_reviewer" || effect.type === "send_back"
        ? await steps.gate(run, effect)
        : await carryOut(
            requireBoard(core),
            cardRunOf(run),
            effect.type === "comment" ? { ...effect, key: String(id) } : effect,
          );
    return (current) => (event ? laneChange(current, event) : {});
  } catch (error) {
    const cardOutcome = `error:${nameOf(error)}`;
    await record(core, run.id, (current) =>
      owesHandOff(current) && current.cardOutcome !== cardOutcome ? { details: { cardOutcome } } : null,
    );
    throw error;
  }
}

function nameOf(error: unknown): string {
  if (!(error instanceof Error)) return "Error";
  return error.cause instanceof Error ? error.cause.name : error.name;
}
