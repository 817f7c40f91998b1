import { storable } from "@hermes-teammates/text";
import { and, eq, sql } from "drizzle-orm";
import { runColumns } from "./reads.js";
import type { Run, RunChange } from "./run.js";
import { pins, runs } from "./schema.js";
import type { Session } from "./session.js";

export const isPinned = sql`${runs.id} in (select ${pins.runId} from ${pins})`;

export function setPins({ orm }: Session, runId: string, { pin, unpin }: RunChange): void {
  if (pin !== undefined) {
    const row = { name: storable(pin), runId };
    orm.insert(pins).values(row).onConflictDoUpdate({ target: pins.name, set: row }).run();
  }
  if (unpin) orm.delete(pins).where(eq(pins.runId, runId)).run();
}

export function readPinned({ orm }: Session, name: string | undefined): Run[] {
  const hasName = name === undefined ? undefined : eq(pins.name, storable(name));
  // A cross join, so that SQLite starts from the few pins.
  return orm
    .select(runColumns)
    .from(pins)
    .crossJoin(runs)
    .where(and(eq(runs.id, pins.runId), hasName))
    .groupBy(pins.runId)
    .orderBy(sql`+${runs.position}`)
    .all();
}
