import type { Database } from "./database.js";

/** Declares a statement that nearly every call runs. Each database prepares it on first use. */
export function statement<Prepared>(
  build: (db: Database) => { prepare(): Prepared },
): (db: Database) => Prepared {
  const prepared = new WeakMap<Database, Prepared>();
  return (db) => {
    if (!prepared.has(db)) prepared.set(db, build(db).prepare());
    return prepared.get(db) as Prepared;
  };
}
