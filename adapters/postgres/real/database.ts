import { inject, onTestFinished } from "vitest";
import { newDatabase } from "../scripts/server.js";
import { openPostgres, type PostgresOptions } from "../src/index.js";

/** The URL of an empty database. */
export const emptyDatabase = (clauses?: string) => newDatabase(inject("server"), clauses);

/** A store that is closed when the test ends. */
export async function open(url: string, options?: PostgresOptions) {
  const store = await openPostgres(url, options);
  onTestFinished(store.close);
  return store;
}
