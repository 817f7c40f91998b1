import { cpSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { expect, it } from "vitest";
import { draft, ids, open, tempPath } from "../src/testing/fixtures.js";

const FROZEN = join(import.meta.dirname, "../../team/test/fixtures/first-release/ledger.db");

it("keeps the order and the search of the first release's ledger, and adds to its end", async () => {
  const path = tempPath();
  cpSync(FROZEN, path);
  const old = new Database(path);
  const stored = old
    .prepare("select id, summary, filed from runs order by created_at desc, position desc")
    .all();
  old.close();
  const kept = stored.filter(({ summary }) => summary?.toLowerCase().includes("kept."));
  expect(kept.some(({ filed }) => filed)).toBe(true);

  const ledger = await open(path, { now: 1 });
  await ledger.create([draft("new", { goal: "Kept.", key: "k" })], { lease: await ledger.takeLease("me") });
  expect(await ids(ledger.list())).toEqual(["new", ...stored.map(({ id }) => id)]);
  expect(await ids(ledger.list({ search: "kept.", limit: 100 }))).toEqual([
    "new",
    ...kept.map(({ id }) => id),
  ]);
  expect(await ledger.stats()).toEqual(await ledger.stats({ since: 0 }));
  await ledger.prune(Infinity);
  expect([await ids(ledger.list({ search: "kept." })), await ledger.verify()]).toEqual([["new"], []]);
});
