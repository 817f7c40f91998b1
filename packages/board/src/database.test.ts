import { fork } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { afterEach, beforeEach, expect, onTestFinished, test } from "vitest";
import { openBoard } from "./index.js";

const card = { board: "default", title: "Research", body: "", assignee: "scout", parents: [] };
let folder: string;
let path: string;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "board-"));
  path = join(folder, "board.db");
});
afterEach(() => rmSync(folder, { recursive: true }));

test("cards outlive the process, in private WAL files", async () => {
  const first = await openBoard(path);
  const id = await first.createCard(card);
  const modes = readdirSync(folder).map((name) => [name, statSync(join(folder, name)).mode & 0o777]);
  expect(Object.fromEntries(modes)).toEqual({
    "board.db": 0o600,
    "board.db-shm": 0o600,
    "board.db-wal": 0o600,
  });
  await first.close();
  await expect(first.createCard(card)).rejects.toThrow("not open");

  const second = await openBoard(path);
  expect(await second.getCard({ board: "default", id })).toMatchObject({ title: "Research" });
  await second.close();
});

test("boards in memory share nothing", async () => {
  for (let opened = 0; opened < 3; opened++) {
    const board = await openBoard(":memory:");
    await board.createCard(card);
    expect(await board.listOpenCards("default", "scout")).toHaveLength(1);
  }
});

function runSql(statement: string) {
  const sqlite = new Sqlite(path);
  sqlite.exec(statement);
  sqlite.close();
}

test.each([
  [
    "a newer release's file",
    "newer_release",
    async () => {
      await (await openBoard(path)).close();
      runSql("pragma user_version = 999");
    },
  ],
  ["another program's database", "not_a_board", () => runSql("create table notes (text)")],
  ["a file that is no database", "not_a_board", () => writeFileSync(path, "shopping list\n".repeat(50))],
])("%s is refused and left as it was", async (_name, code, prepare) => {
  await prepare();
  const before = readFileSync(path);
  await expect(openBoard(path)).rejects.toMatchObject({ code, message: expect.stringContaining(path) });
  expect(readFileSync(path).equals(before)).toBe(true);
});

/** Only a free event loop can end this lock. */
function lockUntilTimer(statement: string) {
  const holder = new Sqlite(path).exec(statement);
  setTimeout(() => holder.close(), 30);
  return holder;
}

test("timers and reads go on while four writes wait for a lock, and closing comes after them", async () => {
  const board = await openBoard(path);
  const holder = lockUntilTimer("begin immediate");
  const writes = ["a", "b", "c", "d"].map((title) => board.createCard({ ...card, title }));
  expect([await board.listOpenCards("default", "scout"), holder.open]).toEqual([[], true]);
  await Promise.all([...writes, board.close()]);
  const reopened = await openBoard(path);
  const titles = (await reopened.listOpenCards("default", "scout")).map(({ title }) => title);
  expect(titles).toEqual(["d", "c", "b", "a"]);
  await reopened.close();
});

test.each(["begin exclusive", "begin immediate", "begin; select * from sqlite_schema"])(
  "a new file opens once another's %s has ended",
  async (statement) => {
    const holder = lockUntilTimer(statement);
    const board = await openBoard(path);
    expect([holder.open, await board.findBoard("default")]).toEqual([false, "default"]);
    await board.close();
  },
);

test("the first release's board keeps its cards in order, and adds to them", async () => {
  cpSync(join(import.meta.dirname, "../../team/test/fixtures/first-release/board.db"), path);
  const old = new Sqlite(path);
  const open = "status not in ('done', 'archived')";
  const stored = old.prepare(`select id from cards where ${open} order by seq desc`).pluck().all();
  old.close();
  expect(stored.length).toBeGreaterThan(1);
  const board = await openBoard(path);
  const added = await board.createCard({ ...card, assignee: "teammates" });
  expect((await board.listOpenCards("default", "teammates")).map(({ id }) => id)).toEqual([added, ...stored]);
  await board.close();
});

test("processes that open a new file at once get one card, and one of them claims it", async () => {
  const execArgv = ["--import", "tsx", "--conditions", "@hermes-teammates/source"];
  const racers = [1, 2, 3].map(() => fork(new URL("./testing/racer.ts", import.meta.url), { execArgv }));
  onTestFinished(() => {
    for (const racer of racers) racer.kill();
  });
  const replies = () => Promise.all(racers.map(async (racer) => (await once(racer, "message"))[0]));
  await replies();

  for (let round = 0; round < 20; round++) {
    for (const racer of racers) racer.send(join(folder, "new", `${round}.db`));
    const results = await replies();
    expect(new Set(results.map((result) => result.id)).size).toBe(1);
    expect(results.filter((result) => result.won)).toHaveLength(1);
  }
});
