import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { openLedger, type Run } from "@hermes-teammates/ledger";
import { PYTHON } from "./builds.js";
import type { Home } from "./home.js";
import type { Json } from "./model-request.js";
import type { ProcessInfo } from "./program.js";

/** Relative to `HERMES_HOME`. */
export const DATA_FOLDER = "plugin-data/hermes-teammates";

const RUN_SQL = `
import json, sqlite3, sys
with sqlite3.connect(sys.argv[1]) as db:
    db.row_factory = sqlite3.Row
    results = [db.execute(statement).fetchall() for statement in sys.argv[2:]]
print(json.dumps([dict(row) for row in results[-1]]))
`;

/** Runs statements on a database in the home, and gives the last one's rows. Far quicker than a Hermes. */
export function sql(home: Home, file: string, ...statements: string[]): Json[] {
  const args = ["-c", RUN_SQL, join(home.path, file), ...statements];
  return JSON.parse(execFileSync(PYTHON, args, { encoding: "utf8" }));
}

/** The status of each card on the default board, by id. Looking does not count as a use of the plugin. */
export function cardsOf(home: Home): Record<string, string> {
  const rows = sql(home, "kanban.db", "select id, status from tasks order by rowid");
  return Object.fromEntries(rows.map(({ id, status }) => [id, status]));
}

/** Every run in the ledger, oldest first. Nor does this count as a use. */
export async function runsOf(home: Home, file = join(DATA_FOLDER, "ledger.db")): Promise<Run[]> {
  const ledger = await openLedger(join(home.path, file));
  try {
    return await ledger.list({ order: "oldest" });
  } finally {
    await ledger.close();
  }
}

/** A run's steps, oldest first. */
export async function stepsOf(home: Home, runId: string): Promise<Json[]> {
  const ledger = await openLedger(join(home.path, DATA_FOLDER, "ledger.db"));
  try {
    return (await ledger.steps(runId, { limit: 1000 })).map(({ value }) => value);
  } finally {
    await ledger.close();
  }
}

/** The pid of the sidecar that this Hermes started, if it runs. */
export function sidecarOf(hermes: { descendants(): ProcessInfo[] }): number {
  const sidecar = hermes.descendants().find(({ command }) => command.includes("main.js serve"));
  if (!sidecar) throw new Error("No sidecar is running.");
  return sidecar.pid;
}

/** A ledger as the Python plugin's first release wrote it, with one run of `scout` in `conversation`. */
export function writeOldLedger(home: Home, conversation: string, summary: string): void {
  mkdirSync(join(home.path, DATA_FOLDER), { recursive: true });
  sql(
    home,
    join(DATA_FOLDER, "data.db"),
    "create table meta (key text primary key, value text)",
    `create table runs (run_id text primary key, teammate text, owner_session_id text, goal text, status text,
      subagent_id text, handle_json text, provider text, model text, requested_route text, requested_effort text,
      unsupported text, instance_id text, pid integer, kanban_task text, kanban_claim text, kanban_outcome text,
      created_at real, completed_at real, summary text, error text, result_hash text)`,
    `insert into runs (run_id, teammate, owner_session_id, goal, status, instance_id, pid, created_at,
      completed_at, summary)
      values ('tm_0123456789ab', 'scout', '${conversation}', 'An old goal', 'succeeded', 'old', 1, 10, 12, '${summary}')`,
  );
}
