import { type Attempt, type Card, type CardRef, newestHandOff } from "@hermes-teammates/lane";
import * as v from "valibot";
import type { Core } from "../core.js";
import { isOnCard, type TeamRun } from "../runs/run-state.js";

const Signed = v.object({ hermes_teammates: v.object({ run_id: v.string(), teammate: v.string() }) });

interface HandOver {
  text: string;
  teammate: string | null;
  /** The run that wrote the text, if this ledger has it. */
  run: TeamRun | null;
}

/** A card's newest result: whole if the ledger has it, and never the approval's note when there was a hand-off. */
export async function handedOver(
  core: Pick<Core, "ledger">,
  ref: CardRef,
  card: Card,
): Promise<HandOver | null> {
  const attempt: Attempt | undefined =
    newestHandOff(card) ?? card.attempts.findLast(({ summary }) => summary);
  if (!attempt) return null;
  const signature = signatureOf(attempt);
  const named = signature && (await core.ledger.get(signature.run_id));
  // Anyone can write a card's metadata, so it unlocks only a run that worked on this very card.
  const run = named && isOnCard(named, ref) ? named : null;
  const whole = run && (await core.ledger.result(run.id));
  return { text: whole?.text ?? attempt.summary ?? "", teammate: signature?.teammate ?? null, run };
}

/** Who an attempt's metadata says handed it over. */
export function signatureOf({ metadata }: Attempt): { run_id: string; teammate: string } | null {
  return v.is(Signed, metadata) ? metadata.hermes_teammates : null;
}
