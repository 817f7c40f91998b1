import { and, eq, lt, sql } from "drizzle-orm";
import type { Entry } from "./ledger.js";
import { entries, runs } from "./schema.js";
import { bind, excluded, type Session, statement } from "./session.js";

const value = sql.placeholder;
const columns = { key: entries.key, value: entries.value, closed: entries.closed };
const isOfKind = eq(entries.kind, value("kind"));

export const isOpenEntrysKey = sql`${runs.id} in (select ${entries.key} from ${entries} where ${entries.closed} = 0)`;

const selectEntry = statement((orm) =>
  orm
    .select(columns)
    .from(entries)
    .where(and(isOfKind, eq(entries.key, value("key")))),
);
const selectOpen = statement((orm) =>
  orm
    .select(columns)
    .from(entries)
    .where(and(isOfKind, sql`${entries.closed} = 0`))
    .orderBy(sql`rowid`),
);
const upsertEntry = statement((orm) =>
  orm
    .insert(entries)
    .values({
      kind: value("kind"),
      key: value("key"),
      value: value("value"),
      closed: value("closed"),
      updatedAt: value("now"),
    })
    .onConflictDoUpdate({ target: [entries.kind, entries.key], set: excluded(entries) }),
);

export function readEntry(session: Session, kind: string, key: string): Entry | null {
  return selectEntry(session).get(bind({ kind, key })) ?? null;
}

export function readOpenEntries(session: Session, kind: string): Entry[] {
  return selectOpen(session).all(bind({ kind }));
}

export function saveEntry(session: Session, kind: string, { key, value, closed }: Entry, now: number): void {
  upsertEntry(session).run({ ...bind({ kind, key, now }), value, closed });
}

export function pruneEntries({ orm }: Session, before: number): void {
  orm
    .delete(entries)
    .where(and(eq(entries.closed, true), lt(entries.updatedAt, before)))
    .run();
}
