import { LEASE_SECONDS } from "@hermes-teammates/ledger";
import { sql } from "drizzle-orm";
import { orm, type Session, statement, value } from "./session.js";

/** The time at which a statement runs, by the database. It takes `Clock.values`. */
export const databaseNow = sql<number>`coalesce(${value("testTime")}::float8, date_part('epoch', clock_timestamp()))`;

/** While the server was down nobody could show a sign of life, so for a lease's length after it nobody counts as lost. */
export const hasJustStarted = sql<boolean>`(${value("testTime")}::float8 is null
  and clock_timestamp() < pg_postmaster_start_time() + interval '${sql.raw(String(LEASE_SECONDS))} seconds')`;

const selectTime = statement(() =>
  orm.select({ now: databaseNow, hasJustStarted }).from(sql`(select) as nothing`),
);

/** An answer that took longer says too little about when it was given. */
const MAX_ROUND_TRIP_SECONDS = 0.5;

/** The database's time, so that machines whose own clocks differ still agree. */
export class Clock {
  readonly #testClock: (() => number) | undefined;
  #ahead: number | undefined;

  constructor(testClock: (() => number) | undefined) {
    this.#testClock = testClock;
  }

  now(): number {
    return this.#testClock?.() ?? Date.now() / 1000 + (this.#ahead ?? 0);
  }

  get values(): { testTime: number | null } {
    return { testTime: this.#testClock?.() ?? null };
  }

  async measure(session: Session): Promise<{ hasJustStarted: boolean }> {
    const asked = Date.now() / 1000;
    const [answer] = await selectTime(session, this.values);
    const roundTrip = Date.now() / 1000 - asked;
    if (answer && (this.#ahead === undefined || roundTrip < MAX_ROUND_TRIP_SECONDS))
      this.#ahead = answer.now - (asked + roundTrip / 2);
    return { hasJustStarted: answer?.hasJustStarted ?? true };
  }
}
