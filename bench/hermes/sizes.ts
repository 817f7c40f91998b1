import assert from "node:assert/strict";
import { TOOL_SEARCH_OFF } from "../../adapters/hermes/e2e/support/index.js";
import { alternate, compare, countJsonTokens, pick, type Row, sum } from "../measuring/index.js";
import { createHomes, ownToolset } from "./homes.js";
import { type Played, play } from "./play.js";
import { FAN_OUT, specialists } from "./scenarios.js";

/** A lone assign's reply is the largest form of the row: a fan-out's rows share its `timed_out`. */
const ONE_REQUEST = { ...specialists(0), teammates: FAN_OUT.teammates, tasks: FAN_OUT.tasks.slice(0, 1) };

/** What the schemas add to every request, and what a finished row costs beside its result. */
export async function sizes(rounds: number): Promise<Row[]> {
  const homes = await createHomes(ONE_REQUEST.teammates, (arm) => ({
    ...ownToolset(arm),
    ...TOOL_SEARCH_OFF,
  }));
  const runs = await alternate(rounds, (arm) => play(ONE_REQUEST, arm, homes[arm]));
  for (const { requests } of runs.ours) assert.equal(requests[0]?.tools.length, 8);

  const measure = { against: "delegate_task", unit: "tokens", gate: true };
  return [
    compare({ name: "All eight schemas", ...measure, target: { plus: 1600 } }, pick(runs, schemaTokens)),
    compare(
      { name: "Fixed cost of a finished row", ...measure, target: { plus: 140 } },
      pick(runs, rowTokens),
    ),
  ];
}

function schemaTokens({ requests: [first] }: Played): number {
  return sum(first?.body.tools?.map(countJsonTokens) ?? []);
}

function rowTokens({ rows: [row] }: Played): number {
  return countJsonTokens({ ...row, summary: "" });
}
