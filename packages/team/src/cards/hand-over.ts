import { type Attempt, type Card, type CardRef, newestHandOff } from "@hermes-teammates/lane";
import * as v from "valibot";
import type { Core } from "../core.js";
import type { TeamRun } from "../runs/run-state.js";

const Signed = v.object({ hermes_teammates: v.object({ run_id: v.string(), teammate: v.string() }) });

export interface HandOver {
  text: string;
  teammate: string | null;
  /** The run that wrote the text, if this ledger has it. */
  run: TeamRun | null;
}

/** A card's newest result: whole if the ledger has it, and never the approval's note when there was a hand-off. */
export async function handedOver(core: Core, ref: CardRef, card: Card): Promise<HandOver | null> {
  const attempt: Attempt | undefined =
    newestHandOff(card) ?? card.attempts.findLast(({ summary }) => summary);
  if (!attempt) return null;
  const signature = v.is(Signed, attempt.metadata) ? attempt.metadata.hermes_teammates : null;
  const named = signature && (await core.ledger.get(signature.run_id));
  // Anyone can write a card's metadata, so it unlocks only a run that worked on this very card.
  const run = named && isOnCard(named, ref) ? named : null;
  const whole = run && (await core.ledger.result(run.id));
  return { text: whole?.text ?? attempt.summary ?? "", teammate: signature?.teammate ?? null, run };
}

/** Runs imported from the Python plugin may name no board. */
export function isOnCard(run: TeamRun, ref: CardRef): boolean {
  return run.cardId === ref.id && (run.board === null || run.board === ref.board);
}
