import { isApproved } from "@hermes-teammates/lane";
import { isLive } from "@hermes-teammates/ledger";
import { requireBoard } from "../cards/lane-access.js";
import { chainRuns } from "../chains/chain-runs.js";
import { changeChain, requireChain } from "../chains/store.js";
import type { Core } from "../core.js";
import { Refusal } from "../errors.js";
import { failureReply } from "../reply.js";
import { sendAction } from "./send-action.js";

export interface Cancelled {
  ok: true;
  chain_id: string;
  /** Its cards that were not done. What their runs wrote stays in the ledger. */
  archived: string[];
  stopped: string[];
  /** Runs that could not be stopped, each with the reason. Their results will go nowhere. */
  warnings: string[];
}

/** Safe to repeat: the record comes first, so that no card starts once this has begun. */
export async function cancelChain(
  ports: Pick<Core, "ledger" | "board" | "clock" | "newId">,
  id: string,
): Promise<Cancelled> {
  const chain = await requireChain(ports, id);
  const board = requireBoard(ports);
  if (chain.closed && !chain.plan.cancelled)
    throw new Refusal("already_terminal", `Chain ${id} has finished.`);
  await changeChain(ports, id, ({ plan }) => ({
    owner: null,
    closed: true,
    plan: { ...plan, cancelled: true },
  }));

  const done: Cancelled = { ok: true, chain_id: id, archived: [], stopped: [], warnings: [] };
  // Last first, since archiving a parent would set its dependants free.
  for (const { cardId } of chain.plan.steps.toReversed()) {
    const ref = { board: chain.plan.board, id: cardId };
    const card = await board.getCard(ref);
    if (card && !isApproved(card) && card.status !== "archived" && (await board.archive(ref)))
      done.archived.unshift(cardId);
  }
  for (const { id: runId } of (await chainRuns(ports, chain)).filter(({ status }) => isLive(status))) {
    const action = { type: "stop", runId, reason: "Its chain was cancelled." };
    const reply = await sendAction(ports, `cancel:${ports.newId()}`, action).catch(failureReply);
    if (reply.ok) done.stopped.push(runId);
    else if (reply.error !== "already_terminal")
      done.warnings.push(`Run ${runId} was not stopped. ${reply.message}`);
  }
  return done;
}
