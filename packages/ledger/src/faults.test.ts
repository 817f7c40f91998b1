import * as fs from "node:fs";
import { dirname, join } from "node:path";
import Database from "better-sqlite3";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { openLedger } from "./index.js";
import { draft, finish, ids, open, refusal, tempFolder, tempPath } from "./testing/fixtures.js";

async function ledgerWithRun() {
  const path = tempPath();
  const ledger = await open(path);
  await finish(ledger, "a", { result: "kept" });
  return { path, ledger };
}

function outsider(path: string) {
  const client = new Database(path);
  onTestFinished(() => void client.close());
  return client;
}

it("keeps its files and backups private to the user", async () => {
  const path = join(tempFolder(), "new", "ledger.db");
  const ledger = await open(path);
  await ledger.backup(`${path}.bak`);
  const modes = fs
    .readdirSync(dirname(path))
    .map((name) => fs.statSync(join(dirname(path), name)).mode & 0o777);
  expect(modes).toEqual(Array(5).fill(0o600));
  fs.chmodSync(`${path}.bak`, 0o644);
  await open(`${path}.bak`);
  expect(fs.statSync(`${path}.bak`).mode & 0o777).toBe(0o600);
});

it("passes on an error from `decide` as it is", async () => {
  const { ledger } = await ledgerWithRun();
  const error = Object.assign(new Error("mine"), { code: "ENOENT" });
  await expect(
    ledger.update("a", () => {
      throw error;
    }),
  ).rejects.toBe(error);
});

describe("a ledger that goes away while open", () => {
  it("is missing until it is moved back, and is whole meanwhile", async () => {
    const { path, ledger } = await ledgerWithRun();
    fs.renameSync(path, `${path}.away`);
    await expect(ledger.create([draft("b")])).rejects.toMatchObject(refusal("ledger_missing", path));
    await expect(ledger.get("a")).rejects.toMatchObject(refusal("ledger_missing", path));
    expect(fs.readdirSync(dirname(path)).sort()).toEqual(["ledger.db-lock", "ledger.db.away"]);
    fs.renameSync(`${path}.away`, path);
    await ledger.create([draft("c")]);
    expect(await ids(ledger.list())).toEqual(["c", "a"]);
  });

  it.each([
    ["file", (path) => fs.rmSync(path)],
    ["folder", (path) => fs.rmSync(dirname(path), { recursive: true })],
    ["content", (path) => fs.truncateSync(path)],
  ])("without its %s, carries on in a new one", async (_name, remove) => {
    const { path, ledger } = await ledgerWithRun();
    remove(path);
    await expect(ledger.create([draft("b")])).rejects.toMatchObject(refusal("ledger_missing", path));
    await (await open(path)).create([draft("c")]);
    await ledger.create([draft("d")]);
    expect([await ids(ledger.list()), await ledger.verify()]).toEqual([["d", "c"], []]);
  });

  it.each([
    ["moved", fs.renameSync],
    ["copied", fs.copyFileSync],
  ])("carries on in a backup that is %s over it, without the old log", async (_name, put) => {
    const { path, ledger } = await ledgerWithRun();
    await ledger.backup(`${path}.bak`);
    await finish(ledger, "later");
    put(`${path}.bak`, path);
    await ledger.create([draft("b")]);
    await ledger.close();
    const reopened = await open(path);
    expect([await ids(reopened.list()), await reopened.verify()]).toEqual([["b", "a"], []]);
  });

  it("carries on in another ledger that is moved over it", async () => {
    const [{ path, ledger }, other] = [await ledgerWithRun(), await ledgerWithRun()];
    await finish(other.ledger, "theirs");
    await other.ledger.close();
    fs.renameSync(other.path, path);
    expect([await ids(ledger.list()), await ledger.verify()]).toEqual([["theirs", "a"], []]);
  });

  it("does not acknowledge a write during which it went", async () => {
    const { path, ledger } = await ledgerWithRun();
    const update = ledger.update("a", () => {
      fs.rmSync(path);
      return { details: { readAt: 1 } };
    });
    await expect(update).rejects.toMatchObject(refusal("ledger_missing", path));
  });

  it.each(["-wal", "-shm"])("loses nothing when only its %s file is deleted", async (suffix) => {
    const { path, ledger } = await ledgerWithRun();
    fs.rmSync(path + suffix);
    await finish(ledger, "b");
    await ledger.close();
    expect(await ids((await open(path)).list())).toEqual(["b", "a"]);
  });
});

describe("a damaged ledger", () => {
  const garbage = Buffer.alloc(8192, "garbage");

  it("is left as it is, and works again once repaired", async () => {
    const { path, ledger } = await ledgerWithRun();
    const sound = fs.readFileSync(path);
    fs.writeFileSync(path, garbage);
    await expect(ledger.create([draft("b")])).rejects.toMatchObject(refusal("ledger_damaged", path));
    await expect(openLedger(path)).rejects.toMatchObject(refusal("ledger_damaged", path));
    expect(await ledger.verify()).toEqual([expect.stringContaining("not a database")]);
    expect(fs.readFileSync(path).equals(garbage)).toBe(true);
    fs.writeFileSync(path, sound);
    expect(await ledger.result("a")).toEqual({ text: "kept", truncated: false });
  });

  it("is found by verify, a read and a backup when only inner pages are bad", async () => {
    const { path, ledger: first } = await ledgerWithRun();
    await finish(first, "long", { result: "x".repeat(100_000) });
    await first.close();
    const ledger = await open(path);
    expect(await ledger.verify()).toEqual([]);
    const bytes = fs.readFileSync(path);
    fs.writeFileSync(path, bytes.fill(0xff, bytes.length - 40_960));
    expect(await ledger.verify()).not.toEqual([]);
    await expect(ledger.result("long")).rejects.toMatchObject(refusal("ledger_damaged", path));
    await expect(ledger.backup(`${path}.bak`)).rejects.toMatchObject(refusal("ledger_damaged", path));
    expect(fs.readdirSync(dirname(path)).filter((name) => name.includes(".bak"))).toEqual([]);
    expect(fs.readFileSync(path).equals(bytes)).toBe(true);
  });

  it("may be another program's database, which is left as it is", async () => {
    const path = tempPath();
    outsider(path).exec("create table notes (text)");
    const bytes = fs.readFileSync(path);
    await expect(openLedger(path)).rejects.toMatchObject(refusal("ledger_damaged", path));
    expect(fs.readFileSync(path).equals(bytes)).toBe(true);
  });
});

it("refuses a ledger that a newer release migrates, even while open", async () => {
  const { path, ledger } = await ledgerWithRun();
  const newer = outsider(path);
  const version = newer.pragma("user_version", { simple: true });
  newer.pragma(`user_version = ${version + 1}`);
  await expect(ledger.create([draft("b")])).rejects.toMatchObject(refusal("ledger_too_new", path));
  await expect(ledger.get("a")).rejects.toMatchObject(refusal("ledger_too_new", path));
  await expect(openLedger(path)).rejects.toMatchObject(refusal("ledger_too_new", path));
  newer.pragma(`user_version = ${version}`);
  expect(await ids(ledger.list())).toEqual(["a"]);
});

it("reports that it is full, keeps the run, and takes the result once there is room", async () => {
  const pragma = vi.spyOn(Database.prototype, "pragma");
  const { path, ledger } = await ledgerWithRun();
  const client = pragma.mock.contexts.at(-1);
  pragma.mockRestore();
  await ledger.create([draft("b")]);
  // The limit gives SQLite's own error for a full disk, and goes with the connection.
  client.pragma("max_page_count = 1");
  const end = () =>
    ledger.update("b", () => ({ ending: { status: "succeeded", result: "x".repeat(50_000) } }));
  await expect(end()).rejects.toMatchObject(refusal("ledger_full", path));
  expect(await ledger.get("b")).toMatchObject({ status: "running" });
  expect(await end()).toMatchObject({ status: "succeeded", summaryChars: 50_000 });
});

it("backs up to a new file only, and says when it cannot", async () => {
  const { path, ledger } = await ledgerWithRun();
  const file = `${path}.bak`;
  await ledger.backup(file);
  await finish(ledger, "b");
  for (const target of [file, path, join(dirname(path), "no-folder", "x.db")]) {
    await expect(ledger.backup(target)).rejects.toMatchObject(refusal("backup_failed", target));
  }
  expect(await ids((await open(file)).list())).toEqual(["a"]);
});
