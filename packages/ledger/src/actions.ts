import { and, eq, gte, isNull, sql } from "drizzle-orm";
import type { PostedAction } from "./ledger.js";
import { LedgerError } from "./ledger-error.js";
import { readRun } from "./reads.js";
import { actions } from "./schema.js";
import { bind, type Session, statement } from "./session.js";

const value = sql.placeholder;
const isAction = eq(actions.id, value("id"));
const isOpen = isNull(actions.takenBy);

const insertAction = statement((orm) =>
  orm
    .insert(actions)
    .values({ id: value("id"), runId: value("runId"), request: value("request"), createdAt: value("now") })
    .onConflictDoNothing(),
);

export function postAction(
  session: Session,
  { id, runId, request }: Pick<PostedAction, "id" | "runId" | "request">,
  now: number,
): PostedAction {
  if (!readRun(session, runId)) throw new LedgerError("invalid_argument", `There is no run ${runId}.`);
  insertAction(session).run({ ...bind({ id, runId, now }), request });
  return readAction(session, id) as PostedAction;
}

const selectAction = statement((orm) => orm.select().from(actions).where(isAction));

export function readAction(session: Session, id: string): PostedAction | null {
  return selectAction(session).get(bind({ id })) ?? null;
}

// In the order of posting. The plus keeps SQLite on the index of open actions.
const selectOpen = statement((orm) =>
  orm
    .select()
    .from(actions)
    .where(and(isOpen, gte(actions.createdAt, value("since"))))
    .orderBy(sql`+rowid`),
);

export function readOpenActions(session: Session, since: number): PostedAction[] {
  return selectOpen(session).all({ since });
}

const updateTaker = statement((orm) =>
  orm
    .update(actions)
    .set({ takenBy: sql`${value("taker")}` })
    .where(and(isAction, isOpen)),
);

export function takeAction(session: Session, id: string, taker: string): boolean {
  return updateTaker(session).run(bind({ id, taker })).changes === 1;
}

const updateAnswer = statement((orm) =>
  orm
    .update(actions)
    .set({ answer: sql`${sql.param(value("answer"), actions.answer)}` })
    .where(isAction),
);

export function answerAction(session: Session, id: string, answer: unknown): void {
  updateAnswer(session).run({ ...bind({ id }), answer });
}
