import { type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { type Session, statement, value } from "./session.js";

/** The number of the advisory lock that has this name. */
export function lockNumber(name: SQLWrapper): SQL {
  return sql`hashtextextended('teammates:' || ${name}, 0)`;
}

// In one order for all, so that two transactions do not each wait for the other.
const lockAll = statement(
  () => sql`select pg_advisory_xact_lock(number)
    from (select ${lockNumber(sql`name`)} as number from unnest(${value("names")}::text[]) as name order by 1) as locks`,
);

/** Until the transaction ends, others that lock one of these names wait. For deciding on rows that may not exist yet. */
export function lockNames(session: Session, names: readonly string[]): void {
  if (names.length > 0) session.send(lockAll, { names });
}
