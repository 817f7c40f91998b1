import { type Card, isApproved, isApprovedWith, newestHandOff } from "@hermes-teammates/lane";
import { within } from "../clock.js";
import type { Core } from "../core.js";
import { LIMITS } from "../limits.js";
import type { Approval } from "../runs/documents.js";
import { laneChange, stateChange } from "../runs/record.js";
import { awaitsPerson, type Change, cardOf, cardRunOf, type TeamRun } from "../runs/run-state.js";
import { signatureOf } from "./hand-over.js";

// Anyone can approve or move a card on the board, and no board tells us. So whoever shows a run that waits in
// Review looks at its card first, and records what has become of it.

type Ports = Pick<Core, "ledger" | "board" | "clock" | "report">;

/** The run as it stands once its card has been looked at. A board or ledger that fails must not hide the run. */
export async function followBoard(ports: Ports, run: TeamRun): Promise<TeamRun> {
  const ref = cardOf(run);
  if (!ports.board || !ref || !waitsInReview(run) || run.state?.leftReview) return run;
  try {
    return await followCard(
      ports,
      run,
      await within(ports.clock, LIMITS.lastLookSeconds, ports.board.getCard(ref)),
    );
  } catch (error) {
    ports.report(`looking at the card of ${run.id}`, error);
    return run;
  }
}

/** The same, for a card that was read after the run. */
export async function followCard(
  ports: Omit<Ports, "board">,
  run: TeamRun,
  card: Card | null,
): Promise<TeamRun> {
  const decide = (current: TeamRun): Change | null => changeFor(current, card, ports.clock.now());
  if (!decide(run)) return run;
  const followed = await ports.ledger
    .update(run.id, decide)
    .catch((error) => ports.report(`recording what became of the card of ${run.id}`, error));
  return followed ?? run;
}

/** Who approved the card, if that was an approval of this run's result. */
export function approverOf(run: TeamRun, card: Card): string | null {
  if (!isApproved(card) || !holdsResultOf(card, run)) return null;
  const { lane, approvers = {} } = run.state ?? {};
  const place = cardRunOf(run, { board: run.board ?? "", id: card.id });
  const [, signer] = Object.entries(approvers).find(([key]) => isApprovedWith(card, place, key)) ?? [];
  const isGates = lane?.phase === "approved" || (lane?.phase === "approving" && isApprovedWith(card, place));
  return signer ?? (isGates ? lane.by : "someone on the board");
}

/** Records an approval. A gate that is still at work finds the card moved, and ends by itself. */
export function approvalChange(run: TeamRun, by: string, at: number): Change {
  const approval: Approval = { result_hash: run.resultHash, at, by };
  const lane = waitsInReview(run) && laneChange(run, { type: "approved", by }, { leftReview: undefined });
  return { ...lane, documents: { approval } };
}

function changeFor(run: TeamRun, card: Card | null, now: number): Change | null {
  if (!waitsInReview(run)) return null;
  const by = card && approverOf(run, card);
  if (by) return awaitsPerson(run) ? stillWaitsChange(run) : approvalChange(run, by, now);
  const left = run.state?.leftReview;
  if (card?.status === "review" && holdsResultOf(card, run))
    return left && !left.nextRunId ? stateChange(run, { leftReview: undefined }) : null;
  return left ? null : stateChange(run, { leftReview: { to: card?.status ?? "missing" } });
}

/** Completing its card does not settle an escalated decision, and whoever reads the run is told so. */
function stillWaitsChange(run: TeamRun): Change | null {
  const { lane, decided, leftReview } = run.state ?? {};
  const note = `${decided?.note} Its card was completed on the board, which an agent can do too. It counts once a person approves run ${run.id}.`;
  if (lane?.phase === "in_review" && lane.note === note && !leftReview) return null;
  return stateChange(run, { lane: { phase: "in_review", note }, leftReview: undefined });
}

function waitsInReview({ state }: TeamRun): boolean {
  return state?.lane?.phase === "in_review";
}

/** Whether the card's newest hand-off is the run's, and nobody has worked on the card since. */
function holdsResultOf(card: Card, run: TeamRun): boolean {
  const handOff = newestHandOff(card);
  if (!handOff || signatureOf(handOff)?.run_id !== run.id) return false;
  return card.attempts
    .slice(card.attempts.indexOf(handOff) + 1)
    .every(({ outcome }) => outcome === "approved");
}
