import type { Attempt, Card, CardRef, CardSummary } from "@hermes-teammates/lane";
import { bind } from "@hermes-teammates/ledger/store";
import { and, desc, eq, type SQL, sql } from "drizzle-orm";
import type { Clock } from "../database/clock.js";
import { orm, type Session, statement, value } from "../database/session.js";
import { hasExpired, isThisCard } from "./card-row.js";
import { isOpen } from "./named-boards.js";
import { attempts, cards, comments, links } from "./schema.js";

type AttemptRow = Omit<Attempt, "metadata"> & {
  claimer: string | null;
  metadata: string | null;
  expired: boolean | null;
};

const summaryColumns = { id: cards.id, title: cards.title, status: cards.status };
const isOnBoard = and(eq(cards.board, value("board")), isOpen);

/** The rows of a query, as the text of a JSON array. */
function listOf(rows: SQL): SQL<string> {
  return sql`(select coalesce(json_agg(found), '[]') from (${rows}) as found)`;
}

// One statement, so that the card and its history are of one moment.
const selectCard = statement(() =>
  orm
    .select({
      ...summaryColumns,
      body: cards.body,
      assignee: cards.assignee,
      parents: listOf(
        sql`select parent from ${links} where child = ${value("id")} order by parent collate "C"`,
      ),
      attempts: listOf(sql`select id, outcome, summary, metadata, claimer, ${hasExpired} as expired
        from ${attempts} where card = ${value("id")} order by id`),
      comments: listOf(sql`select author, body from ${comments} where card = ${value("id")} order by id`),
    })
    .from(cards)
    .where(isThisCard),
);

export async function getCard(
  session: Session,
  clock: Clock,
  { id, board }: CardRef,
): Promise<{ card: Card; hasExpired: boolean } | null> {
  const [row] = await selectCard(session, bind({ id, board, ...clock.values }));
  if (!row) return null;
  const history: AttemptRow[] = JSON.parse(row.attempts);
  const running = history.find(({ outcome }) => outcome === "running");
  const card = {
    ...row,
    parents: JSON.parse(row.parents).map(({ parent }: { parent: string }) => parent),
    claim: running ? { claimer: running.claimer ?? "", attempt: running.id } : null,
    attempts: history.map(({ id, outcome, summary, metadata }) => ({
      id,
      outcome,
      summary,
      metadata: JSON.parse(metadata ?? "null"),
    })),
    comments: JSON.parse(row.comments),
  };
  return { card, hasExpired: running?.expired === true };
}

// The conditions are spelt as in the partial indexes, or a prepared statement could not use them.
const selectOpenCards = statement(() =>
  orm
    .select(summaryColumns)
    .from(cards)
    .where(
      and(isOnBoard, eq(cards.assignee, value("assignee")), sql`${cards.status} not in ('done', 'archived')`),
    )
    .orderBy(desc(cards.seq)),
);
const selectByKey = statement(() =>
  orm
    .select({ id: cards.id })
    .from(cards)
    .where(and(isOnBoard, eq(cards.idempotencyKey, value("key")), sql`${cards.status} <> 'archived'`)),
);

export function listOpenCards(session: Session, board: string, assignee: string): Promise<CardSummary[]> {
  return selectOpenCards(session, bind({ board, assignee }));
}

export async function findCard(session: Session, board: string, key: string): Promise<string | null> {
  return (await selectByKey(session, bind({ board, key })))[0]?.id ?? null;
}
