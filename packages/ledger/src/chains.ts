import { eq, sql } from "drizzle-orm";
import type { StoredChain } from "./ledger.js";
import { chains } from "./schema.js";
import { bind, excluded, type Session, statement } from "./session.js";

const id = sql.placeholder("id");
const owner = sql.placeholder("owner");

const upsertChain = statement((orm) =>
  orm
    .insert(chains)
    .values({ id, owner, conversation: sql.placeholder("conversation"), plan: sql.placeholder("plan") })
    .onConflictDoUpdate({ target: chains.id, set: excluded(chains) }),
);
const selectChain = statement((orm) => orm.select().from(chains).where(eq(chains.id, id)));
const selectChainsOf = statement((orm) => orm.select().from(chains).where(eq(chains.owner, owner)));

export function saveChain(session: Session, { id, conversation, owner, plan }: StoredChain): void {
  upsertChain(session).run({ ...bind({ id, conversation, owner }), plan });
}

export function readChain(session: Session, id: string): StoredChain | null {
  return selectChain(session).get(bind({ id })) ?? null;
}

export function readChainsOf(session: Session, owner: string): StoredChain[] {
  return selectChainsOf(session).all(bind({ owner }));
}
