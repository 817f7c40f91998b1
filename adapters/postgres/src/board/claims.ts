import { requireTtl, whyStale } from "@hermes-teammates/board/store";
import type { CardRef, Claim, HandOff, ReviewAnswer } from "@hermes-teammates/lane";
import { storable } from "@hermes-teammates/text";
import { and, eq, isNotNull, sql } from "drizzle-orm";
import { type Clock, databaseNow } from "../database/clock.js";
import type { Store } from "../database/open-database.js";
import { orm, type Session, statement, value } from "../database/session.js";
import { endAttempt, hasExpired, isRunningAttempt, lockCard, setStatus } from "./card-row.js";
import { isOpen } from "./named-boards.js";
import { listOpenCards } from "./read-cards.js";
import { attempts, cards } from "./schema.js";

const expiresAt = sql`${databaseNow} + ${value("ttl")}`;

const insertAttempt = statement(
  () =>
    orm
      .insert(attempts)
      .values({ card: value("id"), outcome: "running", claimer: value("claimer"), expiresAt })
      .returning({ attempt: attempts.id }),
  { attempt: attempts.id },
);

export async function claim(
  session: Session,
  store: Store,
  card: CardRef,
  by: string,
  seconds: number,
): Promise<Claim | null> {
  const [ttl, claimer] = [requireTtl(seconds), storable(by)];
  const row = await lockCard(session, store, card);
  if (row?.status !== "ready") return null;
  await setStatus(session, store, row, "running");
  const values = { id: row.id, claimer, ttl, ...store.clock.values };
  const [[added]] = await Promise.all([insertAttempt(session, values), session.commit()]);
  return { claimer, attempt: Number(added?.attempt) };
}

async function refusalOf(session: Session, store: Store, card: CardRef, held: Claim): Promise<string | null> {
  const row = await lockCard(session, store, card);
  return whyStale(row?.status, row?.running, held);
}

const updateExpiry = statement(() => orm.update(attempts).set({ expiresAt }).where(isRunningAttempt));

export async function heartbeat(
  session: Session,
  store: Store,
  card: CardRef,
  held: Claim,
  seconds: number,
): Promise<boolean> {
  const ttl = requireTtl(seconds);
  if (await refusalOf(session, store, card, held)) return false;
  session.send(updateExpiry, { id: card.id, ttl, ...store.clock.values });
  return true;
}

export async function requestReview(
  session: Session,
  store: Store,
  card: CardRef,
  held: Claim,
  handOff: HandOff,
): Promise<ReviewAnswer> {
  const reason = await refusalOf(session, store, card, held);
  if (reason) return { accepted: false, reason };
  endAttempt(session, card.id, { ...handOff, outcome: "review" });
  await setStatus(session, store, card, "review");
  return { accepted: true };
}

export async function block(
  session: Session,
  store: Store,
  card: CardRef,
  held: Claim,
  summary: string,
): Promise<boolean> {
  if (await refusalOf(session, store, card, held)) return false;
  endAttempt(session, card.id, { outcome: "blocked", summary });
  await setStatus(session, store, card, "blocked");
  return true;
}

const selectExpired = statement(() =>
  orm
    .select({ id: cards.id, board: cards.board })
    .from(attempts)
    .innerJoin(cards, eq(cards.id, attempts.card))
    .where(and(isNotNull(attempts.expiresAt), hasExpired, isOpen))
    .orderBy(cards.id),
);

export async function hasExpiredClaims(session: Session, clock: Clock): Promise<boolean> {
  return (await selectExpired(session, clock.values)).length > 0;
}

export async function expireClaims(session: Session, store: Store): Promise<void> {
  for (const card of await selectExpired(session, store.clock.values)) await lockCard(session, store, card);
}

export async function queueReadyCards(
  session: Session,
  store: Store,
  board: string,
  assignee: string,
): Promise<void> {
  await expireClaims(session, store);
  const ready = (await listOpenCards(session, board, assignee)).filter(({ status }) => status === "ready");
  await store.jobs.queueCards(
    session,
    ready.toReversed().map(({ id }) => ({ id, board, hasRested: false })),
  );
}
