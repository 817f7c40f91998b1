import type { CardRef } from "@hermes-teammates/lane";
import { runBehind, runsOn } from "../cards/card-runs.js";
import { followCard } from "../cards/follow.js";
import { requireBoard } from "../cards/lane-access.js";
import type { Core } from "../core.js";
import { messageOf } from "../errors.js";
import { cardOf } from "../runs/run-state.js";
import { shortRow } from "./row.js";
import type { CardView, Overview } from "./views.js";

const MAX_OPEN_CARDS = 100;
const RECENT_RUNS = 30;

export type Reader = Pick<Core, "ledger" | "board" | "clock" | "report">;

/** The lane's open cards on the current board, and the cards of recent runs on any board. */
export async function readLane(ports: Reader, name: string | null): Promise<Overview["lane"]> {
  const { ledger, board } = ports;
  if (!board || !name)
    return { name, cards: [], omitted: 0, problem: "There is no board here, only the ledger." };
  try {
    const current = await board.findBoard(null);
    const open = current ? await board.listOpenCards(current, name) : [];
    // What needs a person comes first, so that it is never what is left out.
    const needsPerson = ({ status }: { status: string }): number =>
      Number(status === "review" || status === "blocked");
    const shown = open.toSorted((a, b) => needsPerson(b) - needsPerson(a)).slice(0, MAX_OPEN_CARDS);
    const recent = (await ledger.list({ limit: RECENT_RUNS })).flatMap((run) => cardOf(run) ?? []);
    const refs = [...shown.map(({ id }) => ({ board: current ?? "", id })), ...recent];
    const cards: CardView[] = [];
    for (const ref of new Map(refs.map((one) => [`${one.board}/${one.id}`, one])).values()) {
      const card = await readCard(ports, ref);
      if (card) cards.push(card);
    }
    return { name, cards, omitted: open.length - shown.length, problem: null };
  } catch (error) {
    return { name, cards: [], omitted: 0, problem: messageOf(error) };
  }
}

export async function readCard(ports: Reader, ref: CardRef): Promise<CardView | null> {
  // The runs first: a card read before them could be older than what they say happened.
  const runs = await runsOn(ports, ref);
  const card = await requireBoard(ports).getCard(ref);
  const stored = runBehind(card, runs);
  const run = stored && (await followCard(ports, stored, card));
  if (!card || card.status === "archived") return null;
  const { title, status, parents, attempts } = card;
  const reason = status === "blocked" || status === "triage" ? (attempts.at(-1)?.summary ?? null) : null;
  return { ...ref, title, status, parents, reason, run: run ? shortRow(run) : null };
}
