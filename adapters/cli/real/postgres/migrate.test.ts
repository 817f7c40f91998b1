import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { openBoard } from "@hermes-teammates/board";
import { openLedger } from "@hermes-teammates/ledger";
import { expect, onTestFinished, test, vi } from "vitest";
import { emptyDatabase, open } from "../../../postgres/real/database.js";
import { PASSWORD, query } from "../../../postgres/scripts/server.js";
import { copyFromSqlite } from "../../../postgres/src/index.js";
import { projectWithDatabase, SETTING } from "./team.js";

const FIRST_RELEASE = new URL("../../../../packages/team/test/fixtures/first-release", import.meta.url);
const pg = createRequire(new URL("../../../postgres/package.json", import.meta.url))("pg");
const MIGRATE = ["migrate", "--to", "TEAM_DB"];

async function oldTeam() {
  const made = await projectWithDatabase();
  const records = join(made.folder, ".teammates");
  cpSync(FIRST_RELEASE, records, { recursive: true });
  const paths = { ledger: join(records, "ledger.db"), board: join(records, "board.db") };
  const useDatabase = () =>
    made.write("teammates.yaml", { endpoint: made.endpoint, teammates: { scout: {} }, ...SETTING });
  return { ...made, paths, useDatabase };
}

async function openSqlite(paths) {
  const [ledger, board] = [await openLedger(paths.ledger), await openBoard(paths.board)];
  onTestFinished(() => board.close().then(ledger.close));
  return { ledger, board };
}

/** All that the public methods tell. */
async function contents({ ledger, board }, adapt = (run) => run) {
  const runs = [];
  for (const run of await ledger.list({ limit: 1000 }))
    runs.push({
      run: adapt(run),
      result: await ledger.result(run.id),
      documents: await Promise.all(
        ["order", "context", "transcript"].map((name) => ledger.document(run.id, name)),
      ),
      steps: await ledger.steps(run.id),
      effects: await ledger.pendingEffects(run.id),
      cost: await ledger.costOfJob(run.id),
      card: run.cardId && (await board.getCard({ board: run.board, id: run.cardId })),
      found: (await ledger.list({ search: run.summary?.slice(0, 20) || run.goal })).map(({ id }) => id),
    });
  const methods = ["stats", "spending", "openChains", "lessons", "pinned", "lastSequence", "busyOwners"];
  const whole = Object.fromEntries(
    await Promise.all(methods.map(async (name) => [name, await ledger[name]()])),
  );
  return {
    runs,
    ...whole,
    busyOwners: whole.busyOwners.toSorted(),
    events: await ledger.events(0, 10_000),
    notes: await ledger.openEntries("note"),
    actions: await ledger.openActions(0),
    cards: await board.listOpenCards("default", "teammates"),
  };
}

/** Holds the copy up at its last table, until the returned function is called. */
async function holdUp(url) {
  await (await open(url)).close();
  const client = new pg.Client(url);
  await client.connect();
  onTestFinished(() => client.end());
  await client.query(`select pg_advisory_lock(1);
    create function wait() returns trigger language plpgsql as 'begin perform pg_advisory_xact_lock(1); return null; end';
    create trigger wait after insert on teammates.attempts execute function wait()`);
  const waiting =
    "select from pg_stat_activity where datname = current_database() and wait_event = 'advisory'";
  return {
    reached: () => vi.waitUntil(async () => (await query(url, waiting)).length > 0, 60_000),
    release: () => client.query("select pg_advisory_unlock(1)"),
  };
}

const countRuns = async (url) => await (await open(url)).ledger.count();

test("the first release's files are copied as they are, and stay untouched", async () => {
  const { cli, paths, url, useDatabase } = await oldTeam();
  const bytes = () => Object.values(paths).map((path) => readFileSync(path).toString("base64"));
  const before = bytes();
  useDatabase();
  vi.stubEnv("TEAMMATES_MACHINE", "old-laptop");
  expect(await cli(...MIGRATE)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("names this database already"),
  });
  expect(bytes()).toEqual(before);

  const here = (run) => ({ ...run, state: run.state && { ...run.state, machine: "old-laptop" } });
  const original = await contents(await openSqlite(paths), here);
  expect(original.runs.filter(({ card }) => card).length).toBeGreaterThan(3);
  expect(await contents(await open(url))).toEqual(original);
  expect(await cli(...MIGRATE)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("already holds a team"),
  });
});

test("the commands show the same after a migration, work goes on, and pg_dump's copy restores", async () => {
  const { cli, paths, url, useDatabase, write, folder } = await oldTeam();
  const json = async (...argv) => JSON.parse((await cli(...argv, "--json")).stdout);
  const { cards } = await json(
    "chain",
    write("plan.yaml", { steps: [{ teammate: "scout", title: "Straße 🧭" }] }),
  );
  const id = cards[0].run.run_id;
  const sqlite = await openSqlite(paths);
  // The chain's team could not tell whether the fixture's last owner lives, and gave it a lease to run out.
  await sqlite.ledger.revokeLease("frozen");
  for (const key of ["b", "a"])
    await sqlite.ledger.updateEntry("note", key, () => ({ value: ['"\\\0', key], closed: false }));
  const lesson = { teammate: "scout", text: "NULL" };
  await sqlite.ledger.addLesson(lesson);
  await sqlite.ledger.addLesson({ ...lesson, text: "Forget this" });
  const named = async ({ ledger }, wanted) => (await ledger.lessons()).find(({ text }) => text === wanted);
  const forgotten = await named(sqlite, "Forget this");
  await sqlite.ledger.forgetLessons([forgotten.id]);
  const shown = async () => {
    const texts = [];
    for (const argv of [["runs", "--json"], ["show", id], ["show", id, "--steps"], ["stats"], ["export"]]) {
      const { code, stdout, stderr } = await cli(...argv);
      expect(code, stderr).toBe(0);
      texts.push(stdout.replace(/,\s*"machine": ?"[^"]+"/g, "").replace(/\d+s ago|just now/g, ""));
    }
    return texts;
  };
  const before = await shown();
  const withoutState = (run) => ({ ...run, state: null });
  const original = await contents(sqlite, withoutState);

  const { stdout, stderr } = await cli(...MIGRATE);
  expect(stdout, stderr).toContain(`  runs: ${original.runs.length}\n`);
  expect(stdout).toContain("  database_url_env: TEAM_DB\n");
  useDatabase();
  const copy = await open(url);
  expect(await contents(copy, withoutState)).toEqual(original);
  expect(await shown()).toEqual(before);

  expect(await cli("request-changes", id, "Again")).toMatchObject({ code: 3, stdout: "Done.\n" });
  const [rework] = await copy.ledger.list({ limit: 1 });
  expect(rework).toMatchObject({ previousRunId: id, status: "succeeded" });
  expect(await cli("approve", rework.id)).toMatchObject({ code: 0 });
  expect((await copy.board.getCard({ board: rework.board, id: rework.cardId })).status).toBe("done");
  expect((await copy.ledger.events(original.lastSequence, 100)).map(({ runId }) => runId)).toContain(
    rework.id,
  );
  await copy.ledger.addLesson({ ...lesson, text: "New" });
  expect((await named(copy, "New")).id).toBeGreaterThan(forgotten.id);

  const backup = await cli("backup", "my team.dump");
  expect(backup.code).toBe(1);
  expect(backup.stderr).not.toContain(PASSWORD);
  const [line] = backup.stderr.match(/pg_dump .*/);
  execFileSync("sh", ["-c", line], { cwd: folder, env: { ...process.env, TEAM_DB: url } });
  const restored = await emptyDatabase();
  execFileSync("pg_restore", ["--no-owner", `--dbname=${restored}`, "my team.dump"], { cwd: folder });
  expect(await contents(await open(restored))).toEqual(await contents(copy));
});

test("a team that is being served is refused, and so is a wrong --to", async () => {
  const { cli, start, url } = await projectWithDatabase();
  expect((await cli(...MIGRATE)).stderr).toContain("There is no team to copy");
  expect((await cli("migrate", "--to", "NO_SUCH_DB")).stderr).toContain("NO_SUCH_DB, which is not set");
  expect(await cli("migrate", "--to", url)).toMatchObject({
    code: 2,
    stderr: expect.not.stringContaining(PASSWORD),
  });
  const { says, child, ended } = start("serve");
  await says(/The service is running/);
  expect(await cli(...MIGRATE)).toMatchObject({ code: 1, stderr: expect.stringContaining("A live process") });
  child.kill("SIGKILL");
  await ended;
  expect(await cli(...MIGRATE)).toMatchObject({ code: 0 });
});

test("a kill halfway leaves the database empty, so that it can be run again", async () => {
  const { cli, start, url } = await oldTeam();
  const { reached, release } = await holdUp(url);
  const { child, ended } = start(...MIGRATE);
  await reached();
  child.kill("SIGKILL");
  await ended.then(release);
  expect(await countRuns(url)).toBe(0);
  expect(await cli(...MIGRATE)).toMatchObject({ code: 0 });
});

test("nothing is kept if the original changes meanwhile, or a row does not arrive as it was", async () => {
  const { paths, url } = await oldTeam();
  const { board } = await openSqlite(paths);
  const { reached, release } = await holdUp(url);
  const copying = copyFromSqlite(paths, url);
  await reached();
  await board.createBoard("late");
  await Promise.all([release(), expect(copying).rejects.toThrow("changed during the copy")]);

  await query(
    url,
    `create function spoil() returns trigger language plpgsql as 'begin new.body = new.body || 1; return new; end';
    create trigger spoil before insert on teammates.cards for each row execute function spoil()`,
  );
  await expect(copyFromSqlite(paths, url)).rejects.toThrow("differs from the original in cards");
  expect(await countRuns(url)).toBe(0);
});
