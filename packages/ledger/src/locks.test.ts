import * as fs from "node:fs";
import Database from "better-sqlite3";
import { expect, it, onTestFinished, vi } from "vitest";
import { draft, finish, ids, open, refusal, tempPath } from "./testing/fixtures.js";

function lock(path, sql = "begin immediate") {
  const holder = new Database(path).exec(sql);
  onTestFinished(() => void holder.close());
  return holder;
}

/** Only a free event loop can end this lock. */
function lockUntilTimer(path, sql?) {
  const holder = lock(path, sql);
  setTimeout(() => holder.close(), 30);
  return holder;
}

it("lets timers and reads through while four writes wait, and then writes them in order", async () => {
  const path = tempPath();
  const ledger = await open(path);
  const holder = lockUntilTimer(path);
  const writes = ["a", "b", "c", "d"].map((id) => ledger.create([draft(id)]));
  expect([await ledger.count(), await (await open(path)).count(), holder.open]).toEqual([0, 0, true]);
  await writes[0];
  await ledger.create([draft("e")]);
  expect(await ids(ledger.list({ order: "oldest" }))).toEqual(["a", "b", "c", "d", "e"]);
});

it("lets other work in between the writes that waited", async () => {
  const path = tempPath();
  const ledger = await open(path);
  lockUntilTimer(path);
  const writes = ["a", "b", "c", "d"].map((id) => ledger.create([draft(id)]));
  await writes[0];
  await new Promise((resolve) => setImmediate(resolve));
  expect(await ledger.count()).toBeLessThan(4);
  await Promise.all(writes);
});

it("gives up on each write 5 seconds after it was made, and writes once the lock is gone", async () => {
  const path = tempPath();
  const ledger = await open(path);
  const holder = lock(path);
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const early = ["a", "b", "c"].map((id) => ledger.create([draft(id)]).catch((error) => error));
  now = 1;
  const late = ledger.create([draft("d")]);
  now = 5000;
  expect(await Promise.all(early)).toMatchObject(Array(3).fill(refusal("ledger_busy", path)));
  setTimeout(() => holder.close(), 30);
  await late;
  expect(await ids(ledger.list())).toEqual(["d"]);
});

it.each([
  ["the file", "", "begin exclusive"],
  ["its migration", "", "pragma journal_mode = wal; begin immediate"],
  ["its log", "-lock", "begin exclusive"],
])("opens a ledger once the lock on %s is gone", async (_name, suffix, sql) => {
  const path = tempPath();
  const holder = lockUntilTimer(path + suffix, sql);
  const ledger = await open(path);
  expect([holder.open, await ledger.count()]).toEqual([false, 0]);
});

it("closes after the writes that were waiting", async () => {
  const path = tempPath();
  const ledger = await open(path);
  lockUntilTimer(path);
  await Promise.all([ledger.create([draft("a")]), ledger.close()]);
  expect(fs.existsSync(`${path}-wal`)).toBe(false);
  expect(await ids((await open(path)).list())).toEqual(["a"]);
});

it("waits to make a moved file whole before it closes", async () => {
  const path = tempPath();
  const ledger = await open(path);
  await finish(ledger, "a");
  lockUntilTimer(path);
  fs.renameSync(path, `${path}.away`);
  await ledger.close();
  expect(await ids((await open(`${path}.away`)).list())).toEqual(["a"]);
});
