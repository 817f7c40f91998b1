import type { Attempt, CardRef, Claim, HandOff, ReviewAnswer } from "@hermes-teammates/lane";
import { storable } from "@hermes-teammates/text";
import { and, eq, lte, sql } from "drizzle-orm";
import { BoardError } from "./board-error.js";
import { findRow, setStatus } from "./card-row.js";
import type { Database } from "./database.js";
import { enqueue } from "./links.js";
import { attempts } from "./schema.js";
import { statement } from "./statement.js";

type Ending = Pick<Attempt, "outcome"> & Partial<Pick<Attempt, "summary" | "metadata">>;

export function expiry(now: number, ttlSeconds: number): number {
  if (Number.isFinite(ttlSeconds) && ttlSeconds > 0) return now + ttlSeconds;
  throw new BoardError(
    "invalid_argument",
    `A claim's TTL is a positive number of seconds, not ${ttlSeconds}.`,
  );
}

export function claim(db: Database, card: CardRef, claimer: string, expiresAt: number): Claim | null {
  if (findRow(db, card)?.status !== "ready") return null;
  setStatus(db, card.id, "running");
  const attempt = { card: card.id, outcome: "running", claimer: storable(claimer), expiresAt } as const;
  const { lastInsertRowid } = db.insert(attempts).values(attempt).run();
  return { claimer: attempt.claimer, attempt: Number(lastInsertRowid) };
}

export function heartbeat(db: Database, card: CardRef, held: Claim, expiresAt: number): boolean {
  if (whyStale(db, card, held)) return false;
  db.update(attempts).set({ expiresAt }).where(eq(attempts.id, held.attempt)).run();
  return true;
}

export function requestReview(db: Database, card: CardRef, held: Claim, handOff: HandOff): ReviewAnswer {
  const reason = whyStale(db, card, held);
  if (reason) return { accepted: false, reason };
  endAttempt(db, card.id, {
    outcome: "review",
    summary: storable(handOff.summary),
    metadata: handOff.metadata,
  });
  setStatus(db, card.id, "review");
  return { accepted: true };
}

export function block(db: Database, card: CardRef, held: Claim, reason: string): boolean {
  if (whyStale(db, card, held)) return false;
  endAttempt(db, card.id, { outcome: "blocked", summary: storable(reason) });
  setStatus(db, card.id, "blocked");
  return true;
}

const selectExpired = statement((db) =>
  db
    .select({ card: attempts.card })
    .from(attempts)
    .where(lte(attempts.expiresAt, sql.placeholder("now"))),
);

export function expireClaims(db: Database, now: number): void {
  for (const { card } of selectExpired(db).all({ now })) {
    endAttempt(db, card, { outcome: "abandoned" });
    enqueue(db, card);
  }
}

/** Ends the card's running attempt, if it has one. */
export function endAttempt(db: Database, id: string, ending: Ending): void {
  db.update(attempts)
    .set({ ...ending, expiresAt: null })
    .where(and(eq(attempts.card, id), eq(attempts.outcome, "running")))
    .run();
}

function whyStale(db: Database, card: CardRef, held: Claim): string | null {
  const row = findRow(db, card);
  if (!row) return "the card was not found";
  if (row.status !== "running") return `the card is ${row.status}, not running`;
  const running = db
    .select({ id: attempts.id, claimer: attempts.claimer })
    .from(attempts)
    .where(and(eq(attempts.card, row.id), eq(attempts.outcome, "running")))
    .get();
  const isHeld = running?.id === held.attempt && running.claimer === held.claimer;
  return isHeld ? null : "the card is running under another claim";
}
