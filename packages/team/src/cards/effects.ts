import { carryOut, type GateEffect, type LaneEffect, type LaneEvent } from "@hermes-teammates/lane";
import type { PendingEffect } from "@hermes-teammates/ledger";
import type { Core } from "../core.js";
import { laneChange, type Recorder, record } from "../runs/record.js";
import { cardRunOf, owesHandOff, type TeamRun } from "../runs/run-state.js";
import { followBoard } from "./follow.js";
import { requireBoard } from "./lane-access.js";

type Ports = Recorder & Pick<Core, "board">;

/** Performs one step of a review gate, and gives the event that it leads to. */
export type GateStep = (run: TeamRun, effect: GateEffect) => Promise<LaneEvent>;

/**
 * Carries out what a run owes its card so far, in order. It rejects at the first fault, and is safe to repeat.
 * Recovery is only this, on an old run.
 */
export async function carryOutEffects(core: Ports, runId: string, gateStep: GateStep): Promise<void> {
  for (const pending of await core.ledger.pendingEffects(runId)) {
    const run = await core.ledger.get(runId);
    if (run?.owner !== core.owner) return;
    const event = await perform(core, run, pending, gateStep);
    const after = await record(core, runId, (current) => ({
      ...(event && laneChange(current, event)),
      completes: pending.id,
    }));
    if (after && event?.type === "card_moved") await followBoard(core, after);
  }
}

async function perform(
  core: Ports,
  run: TeamRun,
  { id, effect }: PendingEffect<LaneEffect>,
  gateStep: GateStep,
): Promise<LaneEvent | null> {
  try {
    if (effect.type === "run_check" || effect.type === "ask_reviewer" || effect.type === "send_back")
      return await gateStep(run, effect);
    const keyed = effect.type === "comment" ? { ...effect, key: String(id) } : effect;
    return await carryOut(requireBoard(core), cardRunOf(run), keyed);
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
