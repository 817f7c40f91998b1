import Database from "better-sqlite3";
import fc from "fast-check";
import { expect, it } from "vitest";
import { openLedger } from "./index.js";
import { draft, finish, ids, open, tempPath } from "./testing/fixtures.js";

const HOUR = 3600;
const FINAL = ["succeeded", "failed", "interrupted", "cancelled", "unknown", "needs_input"];
const LETTERS = [...'abAB "*%\n\u001fßSσςΣıİﬁ漢😀\uffff\0', "\ud83d"];

const text = (maxLength, minLength = 0) =>
  fc.string({ unit: fc.constantFrom(...LETTERS), minLength, maxLength, size: "max" });
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const rarely = (arbitrary) => fc.oneof({ weight: 4, arbitrary: fc.constant(undefined) }, arbitrary);
const teammate = fc.constantFrom("ann", "bob", "ünal");
// In no order, with ties, and some far outside the hours that the index tells apart.
const time = fc.oneof(
  { weight: 20, arbitrary: fc.integer({ min: 0, max: 40 }).map((step) => (step * HOUR) / 4) },
  fc.constantFrom(-HOUR * 5, -1, 1e13, 2e13),
);
const receipt = fc.record({
  durationSeconds: fc.option(fc.oneof(fc.nat(3), fc.nat(4000)).map((quarters) => quarters / 4)),
  tokensInput: fc.option(fc.nat()),
  tokensCacheRead: fc.option(fc.nat()),
  tokensCacheWrite: fc.option(fc.nat(9)),
  tokensOutput: fc.oneof({ weight: 30, arbitrary: fc.constant(null) }, fc.nat()),
});
const ending = fc.record({
  status: fc.constantFrom(...FINAL),
  result: maybe(text(30)),
  error: rarely(text(6)),
});
const newRun = fc.record({ time, teammate, goal: text(10), previous: maybe(fc.nat(300)), receipt, ending });
const step = fc.oneof(
  { weight: 50, arbitrary: fc.record({ type: fc.constant("finish"), run: newRun }) },
  { weight: 15, arbitrary: fc.record({ type: fc.constant("restore"), run: newRun }) },
  { weight: 10, arbitrary: fc.record({ type: fc.constant("begin"), run: newRun }) },
  { weight: 8, arbitrary: fc.record({ type: fc.constant("end"), which: fc.nat(), ending }) },
  { weight: 1, arbitrary: fc.record({ type: fc.constant("prune"), before: time }) },
);
const steps = fc.array(step, { minLength: 100, maxLength: 300, size: "max" });
const query = fc.record({
  search: fc.oneof(text(2), text(4, 3)),
  teammate: rarely(teammate),
  statuses: rarely(fc.subarray([...FINAL, "running"])),
  since: rarely(time),
  until: rarely(time),
  order: maybe(fc.constantFrom("oldest", "newest")),
  limit: maybe(fc.nat(8)),
  offset: rarely(fc.nat(5)),
  after: rarely(fc.nat()),
});

/** Plays the steps on a new ledger, and calls `check` after each prune and every so often. */
async function play(history, check) {
  const clock = { now: 0 };
  const ledger = await openLedger(":memory:", { now: () => clock.now });
  const elsewhere = await openLedger(":memory:", { now: () => clock.now });
  for (const [index, { type, run, which, ending, before }] of history.entries()) {
    if (type === "prune") await ledger.prune(before);
    else if (type === "end") {
      const live = await ledger.list({ statuses: ["running"] });
      if (live.length > 0) await ledger.update(live[which % live.length].id, () => ({ ending }));
    } else {
      clock.now = run.time;
      const home = type === "restore" ? elsewhere : ledger;
      const previousRunId = run.previous === undefined ? null : `r${run.previous}`;
      await home.create([draft(`r${index}`, { teammate: run.teammate, goal: run.goal, previousRunId })]);
      const change = { receipt: run.receipt, ending: type === "begin" ? undefined : run.ending };
      const written = await home.update(`r${index}`, () => change);
      if (type === "restore") await ledger.restore(written);
    }
    if (type === "prune" || index % 45 === 0 || index === history.length - 1)
      await check(ledger, await ledger.list({ order: "oldest" }));
  }
  expect(await ledger.verify()).toEqual([]);
  await Promise.all([ledger.close(), elsewhere.close()]);
}

const fold = (value) => value.toWellFormed().replaceAll("\0", "␀").toLowerCase().toUpperCase();

function naiveMatches(all, { search, teammate, statuses, since = -Infinity, until = Infinity }) {
  return all.filter(
    (run) =>
      [run.goal, run.summary, run.error].some(
        (one) => one !== null && fold(one).includes(fold(search.trim())),
      ) &&
      (teammate ?? run.teammate) === run.teammate &&
      (statuses?.includes(run.status) ?? true) &&
      run.createdAt >= since &&
      run.createdAt < until,
  );
}

function naiveStats(all) {
  return [...new Set(all.map((run) => run.teammate))].sort().map((name) => {
    const own = all.filter((run) => run.teammate === name);
    const having = (...statuses) => own.filter((run) => statuses.includes(run.status)).length;
    const known = (figure) => own.flatMap((run) => run.receipt[figure] ?? []).sort((a, b) => a - b);
    const sum = (figures) => (figures.length > 0 ? figures.reduce((a, b) => a + b) : null);
    const times = known("durationSeconds");
    return {
      teammate: name,
      runs: own.length,
      succeeded: having("succeeded"),
      failed: having("failed", "interrupted", "unknown"),
      cancelled: having("cancelled"),
      medianDurationSeconds:
        times.length > 0 ? (times[(times.length - 1) >> 1] + times[times.length >> 1]) / 2 : null,
      lastRunAt: Math.max(...own.map((run) => run.createdAt)),
      tokensInput: sum(known("tokensInput")),
      tokensOutput: sum(known("tokensOutput")),
      tokensCacheRead: sum(known("tokensCacheRead")),
      tokensCacheWrite: sum(known("tokensCacheWrite")),
    };
  });
}

it("finds what reading every run would find, in the same order", async () => {
  const queries = fc.array(query, { minLength: 25, maxLength: 25 });
  const property = fc.asyncProperty(steps, queries, (history, asked) =>
    play(history, async (ledger, oldestFirst) => {
      for (const { order, limit, offset = 0, after: cursor, ...filter } of asked) {
        const all = order === "oldest" ? oldestFirst : oldestFirst.toReversed();
        const after = cursor === undefined ? undefined : all[cursor % all.length];
        const rest = naiveMatches(all.slice(all.indexOf(after) + 1), filter).slice(offset);
        const page = await ids(ledger.list({ ...filter, order, limit, offset, after }));
        expect(page).toEqual(rest.slice(0, limit).map((run) => run.id));
        expect(await ledger.count(filter)).toBe(naiveMatches(all, filter).length);
      }
    }),
  );
  await fc.assert(property, { seed: 8, numRuns: 20, endOnFailure: true });
});

it("gives the stats and the runs without a sequel that reading every run would give", async () => {
  const property = fc.asyncProperty(steps, (history) =>
    play(history, async (ledger, all) => {
      expect(await ledger.stats()).toEqual(naiveStats(all));
      expect(await ledger.stats({ conversation: "chat" })).toEqual(naiveStats(all));
      const bobs = all.filter((run) => run.teammate === "bob");
      expect(await ledger.stats({ teammate: "bob" })).toEqual(naiveStats(bobs));
      const followed = all.filter((run) => run.status !== "cancelled").map((run) => run.previousRunId);
      expect(await ids(ledger.list({ withoutSequel: true, order: "oldest" }))).toEqual(
        all.map((run) => run.id).filter((id) => !followed.includes(id)),
      );
    }),
  );
  await fc.assert(property, { seed: 8, numRuns: 30, endOnFailure: true });
});

it("finds an indexed run by a term of any length, up to the end of its summary", async () => {
  const ledger = await open();
  const result = `${Array.from({ length: 1600 }, (_, index) => 1000 + index).join(" ")}Ж`;
  await finish(ledger, "long", { result });
  for (let index = 0; index < 40; index++) await finish(ledger, `r${index}`);
  for (const search of ["ж", "9ж", "99ж", result])
    expect(await ids(ledger.list({ search, limit: 5 }))).toEqual(["long"]);
  expect(await ledger.count({ search: `${result.slice(0, 500)}x` })).toBe(0);
});

it("leaves no trace of a pruned run's huge token count in the sum", async () => {
  const clock = { now: 1 };
  const ledger = await open(":memory:", clock);
  for (; clock.now <= 41; clock.now++) {
    const receipt = { tokensInput: clock.now === 1 ? 2 ** 62 : 1 };
    await ledger.create([draft(`r${clock.now}`)]);
    await ledger.update(`r${clock.now}`, () => ({ ending: { status: "succeeded" }, receipt }));
  }
  await ledger.prune(2);
  expect(await ledger.stats()).toMatchObject([{ runs: 40, tokensInput: 40 }]);
});

it("indexes runs as others are added, never as they end, and keeps nothing of pruned ones", async () => {
  const path = tempPath();
  const ledger = await open(path);
  const client = new Database(path, { readonly: true });
  const rows = (table) => client.prepare(`select count(*) from ${table}`).pluck().get();
  const drafts = Array.from({ length: 70 }, (_, index) => draft(`r${index}`));
  for (const { id } of await ledger.create(drafts))
    await ledger.update(id, () => ({ ending: { status: "failed" }, receipt: { durationSeconds: 1 } }));
  expect(rows("search_index")).toBe(0);
  await ledger.create([draft("a"), draft("b"), draft("c")]);
  expect([rows("search_index"), rows("durations")]).toEqual([64, 64]);
  await ledger.prune(101);
  expect(["search_index", "durations", "medians", "totals"].map(rows)).toEqual([0, 0, 0, 0]);
  client.close();
});
