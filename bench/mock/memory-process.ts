// Takes some numbers of runs, and prints this process's memory after each.

import assert from "node:assert/strict";
import { JOB, openRig, WAIT } from "./rig.js";

const RUNS_PER_CONVERSATION = 2;
/** A file would take three times as long, so the ledger is in memory, and is emptied to keep its size out. */
const PRUNE_EVERY = 250;

assert(gc, "This needs --expose-gc.");
const rig = await openRig();
const readings = [];
let finished = 0;
for (const mark of process.argv.slice(2).map(Number)) {
  while (finished < mark) {
    const conversation = `chat ${Math.floor(finished / RUNS_PER_CONVERSATION)}`;
    const reply = await rig.call(conversation, "teammate_assign", {
      teammate: "quick",
      goal: JOB.brief,
      ...WAIT,
    });
    assert.equal(reply.status, "succeeded");
    if (++finished % PRUNE_EVERY > 0) continue;
    await rig.clock.advance(1);
    await rig.ledger.prune(rig.clock.now());
  }
  gc();
  readings.push(process.memoryUsage());
}
await rig.close();
console.log(JSON.stringify(readings));
