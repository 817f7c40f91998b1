import { closestWord, readDollars } from "@hermes-teammates/roster";
import * as v from "valibot";
import { PERIODS } from "./periods.js";

/** Dollars for a million tokens. The cache's two default to `input`. */
export interface Price {
  input: number;
  output: number;
  cached_input?: number;
  cache_write?: number;
}

/** The dollars that the whole team may spend. */
export interface TeamBudget {
  day?: number;
  week?: number;
  month?: number;
}

const isMap = v.custom<Record<string, unknown>>(
  (value) => typeof value === "object" && !Array.isArray(value),
);
const dollars = v.pipe(v.unknown(), v.transform(readDollars), v.number());
// An empty value may be a figure that got lost, so it is refused.
const ifGiven = v.exactOptional(dollars);

export const budgetSchema = v.pipe(isMap, v.strictObject({ day: ifGiven, week: ifGiven, month: ifGiven }));

export const pricesSchema = v.pipe(
  isMap,
  v.record(
    v.string(),
    v.strictObject({ input: dollars, output: dollars, cached_input: ifGiven, cache_write: ifGiven }),
  ),
);

/** Whether a key that is no setting may be a budget or prices: misspelt, or with its indentation lost. */
export function mayBeAboutMoney(key: string): boolean {
  return /budget/i.test(key) || closestWord(key, ["budget", "prices", "pricing", ...PERIODS]) !== undefined;
}
