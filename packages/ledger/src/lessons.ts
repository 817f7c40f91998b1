import { storable } from "@hermes-teammates/text";
import { and, desc, eq, type SQL, sql } from "drizzle-orm";
import type { Lesson } from "./ledger.js";
import { lessons } from "./schema.js";
import { bind, limitPlaceholder, type Session, statement } from "./session.js";
import type { Statement } from "./sqlite/statement.js";

export function addLesson({ orm }: Session, lesson: Pick<Lesson, "teammate" | "text">, now: number): void {
  const [teammate, text] = [storable(lesson.teammate), storable(lesson.text)];
  orm
    .delete(lessons)
    .where(and(eq(lessons.teammate, teammate), eq(lessons.text, text)))
    .run();
  orm.insert(lessons).values({ teammate, text, createdAt: now }).run();
}

const selectLessons = (where?: SQL): ((session: Session) => Statement<Lesson>) =>
  statement((orm) =>
    orm.select().from(lessons).where(where).orderBy(desc(lessons.id)).limit(limitPlaceholder("limit")),
  );
const selectAll = selectLessons();
const selectOwn = selectLessons(eq(lessons.teammate, sql.placeholder("teammate")));

export function readLessons(
  session: Session,
  { teammate, limit = -1 }: { teammate?: string; limit?: number },
): Lesson[] {
  return (teammate === undefined ? selectAll : selectOwn)(session).all(bind({ teammate, limit }));
}

export function forgetLessons({ orm }: Session, ids: readonly number[]): number {
  return ids.reduce((count, id) => count + orm.delete(lessons).where(eq(lessons.id, id)).run().changes, 0);
}
