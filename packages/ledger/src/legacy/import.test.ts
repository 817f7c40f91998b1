import * as fs from "node:fs";
import { dirname, join } from "node:path";
import Database from "better-sqlite3";
import { expect, it, onTestFinished, vi } from "vitest";
import { finish, ids, open, refusal, tempFolder, tempPath } from "../testing/fixtures.js";

const add = (...columns: string[]) => columns.map((column) => `alter table runs add ${column};`).join("");
const tokens = ["input", "output", "cache_read", "cache_write", "reasoning"].map(
  (name) => `tokens_${name} integer`,
);

const RELEASES = {
  "0.1.0": `create table meta (key text primary key, value text); insert into meta values ('schema_version', '1');
    create table runs (run_id text primary key, teammate text not null, owner_session_id text not null,
      goal text not null, status text not null, subagent_id text, handle_json text, provider text, model text,
      requested_route text, requested_effort text, unsupported text, instance_id text not null,
      pid integer not null, kanban_task text, kanban_claim text, kanban_outcome text, created_at real not null,
      completed_at real, summary text, error text, result_hash text);`,
  "0.1.2": add("stop_requested_at real", "stop_reason text"),
  "0.1.4": add("api_calls integer", "duration_seconds real"),
  "0.2.0": add("parent_session_key text", "notified_at real"),
  "0.2.1": add("summary_chars integer", "summary_clipped integer", "role_hash text", ...tokens),
  "1.4.0": `create table run_results (run_id text primary key references runs, text text not null,
    chars integer not null, truncated integer not null);`,
  "1.6.0": add("kanban_board text"),
};

const NO_SUCH_PID = 2 ** 30;

function oldLedger(release = "1.6.0") {
  const path = join(tempFolder(), "data.db");
  const client = new Database(path);
  onTestFinished(() => void client.close());
  client.pragma("journal_mode = wal");
  for (const step of Object.values(RELEASES).slice(0, Object.keys(RELEASES).indexOf(release) + 1))
    client.exec(step);
  const insert = (run_id: string, fields = {}) => {
    const required = {
      teammate: "scout",
      owner_session_id: "s1",
      goal: "Look",
      instance_id: "i",
      created_at: 10,
    };
    const row = { run_id, ...required, status: "succeeded", pid: NO_SUCH_PID, ...fields };
    const names = Object.keys(row);
    client.prepare(`insert into runs (${names}) values (${names.map((name) => `@${name}`)})`).run(row);
  };
  return { path, client, insert };
}

function filesBeside(path: string) {
  return fs
    .readdirSync(dirname(path))
    .map((name) => [name, fs.readFileSync(join(dirname(path), name), "base64")]);
}

it.each(Object.keys(RELEASES))("imports the layout of release %s", async (release) => {
  const old = oldLedger(release);
  old.insert("a", { summary: "Found 😀", completed_at: 12, unsupported: '["route"]', kanban_task: "t1" });
  old.insert("b", { summary: "x".repeat(8000), unsupported: "[garbled" });
  old.insert("c", { summary: "x".repeat(9000) });
  const ledger = await open();
  expect(await ledger.importLegacy(old.path)).toEqual({ imported: 3 });
  expect(await ledger.list({ conversation: "s1", order: "oldest" })).toMatchObject([
    {
      id: "a",
      kind: "task",
      owner: "legacy",
      state: null,
      cardId: "t1",
      unsupported: ["route"],
      summaryChars: 7,
    },
    { id: "b", summaryClipped: true, unsupported: [] },
    { id: "c", summaryClipped: true, summary: "x".repeat(8000) },
  ]);
  expect(await ledger.result("a")).toEqual({ text: "Found 😀", truncated: false });
  expect(await ledger.result("c")).toEqual({ text: "x".repeat(9000), truncated: false });
});

it("brings whole results and receipts, but never the handle", async () => {
  const old = oldLedger();
  const usage = { api_calls: 3, duration_seconds: 1.5, tokens_input: 40, tokens_output: -1 };
  const summary = { summary: "x".repeat(8000), summary_chars: 300_000, summary_clipped: 1 };
  old.insert("a", { ...usage, ...summary, handle_json: "hush-hush", kanban_board: "ops" });
  old.client.prepare("insert into run_results values ('a', ?, 262144, 1)").run("x".repeat(262_144));
  const path = tempPath();
  const ledger = await open(path);
  await ledger.importLegacy(old.path);
  expect(await ledger.get("a")).toMatchObject({
    board: "ops",
    summaryChars: 300_000,
    receipt: { apiCalls: 3, durationSeconds: 1.5, tokensInput: 40, tokensOutput: null },
  });
  expect(await ledger.result("a")).toEqual({ text: "x".repeat(262_144), truncated: true });
  await ledger.close();
  expect(fs.readFileSync(path).includes("hush-hush")).toBe(false);
});

it.each(["open, with rows in its log", "closed"])(
  "leaves the old ledger's folder as it was: %s",
  async (state) => {
    const old = oldLedger();
    old.insert("a");
    if (state === "closed") old.client.close();
    const before = filesBeside(old.path);
    expect(await (await open()).importLegacy(old.path)).toEqual({ imported: 1 });
    expect(filesBeside(old.path)).toEqual(before);
  },
);

it("adds only new runs when repeated: none that is present, and none that was pruned", async () => {
  const old = oldLedger();
  old.insert("pruned");
  old.insert("mine", { summary: "theirs" });
  const ledger = await open();
  await finish(ledger, "mine", { result: "ours" });
  expect([await ledger.importLegacy(old.path), await ledger.prune(50)]).toEqual([{ imported: 1 }, 1]);
  old.insert("added");
  expect(await ledger.importLegacy(old.path)).toEqual({ imported: 1 });
  expect(await ledger.list()).toMatchObject([{ id: "mine", summary: "ours" }, { id: "added" }]);
});

it("does not open an old ledger that has not changed", async () => {
  const old = oldLedger();
  old.insert("a");
  const ledger = await open();
  const pragma = vi.spyOn(Database.prototype, "pragma");
  onTestFinished(() => pragma.mockRestore());
  await ledger.importLegacy(old.path);
  expect(await ledger.importLegacy(old.path)).toEqual({ imported: 0 });
  expect(pragma.mock.calls.map(([source]) => source)).toEqual(["integrity_check(1)"]);
});

it("interrupts running rows, but waits up to a day for one whose process lives", async () => {
  const old = oldLedger();
  old.insert("dead", { status: "running" });
  for (const id of ["finishes", "hangs"]) old.insert(id, { status: "running", pid: process.pid });
  const clock = { now: 100 };
  const ledger = await open(":memory:", clock);
  await ledger.importLegacy(old.path);
  expect(await ledger.list()).toMatchObject([
    { id: "dead", status: "interrupted", error: expect.stringContaining("still running") },
  ]);
  old.client.exec("update runs set status = 'succeeded' where run_id = 'finishes'");
  await ledger.importLegacy(old.path);
  expect(await ids(ledger.list({ statuses: ["succeeded"] }))).toEqual(["finishes"]);
  clock.now += 86_400;
  await ledger.importLegacy(old.path);
  expect(await ids(ledger.list({ statuses: ["interrupted"] }))).toEqual(["hangs", "dead"]);
  expect(await ledger.busyOwners()).toEqual([]);
});

it("imports nothing from a missing or empty file", async () => {
  const [path, ledger] = [tempPath(), await open()];
  expect([await ledger.importLegacy(path), fs.existsSync(path)]).toEqual([{ imported: 0 }, false]);
  fs.writeFileSync(path, "");
  expect(await ledger.importLegacy(path)).toEqual({ imported: 0 });
});

it.each([
  ["garbage", (path) => fs.writeFileSync(path, "not a database at all")],
  ["cut short", (path) => fs.truncateSync(path, 10_000)],
  ["without its table", (path) => new Database(path).exec("alter table runs rename to other").close()],
  [
    "bad in its last row",
    (path) => new Database(path).exec("update runs set created_at = 'x' where run_id = 'b'").close(),
  ],
])("changes nothing when the old ledger is %s, and imports it once repaired", async (_name, damage) => {
  const old = oldLedger();
  old.insert("a");
  old.insert("b");
  old.client.close();
  const sound = fs.readFileSync(old.path);
  damage(old.path);
  const ledger = await open(tempPath());
  await expect(ledger.importLegacy(old.path)).rejects.toMatchObject(refusal("legacy_damaged", old.path));
  expect(await ledger.count()).toBe(0);
  fs.writeFileSync(old.path, sound);
  expect(await ledger.importLegacy(old.path)).toEqual({ imported: 2 });
});

it("counts and finds imported runs, which are older than those already there", async () => {
  const old = oldLedger();
  old.client.pragma("synchronous = off");
  for (let index = 0; index < 100; index++)
    old.insert(`old${index}`, { created_at: index * 1000, duration_seconds: index, tokens_input: 2 });
  const ledger = await open(":memory:", { now: 1e9 });
  await finish(ledger, "new");
  await ledger.importLegacy(old.path);
  expect(await ledger.stats()).toMatchObject([
    { runs: 101, medianDurationSeconds: 49.5, tokensInput: 200, lastRunAt: 1e9 },
  ]);
  expect(await ids(ledger.list({ search: "LOOK", limit: 3 }))).toEqual(["new", "old99", "old98"]);
});

it("counts imported calls and tokens as spending of unknown cost, once", async () => {
  const old = oldLedger();
  old.insert("a", { model: "m", api_calls: 3, tokens_input: 50, tokens_cache_read: 900 });
  old.insert("b", { model: "m", tokens_output: 7 });
  old.insert("c");
  const ledger = await open();
  await ledger.importLegacy(old.path);
  await ledger.prune(Infinity);
  old.insert("d");
  expect(await ledger.importLegacy(old.path)).toEqual({ imported: 1 });
  expect(await ledger.spending({ by: ["model"] })).toMatchObject([
    {
      model: "m",
      calls: 4,
      unpricedCalls: 4,
      usd: 0,
      tokensInput: 50,
      tokensOutput: 7,
      tokensCacheRead: 900,
    },
  ]);
});

it("searches the whole of each imported result, also of the one that fills a batch of the index", async () => {
  const old = oldLedger();
  for (let index = 0; index < 40; index++)
    old.insert(`r${index}`, { summary: `${"x".repeat(8000)} Zeppelin` });
  const ledger = await open();
  await ledger.importLegacy(old.path);
  expect(await ledger.count({ search: "zeppelin" })).toBe(40);
});
