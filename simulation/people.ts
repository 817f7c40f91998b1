import { type Card, type CardRef, newestHandOff } from "@hermes-teammates/lane";
import { type Kanban, SIDE_BOARD } from "./kanban.js";
import type { World } from "./world.js";

export async function addCard(world: World, { moves }: Kanban): Promise<void> {
  const board = (world.random.chance(0.15) && (await moves.findBoard(SIDE_BOARD))) || "default";
  const name =
    world.climate.service > 0 && world.random.pick(["plain", "asker", "reviewed", "checked", false]);
  const title = `${name ? `@${name} ` : ""}A person's card`;
  world.truth.personsCards.add(
    await moves.createCard({ board, title, body: "", assignee: "teammates", parents: [] }),
  );
}

/** A person does something to one card, whatever a team may be doing with it. */
export async function moveCard(world: World, kanban: Kanban): Promise<void> {
  const refs = [...world.truth.cards.values()].map(({ ref }) => ref);
  const cards = await Promise.all(refs.map(kanban.moves.getCard));
  const options = refs.flatMap((ref, index) => {
    const card = cards[index];
    return card ? movesFor(kanban, ref, card).map(([name, move]) => ({ name, move, id: ref.id })) : [];
  });
  if (options.length === 0) return addCard(world, kanban);
  const { name, move, id } = world.random.pick(options);
  world.note("a person:", name, id);
  if (name === "approve") world.truth.completedOnBoard.add(id);
  if (await move()) world.reach(`person: ${name}`);
}

type Move = [name: string, move: () => Promise<boolean>];

function movesFor(kanban: Kanban, ref: CardRef, card: Card): Move[] {
  const { moves } = kanban;
  const archive: Move = ["archive", () => moves.archive(ref)];
  const comment: Move = ["comment", () => moves.comment(ref, { author: "person", body: "Go on." })];
  const approve: Move = ["approve", () => moves.approve(ref, newestHandOff(card)?.id ?? 0, "Fine.")];
  const reopen: Move = ["reopen", () => moves.reopen(ref)];
  const unblock: Move = ["unblock", () => moves.unblock(ref)];
  switch (card.status) {
    case "review":
      return [approve, approve, reopen, reopen, reopen, archive];
    case "blocked":
      return [unblock, unblock, unblock, comment];
    case "triage":
      return [["leave triage", () => kanban.leaveTriage(ref)]];
    case "running":
      return [archive, comment];
    default:
      return [];
  }
}
