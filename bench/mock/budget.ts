import { compare, type Row } from "../measuring/index.js";

/** A count that fails the command when it passes `most`. */
export function withinBudget(name: string, unit: string, most: number, ours: number): Row {
  const measure = { name, against: "budget", unit, target: { times: 1 }, gate: true };
  return compare(measure, { baseline: [most], ours: [ours] });
}
