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

it.each([1, 0])("searches the whole of an earlier result, whose `filed` is %i", async (filed) => {
  const path = tempPath();
  cpSync(FROZEN, path);
  const old = new Database(path);
  const long = old.prepare("select id, summary, filed from results join runs on id = run_id").get();
  expect([long.filed, long.summary.includes("END")]).toEqual([1, false]);
  if (!filed)
    old.exec("update runs set filed = 0; insert into search_index (search_index) values ('delete-all')");
  old.close();

  const ledger = await open(path);
  for (const search of ["😀 end", "strasse 😀"])
    expect(await ids(ledger.list({ search, limit: 5 }))).toEqual([long.id]);
  await ledger.prune(Infinity);
  expect([await ledger.count({ search: "😀 end" }), await ledger.verify()]).toEqual([0, []]);
});

it("counts earlier runs' calls and tokens as spending of unknown cost, once", async () => {
  const path = tempPath();
  cpSync(FROZEN, path);
  const old = new Database(path);
  old.exec(`update runs set receipt = json_set(receipt, '$.tokensCacheRead', 1000) where receipt ->> 'apiCalls' = 2;
    update runs set receipt = json_set(receipt, '$.tokensCacheWrite', 7) where teammate = 'typed'`);
  old.close();
  await (await open(path)).close();

  const ledger = await open(path);
  const spent = await ledger.spending({ by: ["teammate", "model"] });
  expect(spent).toMatchObject([
    {
      teammate: "scout",
      model: "scripted",
      calls: 8,
      unpricedCalls: 8,
      usd: 0,
      tokensInput: 3600,
      tokensCacheRead: 4000,
    },
    { teammate: "slow", calls: 3, unpricedCalls: 3, tokensInput: 150, tokensOutput: 0 },
    { teammate: "typed", calls: 1, unpricedCalls: 1, tokensCacheWrite: 7 },
  ]);
  expect(await ledger.stats()).toEqual(await ledger.stats({ since: 0 }));
  expect(await ledger.stats({ teammate: "scout" })).toMatchObject([{ tokensCacheRead: 4000 }]);
  await ledger.prune(Infinity);
  expect(await ledger.spending({ by: ["teammate", "model"] })).toEqual(spent);
});
