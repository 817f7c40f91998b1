import assert from "node:assert/strict";
import { describeTools, type Reply } from "@hermes-teammates/team";
import { JOBS, type Job, USER_MESSAGE } from "../hermes/texts.js";
import { countJsonTokens, countTokens, type Row, sum } from "../measuring/index.js";
import { withinBudget } from "./budget.js";
import { JOB, openRig, type Rig, WAIT } from "./rig.js";

const MAX_CALLS = 10;

/** What the parent model reads: in each scenario, in the schemas, and in a finished row beside its result. */
export async function parentCost(): Promise<Row[]> {
  const rig = await openRig();
  const [four, three] = [JOBS.slice(0, 4), JOBS.slice(0, 3)];
  const tasks = four.map(({ brief }) => ({ teammate: "quick", goal: brief }));
  const steps = three.map(({ title, brief }) => ({ title, teammate: "trusted", body: brief }));
  const fanOut = await play(rig, four, "teammate_assign", { tasks, ...WAIT });
  const chain = await play(rig, three, "teammate_chain", { steps, advance: true, ...WAIT });
  const row = await rig.call("row", "teammate_assign", { teammate: "quick", goal: JOB.brief, ...WAIT });
  assert.equal(row.summary, JOB.result);
  await rig.close();
  return [
    withinBudget("Fan-out to 4", "parent calls", 2, fanOut.calls),
    withinBudget("Fan-out to 4", "parent tokens", 4_400, fanOut.tokens),
    withinBudget("Chain of 3", "parent calls", 2, chain.calls),
    withinBudget("Chain of 3", "parent tokens", 3_900, chain.tokens),
    withinBudget("All eight schemas", "tokens", 1_600, schemaTokens()),
    withinBudget("Fixed cost of a finished row", "tokens", 140, countJsonTokens({ ...row, summary: "" })),
  ];
}

/** A parent that makes one call, and then waits until it has read every job's result. */
async function play(
  rig: Rig,
  jobs: Job[],
  tool: string,
  args: object,
): Promise<{ calls: number; tokens: number }> {
  const transcript = [USER_MESSAGE];
  const requests: number[] = [];
  const callModel = (): number => requests.push(schemaTokens() + sum(transcript.map(countTokens)));
  const hasResults = (): boolean =>
    jobs.every(({ result }) => transcript.some((text) => text.includes(result)));
  for (let next: [string, object] = [tool, args]; callModel() < MAX_CALLS && !hasResults(); ) {
    const reply = await rig.call(tool, ...next);
    transcript.push(next[0], JSON.stringify(next[1]), JSON.stringify(reply));
    next = ["teammate_wait", { ...awaited(reply), mode: "all", ...WAIT }];
  }
  return { calls: requests.length, tokens: sum(requests) };
}

function awaited(reply: Reply): object {
  if (reply.chain_id) return { chain_id: reply.chain_id };
  return { run_ids: [...new Set(JSON.stringify(reply).match(/tm_[0-9a-f]{12}/g))] };
}

function schemaTokens(): number {
  const schemas = describeTools().map(({ name, hint, details, parameters }) => ({
    type: "function",
    function: { name, description: `${hint} ${details}`.trim(), parameters },
  }));
  return sum(schemas.map(countJsonTokens));
}
