import type { Core } from "../core.js";
import type { RunRow } from "../replies/types.js";
import { cardOf } from "../runs/run-state.js";

/** Lists are read again at every change, and a board can be slow to ask. */
const MAX_KEPT = 1000;

/** Gives a function that titles each review by the card that it judges, since its goal is only the gate's prompt. */
export function reviewTitler({
  ledger,
  board,
}: Pick<Core, "ledger" | "board">): <Row extends RunRow>(row: Row) => Promise<Row> {
  const kept = new Map<string, string>();

  async function titleOf(judgedId: string): Promise<string> {
    const judged = await ledger.get(judgedId);
    const ref = judged && cardOf(judged);
    const card = ref && (await board?.getCard(ref).catch(() => null));
    return card?.title ?? judged?.goal.split("\n", 1)[0] ?? "A result that is no longer kept";
  }

  return async (row) => {
    if (row.kind !== "review" || !row.previous_run_id) return row;
    const title = kept.get(row.previous_run_id) ?? (await titleOf(row.previous_run_id));
    if (kept.size >= MAX_KEPT) kept.clear();
    kept.set(row.previous_run_id, title);
    return { ...row, title };
  };
}
