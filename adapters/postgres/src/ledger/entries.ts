import type { Entry } from "@hermes-teammates/ledger";
import { bind, placeholders } from "@hermes-teammates/ledger/store";
import { storable } from "@hermes-teammates/text";
import { and, eq, not } from "drizzle-orm";
import { lockNames } from "../database/locks.js";
import { orm, type Session, statement, value } from "../database/session.js";
import { entries } from "./schema.js";

const columns = { key: entries.key, value: entries.value, closed: entries.closed };
const isOfKind = eq(entries.kind, value("kind"));
const content = placeholders(entries, { value: true, closed: true, updatedAt: true });

const selectEntry = statement(() =>
  orm
    .select(columns)
    .from(entries)
    .where(and(isOfKind, eq(entries.key, value("key")))),
);
const selectOpen = statement(() =>
  orm
    .select(columns)
    .from(entries)
    .where(and(isOfKind, not(entries.closed)))
    .orderBy(entries.position),
);
const upsertEntry = statement(() =>
  orm
    .insert(entries)
    .values({ kind: value("kind"), key: value("key"), ...content })
    .onConflictDoUpdate({ target: [entries.kind, entries.key], set: content }),
);

export async function readEntry(session: Session, kind: string, key: string): Promise<Entry | null> {
  return (await selectEntry(session, bind({ kind, key })))[0] ?? null;
}

export async function lockEntry(session: Session, kind: string, key: string): Promise<Entry | null> {
  lockNames(session, [storable(`entry:${kind}:${key}`)]);
  return readEntry(session, kind, key);
}

export function readOpenEntries(session: Session, kind: string): Promise<Entry[]> {
  return selectOpen(session, bind({ kind }));
}

export function saveEntry(
  session: Session,
  kind: string,
  { key, value, closed }: Entry,
  updatedAt: number,
): void {
  session.send(upsertEntry, { ...bind({ kind, key, updatedAt }), value, closed });
}
