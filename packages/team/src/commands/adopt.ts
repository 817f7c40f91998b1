import { chainRuns } from "../chains/chain-runs.js";
import { chainOf } from "../chains/plan.js";
import { requireChain } from "../chains/store.js";
import { Refusal } from "../errors.js";
import { chainReply } from "../replies/chain.js";
import type { ChainReply } from "../replies/types.js";
import { isSettled } from "../runs/run-state.js";
import { type Call, requireConversation } from "./call.js";

/** Moves a chain and its runs into the caller's conversation, and carries it on there. */
export async function adoptChain(call: Call, { chain_id }: { chain_id: string }): Promise<ChainReply> {
  requireConversation(call);
  const { core, conversation } = call;
  if (!call.person)
    throw new Refusal("needs_person", "Only a person can move a chain to another conversation.");
  const stored = await requireChain(core, String(chain_id));
  const runs = (await chainRuns(core, stored)).filter((run) => run.conversation === stored.conversation);
  const busy = stored.conversation !== conversation && runs.find((run) => !isSettled(run));
  if (busy)
    throw new Refusal(
      "not_finished",
      `Its run ${busy.id} is still working. Wait for that or stop it, and try again.`,
    );
  // The runs first: until the chain has moved, the same command finds what is left.
  for (const { id } of runs) await core.ledger.update(id, () => ({ conversation }));
  const chain = { ...chainOf(stored), conversation };
  await call.chains.ask(chain);
  return chainReply(call, chain, 0);
}
