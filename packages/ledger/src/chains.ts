import { storable } from "@hermes-teammates/text";
import { eq } from "drizzle-orm";
import type { StoredChain } from "./ledger.js";
import { chains } from "./schema.js";
import type { Session } from "./session.js";

export function saveChain({ orm }: Session, { id, conversation, owner, plan }: StoredChain): void {
  const set = { conversation: storable(conversation), owner: owner && storable(owner), plan };
  orm
    .insert(chains)
    .values({ id: storable(id), ...set })
    .onConflictDoUpdate({ target: chains.id, set })
    .run();
}

export function readChain({ orm }: Session, id: string): StoredChain | null {
  return (
    orm
      .select()
      .from(chains)
      .where(eq(chains.id, storable(id)))
      .get() ?? null
  );
}

export function readChainsOf({ orm }: Session, owner: string): StoredChain[] {
  return orm
    .select()
    .from(chains)
    .where(eq(chains.owner, storable(owner)))
    .all();
}
