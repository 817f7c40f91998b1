import { carryOut, type LaneEffect, type LaneEvent } from "@hermes-teammates/lane";
import type { PendingEffect } from "@hermes-teammates/ledger";
import type { Core } from "../core.js";
import { carryOutGate } from "../gates/gate-effects.js";
import { Passes } from "../persist.js";
import { laneChange, record } from "../runs/record.js";
import { cardRunOf, owesHandOff, type TeamRun } from "../runs/run-state.js";
import { requireBoard } from "./lane-access.js";

/**
 * The one worker that carries out what runs owe their cards: in order for each run, and until each effect
 * lands or is refused. Recovery is only this worker being told about an old run.
 */
export function startEffectWorker(core: Core): void {
  const passes = new Passes(core, "handing off", (runId) => drain(core, runId));
  core.events.on("owes", (runId) => passes.request(runId));
}

async function drain(core: Core, runId: string): Promise<void> {
  for (const pending of await core.ledger.pendingEffects(runId)) {
    const run = await core.ledger.get(runId);
    if (run?.owner !== core.host.owner) return;
    const event = await perform(core, run, pending);
    await record(core, runId, (current) => ({
      ...(event && laneChange(current, event)),
      completes: pending.id,
    }));
  }
}

async function perform(
  core: Core,
  run: TeamRun,
  { effect }: PendingEffect<LaneEffect>,
): Promise<LaneEvent | null> {
  try {
    if (effect.type === "run_check" || effect.type === "ask_reviewer" || effect.type === "send_back")
      return await carryOutGate(core, run, cardRunOf(run), effect);
    return await carryOut(requireBoard(core), cardRunOf(run), effect);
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
