import type { StoredChain } from "@hermes-teammates/ledger";
import { bind, placeholders } from "@hermes-teammates/ledger/store";
import { eq, getTableColumns, not } from "drizzle-orm";
import { orm, type Session, statement, value } from "../database/session.js";
import { chains } from "./schema.js";

const { position, ...columns } = getTableColumns(chains);
const isChain = eq(chains.id, value("id"));

const upsertChain = statement(() =>
  orm
    .insert(chains)
    .values(placeholders(chains, columns))
    .onConflictDoUpdate({ target: chains.id, set: placeholders(chains, columns) }),
);
const selectChain = statement(() => orm.select(columns).from(chains).where(isChain));
const selectLocked = statement(() => orm.select(columns).from(chains).where(isChain).for("update"));
const selectOwn = statement(() =>
  orm
    .select(columns)
    .from(chains)
    .where(eq(chains.owner, value("owner")))
    .orderBy(position),
);
const selectOpen = statement(() =>
  orm.select(columns).from(chains).where(not(chains.closed)).orderBy(position),
);

export async function saveChain(
  session: Session,
  { plan, closed = false, ...names }: StoredChain,
): Promise<void> {
  session.send(upsertChain, { ...bind(names), plan, closed });
}

export async function readChain(session: Session, id: string): Promise<StoredChain | null> {
  return (await selectChain(session, bind({ id }))).map(chainOf)[0] ?? null;
}

export async function lockChain(session: Session, id: string): Promise<StoredChain | null> {
  return (await selectLocked(session, bind({ id }))).map(chainOf)[0] ?? null;
}

export async function readChainsOf(session: Session, owner: string): Promise<StoredChain[]> {
  return (await selectOwn(session, bind({ owner }))).map(chainOf);
}

export async function readOpenChains(session: Session): Promise<StoredChain[]> {
  return (await selectOpen(session)).map(chainOf);
}

function chainOf({ closed, ...chain }: Required<StoredChain>): StoredChain {
  return closed ? { ...chain, closed } : chain;
}
