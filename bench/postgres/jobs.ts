import assert from "node:assert/strict";
import { openPostgres } from "@hermes-teammates/postgres";
import { readConfig } from "@hermes-teammates/team";
import { PgBoss } from "pg-boss";
import { query } from "../../adapters/postgres/scripts/server.js";

export type Kind = "team" | "bare, one at a time" | "bare, in batches";

export const PLACES = 16;
export const BARE_QUEUE = "bare";

/** What is put in a database before the workers start, and the SQL that counts how much of it is finished. */
export interface Jobs {
  add(url: string, count: number): Promise<void>;
  finished: string;
  check?(url: string, count: number): Promise<void>;
}

const cards: Jobs = {
  async add(url, count) {
    const { board, close } = await openPostgres(url);
    const assignee = readConfig({}, ".").settings.lane;
    for (let card = 0; card < count; card++)
      await board.createCard({
        board: "default",
        title: `@scout Look at ${card}`,
        body: "",
        assignee,
        parents: [],
      });
    await close();
  },
  finished: "select count(*)::int from teammates.cards where status = 'review'",
  async check(url, count) {
    const rows = await query(url, "select status, count(*)::int from teammates.runs group by status");
    assert.deepEqual(rows, [{ status: "succeeded", count }]);
  },
};

const bareJobs: Jobs = {
  async add(url, count) {
    const boss = await new PgBoss(url).start();
    await boss.createQueue(BARE_QUEUE);
    await boss.insert(
      BARE_QUEUE,
      Array.from({ length: count }, (_, job) => ({ data: { job } })),
    );
    await boss.stop();
  },
  finished: "select count(*)::int from pgboss.job where state = 'completed'",
};

export function jobsOf(kind: Kind): Jobs {
  return kind === "team" ? cards : bareJobs;
}
