import { eq, sql } from "drizzle-orm";
import type { StoredChain } from "./ledger.js";
import { chains } from "./schema.js";
import { bind, excluded, type Session, statement } from "./session.js";

const id = sql.placeholder("id");
const owner = sql.placeholder("owner");

const upsertChain = statement((orm) =>
  orm
    .insert(chains)
    .values({
      id,
      owner,
      conversation: sql.placeholder("conversation"),
      plan: sql.placeholder("plan"),
      closed: sql.placeholder("closed"),
    })
    .onConflictDoUpdate({ target: chains.id, set: excluded(chains) }),
);
const selectChain = statement((orm) => orm.select().from(chains).where(eq(chains.id, id)));
const selectChainsOf = statement((orm) => orm.select().from(chains).where(eq(chains.owner, owner)));

const selectOpenChains = statement((orm) =>
  orm.select().from(chains).where(sql`${chains.closed} = 0`).orderBy(sql`rowid`),
);

export function saveChain(session: Session, { id, conversation, owner, plan, closed }: StoredChain): void {
  upsertChain(session).run({ ...bind({ id, conversation, owner }), plan, closed: closed ?? false });
}

export function readChain(session: Session, id: string): StoredChain | null {
  const row = selectChain(session).get(bind({ id }));
  return row ? chainOf(row) : null;
}

export function readChainsOf(session: Session, owner: string): StoredChain[] {
  return selectChainsOf(session).all(bind({ owner })).map(chainOf);
}

export function readOpenChains(session: Session): StoredChain[] {
  return selectOpenChains(session).all().map(chainOf);
}

function chainOf({ closed, ...chain }: typeof chains.$inferSelect): StoredChain {
  return closed ? { ...chain, closed } : chain;
}
