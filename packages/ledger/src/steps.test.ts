import { expect, it } from "vitest";
import { draft, open, tempPath } from "./testing/fixtures.js";

const step = (key, value = key) => ({ key, value });
const add = (ledger, id, ...steps) => ledger.update(id, () => ({ steps }));
const values = async (steps) => (await steps).map(({ value }) => value);

it("numbers each run's steps from 1, takes each key once, and gives values back unchanged", async () => {
  const path = tempPath();
  const [ledger, other] = [await open(path), await open(path)];
  await ledger.create([draft("a"), draft("b")]);
  const odd = { text: "\0 \ud83d 😀", list: [null] };
  await add(ledger, "a", step("x", odd), step("y", null), step("x", "again"));
  await add(other, "b", step("x"));
  await add(other, "a", step("y", "again"), step("z"));
  expect(await ledger.steps("a")).toEqual([
    { number: 1, value: odd },
    { number: 2, value: null },
    { number: 3, value: "z" },
  ]);
  expect(await Promise.all(["a", "b", "none"].map((id) => ledger.countSteps(id)))).toEqual([3, 1, 0]);
  expect(await ledger.steps("none")).toEqual([]);
});

it("gives steps a page at a time, and refuses a page that makes no sense", async () => {
  const ledger = await open();
  await ledger.create([draft("a")]);
  await add(ledger, "a", ...[..."abcde"].map((key) => step(key)));
  const page = async (options) => (await values(ledger.steps("a", options))).join("");
  const pages = [{ limit: 2 }, { after: 2, limit: 2 }, { after: 4, limit: 2 }, { after: 5 }, { limit: 0 }];
  expect(await Promise.all(pages.map(page))).toEqual(["ab", "cd", "e", "", ""]);
  for (const bad of [{ after: -1 }, { after: 0.5 }, { limit: -1 }, { limit: Number.NaN }])
    await expect(ledger.steps("a", bad)).rejects.toMatchObject({ code: "invalid_argument" });
});

it("tells those who follow events of each new step, also after the run has ended", async () => {
  const ledger = await open();
  await ledger.create([draft("a")]);
  await ledger.update("a", () => ({ ending: { status: "cancelled" }, steps: [step("last")] }));
  const sequence = await ledger.lastSequence();
  await add(ledger, "a", step("late"));
  expect(await ledger.events(sequence)).toMatchObject([{ runId: "a", type: "updated" }]);
  expect(await values(ledger.steps("a"))).toEqual(["last", "late"]);
});

it("prunes the steps and transcripts of old runs that owe nothing, and keeps the runs", async () => {
  const clock = { now: 100 };
  const ledger = await open(":memory:", clock);
  const ending = { status: "succeeded", result: "Done." };
  const documents = { transcript: [1], "transcript.2": [2], launch: "kept" };
  const all = { steps: [step("s")], documents };
  const changes = {
    old: { ...all, ending },
    transcriptOnly: { documents, ending },
    bare: { ending },
    live: all,
    owing: { ...all, ending, effects: [1] },
    pinned: { ...all, ending, pin: "p" },
    recent: { ...all, ending: { ...ending, completedAt: 200 } },
  };
  for (const [id, change] of Object.entries(changes)) {
    await ledger.create([draft(id)]);
    await ledger.update(id, () => change);
  }
  const before = await ledger.list();
  const having = async (read) => {
    const found = await Promise.all(Object.keys(changes).map(read));
    return Object.keys(changes).filter((_, index) => found[index]);
  };

  expect([await ledger.pruneSteps(200, { dryRun: true }), await ledger.countSteps("old")]).toEqual([2, 1]);
  expect([await ledger.pruneSteps(200), await ledger.pruneSteps(200)]).toEqual([2, 0]);
  const spared = ["live", "owing", "pinned", "recent"];
  expect(await having((id) => ledger.countSteps(id))).toEqual(spared);
  for (const name of ["transcript", "transcript.2"])
    expect(await having((id) => ledger.document(id, name))).toEqual(spared);
  expect([await ledger.document("old", "launch"), await ledger.list()]).toEqual(["kept", before]);

  await ledger.prune(201);
  expect(await ledger.countSteps("recent")).toBe(0);
});
