import { storable } from "@hermes-teammates/text";
import { and, desc, eq } from "drizzle-orm";
import type { Lesson } from "./ledger.js";
import { lessons } from "./schema.js";
import type { Session } from "./session.js";

export function addLesson({ orm }: Session, lesson: Pick<Lesson, "teammate" | "text">, now: number): void {
  const [teammate, text] = [storable(lesson.teammate), storable(lesson.text)];
  orm
    .delete(lessons)
    .where(and(eq(lessons.teammate, teammate), eq(lessons.text, text)))
    .run();
  orm.insert(lessons).values({ teammate, text, createdAt: now }).run();
}

export function readLessons(
  { orm }: Session,
  { teammate, limit }: { teammate?: string; limit?: number },
): Lesson[] {
  const query = orm
    .select()
    .from(lessons)
    .where(teammate === undefined ? undefined : eq(lessons.teammate, storable(teammate)))
    .orderBy(desc(lessons.id));
  return (limit === undefined ? query : query.limit(limit)).all();
}

export function forgetLessons({ orm }: Session, ids: readonly number[]): number {
  return ids.reduce((count, id) => count + orm.delete(lessons).where(eq(lessons.id, id)).run().changes, 0);
}
