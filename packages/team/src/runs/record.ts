import { type LaneEffect, type LaneEvent, outcomeOf, step } from "@hermes-teammates/lane";
import { type Ending, isLive, type RunChange } from "@hermes-teammates/ledger";
import { relayInstruction } from "@hermes-teammates/relay";
import { cut, length } from "@hermes-teammates/text";
import type { Core } from "../core.js";
import type { Usage } from "../host.js";
import { LIMITS } from "../limits.js";
import { isSettled, type RunState, type TeamRun } from "./run-state.js";

export type Change = RunChange<RunState, LaneEffect>;

/** How a run ends. */
export interface Conclusion {
  ending: Ending;
  usage?: Usage;
  state?: RunState;
}

/** Writes a change and tells the rest of the team. Every write but progress goes through here. */
export async function record(
  core: Core,
  runId: string,
  decide: (run: TeamRun) => Change | null,
): Promise<TeamRun | null> {
  const written: { change?: Change | null; wasSettled?: boolean } = {};
  const run = await core.ledger.update(runId, (current) => {
    written.change = decide(current);
    written.wasSettled = isSettled(current);
    return written.change;
  });
  if (!run || !written.change) return run;
  if (written.change.effects?.length) core.events.emit("owes", runId);
  if (written.change.ending) core.events.emit("ended", run);
  if (!written.wasSettled && isSettled(run)) core.events.emit("settled", run);
  announce(core, run);
  return run;
}

export function announce({ events }: Core, run: TeamRun): void {
  events.emit("changed", run);
  events.emit(`changed:${run.conversation}`);
}

export function stateChange(run: TeamRun, state: RunState): Change {
  return { details: { state: { ...run.state, ...state } } };
}

/** Takes the lane one step. A run without a card has no lane, and only gains `state`. */
export function laneChange(run: TeamRun, event: LaneEvent, state: RunState = {}): Change {
  if (!run.state?.lane) return stateChange(run, state);
  const { state: lane, effects } = step(run.state.lane, event);
  return { details: { state: { ...run.state, ...state, lane }, cardOutcome: outcomeOf(lane) }, effects };
}

/** The one write that decides: the ending, the result and what the card is owed. The first one wins. */
export function endingChange(run: TeamRun, { ending, usage, state }: Conclusion): Change | null {
  if (!isLive(run.status)) return null;
  const event = ending.status === "succeeded" ? handOff(run, ending) : blockage(run, ending);
  return { ...laneChange(run, event, state), ending, receipt: usage ?? {} };
}

export function endRun(core: Core, runId: string, ending: Ending): Promise<TeamRun | null> {
  return record(core, runId, (run) => endingChange(run, { ending }));
}

function handOff(run: TeamRun, ending: Ending): LaneEvent {
  const text = ending.result ?? "";
  const clipped = length(text) > LIMITS.handOffChars;
  const receipt = {
    run_id: run.id,
    teammate: run.teammate,
    result_hash: ending.resultHash ?? null,
    summary_chars: length(text),
    summary_clipped: clipped,
    relay_instruction: relayInstruction({ clipped }),
  };
  return {
    type: "succeeded",
    handOff: { summary: cut(text, LIMITS.handOffChars), metadata: { hermes_teammates: receipt } },
  };
}

function blockage(run: TeamRun, { status, result, error }: Ending): LaneEvent {
  const who = `Run ${run.id} (${run.teammate})`;
  if (status === "needs_input")
    return {
      type: "failed",
      reason: `${who} needs an answer. ${cut(result ?? "", LIMITS.handOffChars)}`.trim(),
    };
  if (status === "unknown")
    return { type: "failed", reason: `${who} ended unknown: its result is unavailable.` };
  const why = cut(error ?? "", LIMITS.blockErrorChars).trim();
  return { type: "failed", reason: `${who} ended ${status}${why ? `: ${why}` : "."}` };
}
