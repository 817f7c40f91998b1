import assert from "node:assert/strict";
import { call, type Home, type Turn } from "../../adapters/hermes/e2e/support/index.js";
import { alternate, compare, median, pick, type Row, sum, timed } from "../measuring/index.js";
import { createHomes, oneShot } from "./homes.js";
import { spyOnNode } from "./node-spy.js";
import { FAN_OUT } from "./scenarios.js";
import { FINAL_ANSWER } from "./texts.js";

const READS = 20;

/** What an installed plugin with a team costs a Hermes that never calls it. */
export async function unused(rounds: number): Promise<Row[]> {
  const homes = await createHomes(FAN_OUT.teammates);
  const starts = { baseline: spyOnNode(homes.baseline), ours: spyOnNode(homes.ours) };

  // After a change of settings the plugin asks Node for its prompt section, once. That proves the spy.
  await alternate(1, (arm) => timeReads(homes[arm]));
  starts.baseline();
  assert(starts.ours().flat().includes("introduce"), "The plugin's Node is not the one being watched.");

  const runs = await alternate(rounds, async (arm) => ({
    startUp: await timeStartUp(homes[arm]),
    read: await timeReads(homes[arm]),
    nodes: starts[arm]().length,
  }));
  assert(homes.ours.model.requests.at(-1)?.system.includes("researcher"), "The plugin was not loaded.");

  const time = { against: "no plugin", unit: "ms", target: { times: 1.02 }, gate: false };
  return [
    compare(
      { name: "Plugin unused: Hermes' start-up", ...time },
      pick(runs, ({ startUp }) => startUp),
    ),
    compare(
      { name: "Plugin unused: another tool's call", ...time },
      pick(runs, ({ read }) => read),
    ),
    compare(
      { name: "Plugin unused: Node", against: "no plugin", unit: "starts", target: { plus: 0 }, gate: true },
      pick(runs, ({ nodes }) => nodes),
      sum,
    ),
  ];
}

/** A whole process whose model answers at once. */
function timeStartUp(home: Home): Promise<number> {
  home.model.parent = () => FINAL_ANSWER;
  return timed(async () => assert.equal(await oneShot(home), FINAL_ANSWER));
}

/** The median time from the model's asking for a file to its getting it. */
async function timeReads(home: Home): Promise<number> {
  const times: number[] = [];
  home.model.requests.length = 0;
  home.model.parent = async function* (): Turn {
    // Hermes objects to reading one file again and again.
    for (let note = 0; note < READS; note++) {
      const text = `This is note ${note}.`;
      const path = home.write(`../work/note-${note}.txt`, text);
      const began = performance.now();
      const { content } = yield call("read_file", { path });
      times.push(performance.now() - began);
      assert(content?.includes(text), `read_file did not read ${path}.`);
    }
    return FINAL_ANSWER;
  };
  const answer = await oneShot(home).finally(() => home.model.check());
  assert.equal(answer, FINAL_ANSWER);
  return median(times);
}
