import type { Attempt, CardRef, Claim, HandOff, ReviewAnswer } from "@hermes-teammates/lane";
import { type Session, statement } from "@hermes-teammates/ledger/sqlite";
import { storable } from "@hermes-teammates/text";
import { and, eq, lte, sql } from "drizzle-orm";
import { findRow, setStatus } from "./card-row.js";
import { enqueue } from "./links.js";
import { attempts } from "./schema.js";
import { whyStale } from "./store.js";

type Ending = Pick<Attempt, "outcome"> & Partial<Pick<Attempt, "summary" | "metadata">>;

const value = sql.placeholder;
const isRunningAttempt = and(eq(attempts.card, value("card")), eq(attempts.outcome, "running"));

const insertAttempt = statement((orm) =>
  orm.insert(attempts).values({
    card: value("card"),
    outcome: "running",
    claimer: value("claimer"),
    expiresAt: value("expiresAt"),
  }),
);

export function claim(db: Session, card: CardRef, claimer: string, expiresAt: number): Claim | null {
  if (findRow(db, card)?.status !== "ready") return null;
  setStatus(db, card.id, "running");
  const attempt = { card: card.id, claimer: storable(claimer), expiresAt };
  const { lastInsertRowid } = insertAttempt(db).run(attempt);
  return { claimer: attempt.claimer, attempt: Number(lastInsertRowid) };
}

const updateExpiry = statement((orm) =>
  orm
    .update(attempts)
    .set({ expiresAt: sql`${value("expiresAt")}` })
    .where(isRunningAttempt),
);

export function heartbeat(db: Session, card: CardRef, held: Claim, expiresAt: number): boolean {
  if (refusalOf(db, card, held)) return false;
  updateExpiry(db).run({ card: card.id, expiresAt });
  return true;
}

export function requestReview(db: Session, card: CardRef, held: Claim, handOff: HandOff): ReviewAnswer {
  const reason = refusalOf(db, card, held);
  if (reason) return { accepted: false, reason };
  endAttempt(db, card.id, {
    outcome: "review",
    summary: storable(handOff.summary),
    metadata: handOff.metadata,
  });
  setStatus(db, card.id, "review");
  return { accepted: true };
}

export function block(db: Session, card: CardRef, held: Claim, reason: string): boolean {
  if (refusalOf(db, card, held)) return false;
  endAttempt(db, card.id, { outcome: "blocked", summary: storable(reason) });
  setStatus(db, card.id, "blocked");
  return true;
}

const selectExpired = statement((orm) =>
  orm
    .select({ card: attempts.card })
    .from(attempts)
    .where(lte(attempts.expiresAt, value("now"))),
);

export function hasExpiredClaims(db: Session, now: number): boolean {
  return selectExpired(db).get({ now }) !== undefined;
}

export function expireClaims(db: Session, now: number): void {
  for (const { card } of selectExpired(db).all({ now })) {
    endAttempt(db, card, { outcome: "abandoned" });
    enqueue(db, card);
  }
}

const updateEnding = statement((orm) =>
  orm
    .update(attempts)
    .set({
      outcome: sql`${value("outcome")}`,
      summary: sql`${value("summary")}`,
      metadata: sql`${value("metadata")}`,
      expiresAt: null,
    })
    .where(isRunningAttempt),
);

/** Ends the card's running attempt, if it has one. */
export function endAttempt(db: Session, card: string, { outcome, summary, metadata }: Ending): void {
  updateEnding(db).run({ card, outcome, summary, metadata: metadata && JSON.stringify(metadata) });
}

const selectRunning = statement((orm) =>
  orm.select({ id: attempts.id, claimer: attempts.claimer }).from(attempts).where(isRunningAttempt),
);

function refusalOf(db: Session, card: CardRef, held: Claim): string | null {
  return whyStale(findRow(db, card)?.status, selectRunning(db).get({ card: card.id }), held);
}
