import { isInGate, type LaneEffect, type LaneState, outcomeOf } from "@hermes-teammates/lane";
import { clip } from "@hermes-teammates/text";
import { LIMITS } from "../limits.js";
import type { Change, Effect, RunState, TeamRun } from "../runs/run-state.js";
import { short } from "./git.js";
import { type Approver, type Landing, needsLanding } from "./state.js";

// How a merge fits into the lane. The card stays in Review, in the phase `approving`, until its work has landed.

export type MergeOutcome =
  | Extract<Landing, { state: "needs_person" | "landed" }>
  | { state: "empty" | "kept" }
  | Omit<Extract<Landing, { state: "held" }>, keyof Approver>
  /** A conflict or a failed check, which the teammate could mend. */
  | { state: "failed"; feedback: string; mayRework: boolean };

/** What a step of the lane also means for a worktree: an approval must land first, and an ended gate is tidied. */
export function forWorktree(
  before: RunState,
  after: RunState,
  effects: LaneEffect[],
): { state: RunState; effects: Effect[] } {
  if (!after.worktree || !before.lane || !after.lane) return { state: after, effects };
  if (
    after.lane.phase === "approving" &&
    effects.some(({ type }) => type === "approve") &&
    needsLanding(after)
  ) {
    const landing = { state: "queued", by: after.lane.by, isPerson: false } as const;
    return {
      state: { ...after, landing },
      effects: effects.map((effect) => (effect.type === "approve" ? { type: "merge" } : effect)),
    };
  }
  const hasEnded = isInGate(before.lane) && !isInGate(after.lane);
  return { state: after, effects: hasEnded ? [...effects, { type: "tidy" }] : effects };
}

/** Puts a run's commit in the merge queue of `owner`. */
export function queueChange({ state }: TeamRun, approver: Approver, owner: string): Change {
  const landing = { state: "queued", ...approver } as const;
  const lane = waitsOnUs(state?.lane) ? ({ phase: "approving", by: approver.by } as const) : state?.lane;
  return withLane(
    { ...state, landing, orphaned: undefined, gateRetry: undefined, cutShort: undefined },
    lane,
    [{ type: "merge" }],
    { owner },
  );
}

/** `attempt` is the run's hand-off, if its card is still in Review with it. */
export function landingChange(
  run: TeamRun,
  approved: Approver,
  outcome: MergeOutcome,
  attempt: number | null,
): Change {
  const state = run.state ?? {};
  const { by, isPerson, key } = approved;
  const waits = waitsOnUs(state.lane);
  if (state.landing?.state === "discarded" && outcome.state !== "landed") return {};
  if (outcome.state === "failed") {
    const feedback = clip(outcome.feedback, LIMITS.messageChars);
    const behind = { ...state, isBehind: true };
    if (!outcome.mayRework || attempt === null || !waits)
      return waitChange(behind, { state: "needs_person", why: `It has not landed. ${feedback}` });
    return withLane({ ...behind, landing: undefined }, { phase: "sending_back" }, [
      { type: "send_back", attempt, feedback, from: "check" },
    ]);
  }
  if (outcome.state === "needs_person") return waitChange(state, outcome);
  if (outcome.state === "held") return waitChange(state, { ...outcome, by, isPerson, key });

  const accepted = { ...state, landing: outcome };
  if (!waits) return withLane(accepted, state.lane, [{ type: "tidy" }]);
  // Someone has completed or moved the card meanwhile, which the next look at it records.
  if (attempt === null) return withLane(accepted, { phase: "in_review", note: null }, [{ type: "tidy" }]);
  const what = `commit ${short(state.commit?.head ?? "")}${outcome.state === "landed" ? `, now on ${state.worktree?.target}` : ""}`;
  return withLane(accepted, { phase: "approving", by }, [
    { type: "approve", attempt, by: `${by}, for ${what}`, key },
  ]);
}

/** The work waits for a person, and its card says why, once. */
export function waitChange(state: RunState, landing: Extract<Landing, { why: string }>): Change {
  const { why } = landing;
  const isNews = !state.landing || !("why" in state.landing) || state.landing.why !== why;
  const effects: Effect[] = isNews
    ? [{ type: "comment", body: `NEEDS A PERSON: ${why}` }, { type: "tidy" }]
    : [];
  return withLane(
    { ...state, landing },
    waitsOnUs(state.lane) ? { phase: "in_review", note: why } : state.lane,
    effects,
  );
}

/** Whether the card is in Review for this run, as far as the lane knows. */
function waitsOnUs(lane: LaneState | undefined): boolean {
  return (
    lane !== undefined &&
    ["handing_off", "checking", "reviewing", "approving", "in_review"].includes(lane.phase)
  );
}

function withLane(state: RunState, lane: LaneState | undefined, effects: Effect[], details = {}): Change {
  return {
    details: { ...details, state: { ...state, lane }, ...(lane && { cardOutcome: outcomeOf(lane) }) },
    effects,
  };
}
