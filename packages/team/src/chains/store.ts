import type { StoredChain } from "@hermes-teammates/ledger";
import { cut } from "@hermes-teammates/text";
import type { Core } from "../core.js";
import { Refusal } from "../errors.js";
import { LIMITS } from "../limits.js";
import type { ChainPlan } from "./plan.js";

type Ports = Pick<Core, "ledger">;

export interface ChainRecord extends StoredChain {
  plan: ChainPlan;
}

export async function openChains({ ledger }: Ports): Promise<ChainRecord[]> {
  return ((await ledger.openChains?.()) ?? []) as ChainRecord[];
}

export async function readChain({ ledger }: Ports, id: string): Promise<ChainRecord | null> {
  return (await ledger.chain(id)) as ChainRecord | null;
}

/** For a person, who may name any conversation's chain. */
export async function requireChain(ports: Ports, id: string): Promise<ChainRecord> {
  const chain = await readChain(ports, id);
  if (chain) return chain;
  throw new Refusal(
    "unknown_chain",
    `There is no chain ${cut(id, LIMITS.rosterTextChars)}. The inbox lists them.`,
  );
}

/** Gives the chain as it then stands. It is atomic on a ledger that has `updateChain`. */
export async function changeChain(
  ports: Ports,
  id: string,
  decide: (chain: ChainRecord) => Partial<ChainRecord> | null,
): Promise<ChainRecord | null> {
  const { ledger } = ports;
  if (ledger.updateChain)
    return (await ledger.updateChain(id, (chain) => decide(chain as ChainRecord))) as ChainRecord | null;
  const chain = await readChain(ports, id);
  const change = chain && decide(chain);
  if (change) await ledger.saveChain({ ...chain, ...change });
  return chain && { ...chain, ...change };
}
