import Database from "better-sqlite3";
import { expect, it } from "vitest";
import { findMatch } from "./index.js";
import { draft, finish, ids, open, tempPath } from "./testing/fixtures.js";

const LONG = `${"filler ".repeat(3000)}The Zeppelin landed. ${"more ".repeat(100)}`;

async function indexAll(ledger) {
  for (let index = 0; index < 40; index++) await finish(ledger, `other${index}`);
}

it("finds text beyond the summary, whatever spaces are around it, before and after indexing", async () => {
  const ledger = await open();
  await finish(ledger, "long", { result: LONG });
  for (const next of [indexAll, () => {}]) {
    for (const search of ["zeppelin", "  Zeppelin landed.\n", "z", "ze"])
      for (const narrow of [{}, { limit: 5 }, { conversation: "chat" }])
        expect(await ids(ledger.list({ search, ...narrow }))).toEqual(["long"]);
    expect(await ledger.count({ search: "zeppelin  landed" })).toBe(0);
    expect(await ledger.count({ search: "  " })).toBe(await ledger.count());
    await next(ledger);
  }
});

it("finds a run by its id or a telling part of it, beside the runs that mention it", async () => {
  const ledger = await open();
  await finish(ledger, "tm_4f09c2d1e7ab");
  await finish(ledger, "mention", {}, { goal: "Review tm_4f09c2d1e7ab" });
  await finish(ledger, "tm_000000000009");
  await indexAll(ledger);
  for (const search of [" tm_4f09c2d1e7ab ", "tm_4f0", "4F09C2", "c2d1e7ab"])
    for (const narrow of [{}, { limit: 2 }, { conversation: "chat" }])
      expect(await ids(ledger.list({ search, ...narrow }))).toEqual(["mention", "tm_4f09c2d1e7ab"]);
  expect(await ids(ledger.list({ search: "other7" }))).toEqual(["other7"]);
  for (const search of ["00009", "other"]) expect(await ledger.count({ search })).toBe(0);
  expect(await ledger.count({ search: "tm_000000000009", teammate: "nobody" })).toBe(0);
});

it("indexes long results a few at a time", async () => {
  const path = tempPath();
  const ledger = await open(path);
  const drafts = Array.from({ length: 32 }, (_, index) => draft(`r${index}`));
  for (const { id } of await ledger.create(drafts))
    await ledger.update(id, () => ({ ending: { status: "succeeded", result: `${"a".repeat(100_000)}z` } }));
  await ledger.create([draft("next")]);
  const client = new Database(path, { readonly: true });
  expect(client.prepare("select count(*) from search_index").pluck().get()).toBe(3);
  client.close();
  expect(await ledger.count({ search: "az" })).toBe(32);
});

const run = { id: "tm_4f09c2d1e7ab", goal: "Look around", summary: null, error: "It broke" };

it("says where a run matched", () => {
  expect(["d1e7ab", "AROUND ", "broke", "walrus", " "].map((search) => findMatch(search, run))).toEqual([
    { in: "id", passage: run.id },
    { in: "goal", passage: "Look around" },
    { in: "error", passage: "It broke" },
    null,
    null,
  ]);
});

it.each(["x", "ß", "ﬃ", "İ", "😀"])("cuts the passage around the hit, after many of %s", (letter) => {
  const result = `${letter.repeat(5000)} Straße ${letter.repeat(5000)}`;
  const { in: place, passage } = findMatch("STRASSE", { ...run, result });
  expect([place, passage.isWellFormed()]).toEqual(["result", true]);
  expect(passage).toMatch(new RegExp(`^…${letter}{25,60} Straße ${letter}{60,140}…$`, "u"));
});

it("masks a text before it cuts the passage", () => {
  const secret = `sk-${"7".repeat(300)}`;
  const mask = (text) => text.replaceAll(secret, "[secret]");
  const leaky = { ...run, result: `${secret} needle ${secret}` };
  for (const search of ["needle", "sk-777"])
    expect(findMatch(search, leaky, mask).passage).toBe("[secret] needle [secret]");
});
