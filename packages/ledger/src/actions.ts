import { storable } from "@hermes-teammates/text";
import { and, eq, gte, isNull, sql } from "drizzle-orm";
import type { PostedAction } from "./ledger.js";
import { LedgerError } from "./ledger-error.js";
import { readRun } from "./reads.js";
import { actions } from "./schema.js";
import type { Session } from "./session.js";

export function postAction(
  session: Session,
  { id, runId, request }: Pick<PostedAction, "id" | "runId" | "request">,
  now: number,
): PostedAction {
  if (!readRun(session, runId)) throw new LedgerError("invalid_argument", `There is no run ${runId}.`);
  const row = { id: storable(id), runId: storable(runId), request, createdAt: now };
  return readAction(session, id) ?? session.orm.insert(actions).values(row).returning().get();
}

export function readAction({ orm }: Session, id: string): PostedAction | null {
  return (
    orm
      .select()
      .from(actions)
      .where(eq(actions.id, storable(id)))
      .get() ?? null
  );
}

export function readOpenActions({ orm }: Session, since: number): PostedAction[] {
  const open = and(isNull(actions.takenBy), gte(actions.createdAt, since));
  // In the order of posting. The plus keeps SQLite on the index of open actions.
  return orm.select().from(actions).where(open).orderBy(sql`+rowid`).all();
}

export function takeAction({ orm }: Session, id: string, taker: string): boolean {
  const untaken = and(eq(actions.id, storable(id)), isNull(actions.takenBy));
  return (
    orm
      .update(actions)
      .set({ takenBy: storable(taker) })
      .where(untaken)
      .run().changes === 1
  );
}

export function answerAction({ orm }: Session, id: string, answer: unknown): void {
  orm
    .update(actions)
    .set({ answer })
    .where(eq(actions.id, storable(id)))
    .run();
}
