import { LedgerError, type PostedAction } from "@hermes-teammates/ledger";
import { bind, placeholders } from "@hermes-teammates/ledger/store";
import { and, eq, getTableColumns, gte, isNull, sql } from "drizzle-orm";
import { ACTIONS_CHANNEL } from "../database/line.js";
import { orm, type Session, statement, value } from "../database/session.js";
import { readRun } from "./reads.js";
import { actions } from "./schema.js";

const { position, ...columns } = getTableColumns(actions);
const isAction = eq(actions.id, value("id"));
const isOpen = isNull(actions.takenBy);

const insertAction = statement(() =>
  orm
    .insert(actions)
    .values(placeholders(actions, { id: true, runId: true, request: true, createdAt: true }))
    .onConflictDoNothing(),
);
const notify = statement(() => sql`select pg_notify(${ACTIONS_CHANNEL}, '')`);

export async function postAction(
  session: Session,
  { id, runId, request }: Pick<PostedAction, "id" | "runId" | "request">,
  createdAt: number,
): Promise<PostedAction> {
  if (!(await readRun(session, runId)))
    throw new LedgerError("invalid_argument", `There is no run ${runId}.`);
  session.send(insertAction, { ...bind({ id, runId, createdAt }), request });
  session.send(notify);
  return (await readAction(session, id)) as PostedAction;
}

const selectAction = statement(() => orm.select(columns).from(actions).where(isAction));

export async function readAction(session: Session, id: string): Promise<PostedAction | null> {
  return (await selectAction(session, bind({ id })))[0] ?? null;
}

const selectOpen = statement(() =>
  orm
    .select(columns)
    .from(actions)
    .where(and(isOpen, gte(actions.createdAt, value("since"))))
    .orderBy(position),
);

export function readOpenActions(session: Session, since: number): Promise<PostedAction[]> {
  return selectOpen(session, { since });
}

const updateTaker = statement(() =>
  orm
    .update(actions)
    .set(placeholders(actions, { takenBy: true }))
    .where(and(isAction, isOpen))
    .returning({ id: actions.id }),
);

export async function takeAction(session: Session, id: string, takenBy: string): Promise<boolean> {
  return (await updateTaker(session, bind({ id, takenBy }))).length > 0;
}

const updateAnswer = statement(() =>
  orm
    .update(actions)
    .set(placeholders(actions, { answer: true }))
    .where(isAction),
);

export async function answerAction(session: Session, id: string, answer: unknown): Promise<void> {
  await updateAnswer(session, { ...bind({ id }), answer });
}
