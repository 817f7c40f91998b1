import assert from "node:assert/strict";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { openLedger } from "@hermes-teammates/ledger";
import { alternate, compare, percentile, type Row, timed } from "../measuring/index.js";
import { JOB, openRig, SETTINGS, WAIT } from "./rig.js";
import type { Sizes } from "./sizes.js";
import { withSession } from "./sqlite.js";

/** The longest result that a summary holds whole. */
const RESULT = "".padEnd(8_000, JOB.result);

/** From a child's end to the reply of a wait for any of 16 runs, against one row's commit on the same disk. */
export async function replyTime(folder: string, { samples }: Sizes): Promise<Row[]> {
  const rig = await openRig(join(folder, "reply.db"));
  const barePath = join(folder, "bare.db");
  const bare = await openLedger(barePath);
  const commit = await withSession(barePath, ({ client }) =>
    client.exec("create table bare (value)").prepare("insert into bare values (1)"),
  );
  const live: string[] = [];

  async function endOneRun(): Promise<number> {
    while (live.length < SETTINGS.max_live_runs) live.push(await rig.hold("chat"));
    const reply = rig.call("chat", "teammate_wait", { run_ids: [...live], ...WAIT });
    await setImmediate();
    const milliseconds = await timed(() => {
      rig.finish(live.shift() as string, RESULT);
      return reply;
    });
    assert(JSON.stringify(await reply).includes(RESULT), "The wait did not give the result.");
    return milliseconds;
  }

  const times = await alternate(samples, (arm) =>
    arm === "ours" ? endOneRun() : timed(async () => commit.run()),
  );
  await Promise.all([rig.close(), bare.close()]);
  const name = "Child ends, to the wait's reply, p99";
  const measure = {
    name,
    against: "one durable commit",
    unit: "ms",
    target: { times: 3, plus: 5 },
    gate: false,
  };
  return [compare(measure, times, (all) => percentile(all, 99))];
}
