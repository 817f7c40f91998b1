import { parseArgs } from "node:util";

export interface Options {
  json: boolean;
  /** The benchmarks to run. */
  names: string[];
  /** In place of each benchmark's own number. */
  rounds?: number;
}

/** Reads `[--json] [--only NAME]… [--rounds N]`, and throws on anything else. */
export function readOptions(args: string[], known: readonly string[]): Options {
  const { values } = parseArgs({
    args,
    options: {
      json: { type: "boolean", default: false },
      only: { type: "string", multiple: true, default: [...known] },
      rounds: { type: "string" },
    },
  });
  const { json, only, rounds } = values;
  const unknown = only.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new Error(`--only takes one of ${known.join(", ")}, not "${unknown}".`);
  if (rounds !== undefined && !/^[1-9]\d*$/.test(rounds))
    throw new Error(`--rounds takes a whole number from 1, not "${rounds}".`);
  return { json, names: only, rounds: rounds === undefined ? undefined : Number(rounds) };
}
