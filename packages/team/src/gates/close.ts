import type { Card, GateEffect, LaneEvent } from "@hermes-teammates/lane";
import { isLive } from "@hermes-teammates/ledger";
import { requireBoard } from "../cards/lane-access.js";
import type { Core } from "../core.js";
import { cardRunOf, type RunKind, type TeamRun } from "../runs/run-state.js";
import { verdictOf } from "./verdict.js";

export const MOVED: LaneEvent = { type: "card_moved" };

/** One step of a gate whose process has gone. It starts nothing, but uses what that process had finished. */
export async function closeGate(
  core: Pick<Core, "ledger" | "board">,
  run: TeamRun,
  effect: GateEffect,
): Promise<LaneEvent> {
  const review = effect.type === "ask_reviewer" && (await earlierTry(core, run, "review"));
  if (review && !isLive(review.status)) return verdictOf(core, review, effect);
  const rework = effect.type === "send_back" && (await earlierTry(core, run, "rework"));
  if (rework) return { type: "sent_back", nextRunId: rework.id };
  const status = (await cardWithHandOff(core, run, effect))?.status;
  const isHalfSentBack = effect.type === "send_back" && status === "ready";
  if (status !== "review" && !isHalfSentBack) return MOVED;
  return halted(run, effect, "The process that ran its review gate is gone.", { isCutShort: true });
}

/** A gate that has not judged the work yet may be tried again. One that has passes on what it found. */
export function halted(
  run: TeamRun,
  effect: GateEffect,
  why: string,
  { isCutShort = false } = {},
): LaneEvent {
  const rest = isCutShort && { cutShort: effect };
  if (effect.type === "send_back") return { type: "gate_halted", why: `${why} ${effect.feedback}`, ...rest };
  return { type: "gate_halted", why, retry: run.id, ...rest };
}

/** The card, if nothing has been claimed or approved on it since the hand-off that the gate is judging. */
export async function cardWithHandOff(
  core: Pick<Core, "board">,
  run: TeamRun,
  { attempt }: GateEffect,
): Promise<Card | null> {
  const card = await requireBoard(core).getCard(cardRunOf(run).card);
  return card?.attempts.at(-1)?.id === attempt ? card : null;
}

/** The review or rework that an earlier try of this step created. */
export async function earlierTry(
  { ledger }: Pick<Core, "ledger">,
  run: TeamRun,
  kind: RunKind,
): Promise<TeamRun | undefined> {
  return (await ledger.list({ requestId: gateRequestId(run, kind), limit: 1 }))[0];
}

export function gateRequestId(run: TeamRun, kind: RunKind | undefined): string {
  return [`gate:${kind}:${run.id}`, run.state?.gateRestarts].filter(Boolean).join(":");
}
