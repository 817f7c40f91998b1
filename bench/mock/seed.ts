import { join } from "node:path";
import { createRandom } from "@hermes-teammates/mock-host";
import { indexBacklog } from "../../packages/ledger/src/indexing.js";
import type { Pair } from "../measuring/index.js";
import { idOf, JOB, START } from "./rig.js";
import { withSession } from "./sqlite.js";

export const RUNS_PER_CONVERSATION = 20;
const TEAMMATES = ["quick", "trusted", "held"];
const SECONDS_APART = 30;
const QUESTION_EVERY = 50;
const RARE_RUNS = 5;
const BATCH_RUNS = 2_000;

const WORDS = JOB.result.toLowerCase().match(/[a-z]+/g) as string[];

/** What people search for, and how each term is spread over a seeded ledger. */
export const TERMS = {
  "a common word": "The",
  "one letter": "e",
  "a word in 1 run of 100": "Kumquat",
  "a word in 5 runs": "Zeppelin",
  "two letters in 5 runs": "zy",
  "a word in no run": "Walrus",
  "a phrase of common words in no run": "the the the the the the",
};

export const seededId = (index: number): string => `tm_${idOf(`seed ${index}`)}`;
export const seededConversation = (index: number): string =>
  `seeded ${Math.floor(index / RUNS_PER_CONVERSATION)}`;

export async function seedLedgers(folder: string, runs: Pair<number>): Promise<Pair<string>> {
  return {
    baseline: await seedLedger(join(folder, "small.db"), runs.baseline),
    ours: await seedLedger(join(folder, "large.db"), runs.ours),
  };
}

/** In bulk and with short texts, since a million runs of a team would take an hour. */
async function seedLedger(path: string, runs: number): Promise<string> {
  const random = createRandom(1);
  const words = (count: number): string => Array.from({ length: count }, () => random.pick(WORDS)).join(" ");
  await withSession(path, (session) => {
    const { client } = session;
    client.pragma("synchronous = off");
    client.pragma("cache_size = -500000");
    const insert = client.prepare(`
      insert into runs (id, conversation, teammate, status, previous_run_id, created_at, completed_at, receipt,
        goal, summary, unsettled, owner, kind, unsupported, summary_clipped)
      values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, 'seed', 'task', '[]', 0)`);
    session.transaction("immediate", () => {
      for (let index = 0; index < runs; index++) {
        const at = START - (runs - index) * SECONDS_APART;
        insert.run(
          seededId(index),
          seededConversation(index),
          TEAMMATES[index % TEAMMATES.length],
          index % QUESTION_EVERY === 0 ? "needs_input" : "succeeded",
          index % QUESTION_EVERY === 1 ? seededId(index - 1) : null,
          at,
          at + 1,
          JSON.stringify({
            durationSeconds: random.int(0, 60_000) / 100,
            tokensInput: random.int(0, 100_000),
            tokensOutput: random.int(0, 10_000),
          }),
          words(4) + (index % 100 === 0 ? " kumquat" : ""),
          words(8) + (index % (runs / RARE_RUNS) === 0 ? " zeppelin fizzy" : ""),
        );
        if ((index + 1) % BATCH_RUNS === 0) indexBacklog(session, BATCH_RUNS);
      }
      client.exec(`insert into events (at, run_id, conversation, type)
        select created_at, id, conversation, 'created' from runs`);
    });
  });
  return path;
}
