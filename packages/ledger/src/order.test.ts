import { expect, it } from "vitest";
import { draft, finish, ids, open } from "./testing/fixtures.js";

const DAY = 86_400;

/** Enough runs for some to be in the search index, each created an hour before the last by the clock. */
async function setBack() {
  const clock = { now: 10 * DAY };
  const ledger = await open(":memory:", clock);
  const created = [];
  for (let index = 0; index < 70; index++, clock.now -= 3600) created.push(await finish(ledger, `r${index}`));
  return { clock, ledger, created };
}

it.each([{}, { search: "look" }, { conversation: "chat" }, { until: 11 * DAY, search: "l" }])(
  "pages through %j in order of creation while the clock goes back",
  async (filter) => {
    const { ledger, created } = await setBack();
    for (const order of ["oldest", "newest"]) {
      const seen = [];
      for (let page = 0; page < 8; page++)
        seen.push(...(await ledger.list({ ...filter, order, limit: 10, after: seen.at(-1) })));
      expect(seen).toEqual(order === "oldest" ? created : created.toReversed());
    }
  },
);

it("keeps the clock's reading, and filters by it", async () => {
  const { ledger } = await setBack();
  expect((await ledger.get("r24")).createdAt).toBe(9 * DAY);
  for (const search of [undefined, "look"])
    expect(await ids(ledger.list({ search, since: 9 * DAY, until: 9 * DAY + 7200, limit: 5 }))).toEqual([
      "r24",
      "r23",
    ]);
});

it("skips nothing after a pruned run that was created behind the clock", async () => {
  const { ledger, created } = await setBack();
  await ledger.prune(10 * DAY);
  expect(await ids(ledger.list({ after: created.at(-1) }))).toEqual(["r0"]);
});

it("puts a restored run in its place by its own time", async () => {
  const { ledger, created } = await setBack();
  await ledger.restore({ ...created[0], id: "early", createdAt: 9 * DAY });
  await ledger.restore({ ...created[0], id: "late", createdAt: 11 * DAY });
  await ledger.create([draft("new")]);
  expect(await ids(ledger.list({ order: "oldest", limit: 2 }))).toEqual(["early", "r0"]);
  expect(await ids(ledger.list({ limit: 3 }))).toEqual(["new", "late", "r69"]);
});
