import { type Card, isApproved, newestHandOff } from "@hermes-teammates/lane";
import { isLive, type Run } from "@hermes-teammates/ledger";
import type { MockHost } from "@hermes-teammates/mock-host";
import type { ControlPanel } from "@hermes-teammates/team";
import type { Kanban } from "../kanban.js";
import { RESULT_OF } from "../teammates.js";
import type { RunTruth } from "../truth.js";
import type { World } from "../world.js";
import { hasUnlandedWork } from "./merges.js";

const ONE_HAND_OFF = "3 one hand-off";

/** What the ledger says of a hand-off must be what the board did, and must not change. */
export function checkCardOutcome(world: World, run: RunTruth, { id, cardOutcome }: Run): void {
  const earlier = run.seen?.cardOutcome;
  if (isFinal(earlier))
    world.require(cardOutcome === earlier, ONE_HAND_OFF, `${id}: ${earlier}, then ${cardOutcome}`);
  if (!isFinal(cardOutcome)) return;
  world.reach(`card: ${cardOutcome}`);
  const landed = run.handOffs[0];
  // If the reply to a hand-off is lost and its board is then archived, nobody can learn that it landed.
  const isRefusal = cardOutcome !== "review" && cardOutcome !== "blocked";
  if (isRefusal && run.order.board === world.truth.archivedBoard) return;
  // A result can be refused on a card that the same run blocked, for that or for a failed launch.
  const agrees = isRefusal
    ? !landed || (landed === "blocked" && cardOutcome !== "block_refused")
    : landed === cardOutcome;
  world.require(
    agrees,
    ONE_HAND_OFF,
    `${id} records ${cardOutcome}, but the board took ${landed ?? "nothing"}`,
  );
}

export async function checkNoCardIsOrphaned(world: World, kanban: Kanban): Promise<void> {
  for (const { ref } of world.truth.cards.values()) {
    const claimer = (await kanban.moves.getCard(ref))?.claim?.claimer;
    const [run] = world.truth.runsIn(claimer ?? "");
    const row = run && (await world.ledger.get(run.order.id));
    const isTended = row && isLive(row.status) && !run.children.some(({ child }) => child.state === "killed");
    world.require(!claimer || isTended, ONE_HAND_OFF, `${ref.id} is still running for ${claimer}`);
  }
}

export async function checkCardsAtRest(world: World, kanban: Kanban, panel: ControlPanel): Promise<void> {
  await checkNoCardIsOrphaned(world, kanban);
  for (const [id, { order, accepted, seen, handOffs, result }] of world.truth.runs) {
    const ref = world.truth.cards.get(order.cardId ?? "")?.ref;
    if (!ref || !accepted) continue;
    world.require(isFinal(seen?.cardOutcome), ONE_HAND_OFF, `${id} ended with ${seen?.cardOutcome}`);
    const card = await kanban.moves.getCard(ref);
    if (card?.attempts.some(({ outcome }) => outcome === "abandoned") && card.status !== "archived")
      world.reach("claim expired");
    if (card && isApproved(card) && newestHandOff(card)?.summary?.includes(RESULT_OF + id)) {
      const review = (await panel.run(id))?.run.review?.state;
      world.require(review === "approved", "approval", `${ref.id} is approved, but ${id} says ${review}`);
    }
    if (!card || seen?.status !== "succeeded" || handOffs[0] === "review") continue;
    const isKept = card.comments.some(({ body }) => body.includes(result?.slice(0, 100) ?? ""));
    world.require(isKept, ONE_HAND_OFF, `the refused result of ${id} never reached its card`);
  }
}

/** A chain that a living process was asked for has started each card whose turn has come. */
export async function checkChainsAtRest(
  world: World,
  kanban: Kanban,
  living: readonly MockHost[],
): Promise<void> {
  const { truth } = world;
  const read = async (id: string): Promise<Card | null> => {
    const ref = truth.cards.get(id)?.ref;
    return ref ? kanban.moves.getCard(ref) : null;
  };
  const tried = new Set([...truth.runs.values()].map(({ order, accepted }) => accepted && order.cardId));
  for (const [id, { conversation, cards }] of truth.chains) {
    // Whichever process was asked last takes a chain over, even if it died before it could answer.
    const asked = [...truth.chainAsks].filter(([request]) => request.conversation === conversation);
    const isInDoubt = asked.some(([, { owner }]) => !living.some((host) => host.owner === owner));
    const stored = await world.ledger.chain(id);
    const isLost =
      truth.services.has(stored?.owner ?? "") && !living.some(({ owner }) => owner === stored?.owner);
    const isLeft = isInDoubt || isLost || truth.closedConversations.has(conversation);
    const isServed = living.some(({ owner }) => truth.services.has(owner)) && !Object(stored?.plan).parked;
    if ((isLeft && !isServed) || truth.cancelledChains.has(id)) continue;
    const states = await Promise.all(cards.map(read));
    if (cards.length > 1 && states.every((card) => card && isApproved(card))) world.reach("chain: finished");
    for (const card of states) {
      if (card?.status !== "ready" || tried.has(card.id)) continue;
      const parents = await Promise.all(card.parents.map(read));
      const isHeld = parents.some(
        (parent) => !parent || !isApproved(parent) || hasUnlandedWork(world, parent.id),
      );
      world.require(isHeld, "chains advance", `${id} never started ${card.id}`);
    }
  }
}

function isFinal(outcome: string | null | undefined): outcome is string {
  return typeof outcome === "string" && !outcome.startsWith("error:");
}
