import type { Lesson } from "@hermes-teammates/ledger";
import { bind, placeholders } from "@hermes-teammates/ledger/store";
import { storable } from "@hermes-teammates/text";
import { and, desc, eq, sql } from "drizzle-orm";
import { lockNames } from "../database/locks.js";
import { orm, type Session, statement, value } from "../database/session.js";
import { lessons } from "./schema.js";

const deleteSame = statement(() =>
  orm.delete(lessons).where(and(eq(lessons.teammate, value("teammate")), eq(lessons.text, value("text")))),
);
const insertLesson = statement(() =>
  orm.insert(lessons).values(placeholders(lessons, { teammate: true, text: true, createdAt: true })),
);

export async function addLesson(
  session: Session,
  lesson: Pick<Lesson, "teammate" | "text">,
  createdAt: number,
): Promise<void> {
  lockNames(session, [storable(`lessons:${lesson.teammate}`)]);
  session.send(deleteSame, bind(lesson));
  session.send(insertLesson, bind({ ...lesson, createdAt }));
}

const selectLessons = statement(() =>
  orm
    .select()
    .from(lessons)
    .where(sql`${lessons.teammate} = coalesce(${value("teammate")}, ${lessons.teammate})`)
    .orderBy(desc(lessons.id))
    .limit(value("limit")),
);

export function readLessons(
  session: Session,
  { teammate, limit = -1 }: { teammate?: string; limit?: number },
): Promise<Lesson[]> {
  return selectLessons(session, bind({ teammate, limit: limit < 0 ? null : limit }));
}

const deleteLessons = statement(() =>
  orm
    .delete(lessons)
    .where(sql`${lessons.id} = any(${value("ids")})`)
    .returning({ id: lessons.id }),
);

export async function forgetLessons(session: Session, ids: readonly number[]): Promise<number> {
  return (await deleteLessons(session, { ids: ids.filter(Number.isSafeInteger) })).length;
}
