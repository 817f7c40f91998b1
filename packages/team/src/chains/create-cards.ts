import type { Board, Card, NewCard } from "@hermes-teammates/lane";
import { messageOf, Refusal } from "../errors.js";

interface CardOrder extends Omit<NewCard, "board" | "parents" | "idempotencyKey"> {
  after: number[];
}

/** Creates a chain's cards or finds them again. If that fails, the cards new to this call are archived. */
export async function createCards(
  board: Board,
  name: string,
  digest: string,
  orders: CardOrder[],
): Promise<Card[]> {
  const cards: Card[] = [];
  const created: { key: string; id?: string }[] = [];
  try {
    for (const [index, { after, ...order }] of orders.entries()) {
      const key = `hermes-teammates:chain:${digest}:${index}`;
      const parents = after.flatMap((parent) => cards[parent]?.id ?? []);
      let id = await board.findCard(name, key);
      if (!id) {
        // Noted before the call, so that a card whose reply is lost is still cleaned up.
        const entry: (typeof created)[number] = { key };
        created.push(entry);
        id = await board.createCard({ ...order, board: name, parents, idempotencyKey: key });
        entry.id = id;
      }
      const card = await board.getCard({ board: name, id });
      if (!card || !parents.every((parent) => card.parents.includes(parent)))
        throw new Error(
          `card ${id}, from an earlier identical call, is no longer linked to the card before it`,
        );
      cards.push(card);
    }
    return cards;
  } catch (cause) {
    throw new Refusal("kanban_chain_failed", `Step ${cards.length} failed: ${messageOf(cause)}`, {
      cause,
      details: await archiveAll(board, name, created.reverse()),
    });
  }
}

/** Last first, since archiving a parent would set its dependants free. */
async function archiveAll(
  board: Board,
  name: string,
  created: readonly { key: string; id?: string }[],
): Promise<Record<string, string[]>> {
  const archived: string[] = [];
  const left: string[] = [];
  for (const entry of created) {
    let id = entry.id ?? null;
    try {
      id ??= await board.findCard(name, entry.key);
      if (id) ((await board.archive({ board: name, id })) ? archived : left).push(id);
    } catch {
      left.push(id ?? entry.key);
    }
  }
  return left.length > 0 ? { archived, left_on_board: left } : { archived };
}
