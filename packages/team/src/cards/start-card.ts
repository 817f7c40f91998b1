import type { CardRef } from "@hermes-teammates/lane";
import type { Config } from "../config.js";
import type { Core } from "../core.js";
import { nextOrder } from "../runs/next-order.js";
import { enqueue, type Order } from "../runs/order.js";
import type { Recorder } from "../runs/record.js";
import type { RunKind, TeamRun } from "../runs/run-state.js";
import { newestRunOn } from "./card-runs.js";
import { withCard } from "./lane-access.js";

export interface ReadyCard extends Pick<Order, "conversation" | "teammate" | "goal"> {
  ref: CardRef;
  /** The card's newest run when it was decided to start it. */
  seen: TeamRun | null;
  chainId?: string;
}

/** Queues a run for a ready card that no call is waiting for. False if the card has had another run meanwhile. */
export function startCard(
  core: Recorder & Pick<Core, "locks" | "closing" | "newId" | "board" | "duty">,
  config: Config,
  { ref, seen, chainId, ...task }: ReadyCard,
): Promise<boolean> {
  return withCard(core, ref, async () => {
    // Another process may be deciding the same.
    const filter = { cardId: ref.id };
    const count = await core.ledger.count(filter);
    const newest = count > 0 ? await newestRunOn(core, ref) : null;
    if (newest?.id !== seen?.id) return false;
    const order: Order =
      seen?.conversation === task.conversation
        ? await nextOrder(core, seen, { teammate: task.teammate, kind: kindAfter(seen) })
        : { ...task, brief: {}, card: ref };
    const state = { ...order.state, chainId };
    return (await enqueue(core, config, [{ ...order, state }], { filter, count })).length > 0;
  });
}

function kindAfter({ status }: TeamRun): RunKind {
  if (status === "needs_input") return "answer";
  return status === "succeeded" ? "rework" : "retry";
}
