import { describe, expect, it } from "vitest";
import { draft, finish, ids, open } from "./testing/fixtures.js";

describe("creating runs", () => {
  it("fills in defaults, and keeps documents beside the run", async () => {
    const ledger = await open();
    const [run] = await ledger.create([draft("a", { state: { step: 1 }, documents: { brief: ["x"] } })]);
    expect(run).toMatchObject({
      status: "running",
      kind: "task",
      createdAt: 100,
      state: { step: 1 },
      progress: null,
    });
    expect(await ledger.get("a")).toEqual(run);
    expect(await ledger.document("a", "brief")).toEqual(["x"]);
    expect(await ledger.document("a", "other")).toBeNull();
  });

  it("records nothing if the facts that it was decided on have changed", async () => {
    const ledger = await open();
    const onlyIf = { filter: { cardId: "card" }, count: 0 };
    expect(await ledger.create([draft("a", { cardId: "card" })], { onlyIf })).toHaveLength(1);
    expect(await ledger.create([draft("b", { cardId: "card" })], { onlyIf })).toEqual([]);
    expect(await ledger.count()).toBe(1);
  });

  it("records all or none", async () => {
    const ledger = await open();
    await expect(ledger.create([draft("a"), draft("a")])).rejects.toMatchObject({ code: "duplicate_run" });
    expect([await ledger.count(), await ledger.events(0)]).toEqual([0, []]);
  });

  it("cancels a run past its conversation's cap, and starts a waiting one only when there is room", async () => {
    const ledger = await open();
    const cap = { maxRunning: 1 };
    const runs = await ledger.create(
      [draft("w", { status: "waiting" }), draft("a"), draft("b"), draft("c", { conversation: "other" })],
      cap,
    );
    expect(runs.map((run) => run.status)).toEqual(["waiting", "running", "cancelled", "running"]);
    expect(await ledger.start("w", cap)).toBeNull();
    await ledger.update("a", () => ({ ending: { status: "failed" } }));
    expect(await ledger.start("w", cap)).toMatchObject({ status: "running" });
    expect([await ledger.start("w"), await ledger.start("b"), await ledger.start("none")]).toEqual([
      null,
      null,
      null,
    ]);
  });

  it("restores a run as given, but never over one that is present", async () => {
    const [first, second] = [await open(), await open()];
    const run = await finish(first, "a", { result: "x".repeat(9000) });
    await second.restore(run);
    await second.restore({ ...run, summary: "changed" });
    expect(await second.get("a")).toEqual(run);
    expect(await second.result("a")).toEqual({ text: "x".repeat(8000), truncated: true });
  });
});

describe("an ended run", () => {
  it("refuses a second ending, and the rest of that change", async () => {
    const ledger = await open();
    const run = await finish(ledger, "a", { result: "first" });
    const late = ledger.update("a", () => ({
      ending: { status: "failed" },
      details: { model: "m" },
      effects: [1],
    }));
    await expect(late).rejects.toMatchObject({ code: "already_ended" });
    expect([await ledger.get("a"), await ledger.pendingEffects("a")]).toEqual([run, []]);
  });

  it("takes new details, but keeps its outcome and receipt whatever the change holds", async () => {
    const ledger = await open();
    const run = await finish(ledger, "a", { result: "first" });
    const after = await ledger.update("a", (seen) => {
      seen.status = "running";
      seen.receipt.apiCalls = 9;
      return {
        details: { ...seen, summary: "second", readAt: 5, owner: undefined },
        receipt: { apiCalls: 3 },
      };
    });
    expect(after).toEqual({ ...run, readAt: 5 });
  });

  it("needs a final status", async () => {
    await expect(finish(await open(), "a", { status: "running" })).rejects.toMatchObject({
      code: "invalid_argument",
    });
  });
});

describe("results", () => {
  it.each([
    [8000, 8000, false, false],
    [8001, 8001, true, false],
    [262_144, 262_144, true, false],
    [262_145, 262_144, true, true],
  ])("of %i code points keep %i", async (chars, kept, summaryClipped, truncated) => {
    const ledger = await open();
    const run = await finish(ledger, "a", { result: "😀".repeat(chars), error: "😀".repeat(2001) });
    expect(run).toMatchObject({ summary: "😀".repeat(8000), summaryChars: chars, summaryClipped });
    expect(run.error).toBe("😀".repeat(2000));
    expect(await ledger.result("a")).toEqual({ text: "😀".repeat(kept), truncated });
  });

  it.each([
    [7950, "late", 7950, false],
    [7951, "late", 7950, true],
    [7950, "n".repeat(100), 7899, true],
  ])("of %i stay whole when the summary gains a note", async (chars, summaryNote, kept, summaryClipped) => {
    const ledger = await open();
    const run = await finish(ledger, "a", { result: "x".repeat(chars), summaryNote });
    expect(run).toMatchObject({ summary: `${"x".repeat(kept)}\n${summaryNote}`, summaryClipped });
    expect(await ledger.result("a")).toEqual({ text: "x".repeat(chars), truncated: false });
  });

  it.each([{}, { result: "" }, { summaryNote: "late" }])("are null without text: %j", async (ending) => {
    const ledger = await open();
    await finish(ledger, "a", ending);
    expect(await ledger.result("a")).toBeNull();
  });

  it("show NUL and lone surrogates in text, while the caller's JSON comes back exactly", async () => {
    const [raw, shown] = ["a\0b\ud800", "a␀b\ufffd"];
    const ledger = await open();
    const progress = { queued: false, tools: [raw], latestText: raw };
    const fields = { goal: raw, conversation: raw, progress, state: raw, documents: { [raw]: raw } };
    const run = await finish(ledger, raw, { result: raw.repeat(3000), error: raw }, fields);
    expect(run).toMatchObject({
      goal: shown,
      error: shown,
      state: raw,
      progress: { tools: [shown], latestText: shown },
    });
    expect((await ledger.result(raw)).text).toBe(shown.repeat(3000));
    expect(await ledger.document(raw, raw)).toBe(raw);
    expect(await ledger.count({ conversation: raw, search: raw })).toBe(1);
  });
});

describe("receipts", () => {
  it.each([[Number.NaN], [true], [[1]], [1e100], [-1], ["3"], [2 ** 63]])(
    "drop %s and the result is saved",
    async (bad) => {
      const ledger = await open();
      await ledger.create([draft("a")]);
      await ledger.update("a", () => ({ receipt: { apiCalls: 1, tokensInput: 7 } }));
      const run = await ledger.update("a", () => ({
        receipt: { apiCalls: bad, durationSeconds: bad, tokensOutput: 1.5 },
        ending: { status: "succeeded", result: "ok" },
      }));
      expect(run.summary).toBe("ok");
      expect(run.receipt).toMatchObject({
        apiCalls: null,
        durationSeconds: null,
        tokensOutput: null,
        tokensInput: 7,
      });
    },
  );
});

describe("effects and events", () => {
  it("keep an owner busy until each effect is completed, once", async () => {
    const ledger = await open();
    await ledger.create([draft("a"), draft("b", { owner: "you" })]);
    await ledger.update("a", () => ({ ending: { status: "failed" }, effects: ["block", "comment"] }));
    const [block, comment] = await ledger.pendingEffects("a");
    expect([block.effect, comment.effect]).toEqual(["block", "comment"]);
    await ledger.update("b", () => ({ completes: block.id }));
    await ledger.update("a", () => ({ completes: block.id, details: { cardOutcome: "blocked" } }));
    await ledger.update("a", () => ({ completes: block.id, details: { cardOutcome: "refused" } }));
    expect(await ledger.unsettled("me")).toMatchObject([{ id: "a", cardOutcome: "blocked" }]);
    expect([await ledger.busyOwners(), await ledger.busyOwners("you")]).toEqual([["me", "you"], ["me"]]);
    await ledger.update("a", () => ({ completes: comment.id }));
    expect([await ledger.busyOwners(), await ledger.unsettled("me")]).toEqual([["you"], []]);
  });

  it("keep only a run's newest update, under a new sequence number", async () => {
    const ledger = await open();
    await ledger.create([draft("a", { status: "waiting" })]);
    await ledger.start("a");
    for (const change of [{}, {}, null, { ending: { status: "failed" } }])
      await ledger.update("a", () => change);
    const events = await ledger.events(0);
    expect(events.map((event) => `${event.sequence} ${event.type}`)).toEqual([
      "1 created",
      "2 started",
      "4 updated",
      "5 ended",
    ]);
    expect(await ledger.events(2, 1)).toEqual([
      { sequence: 4, at: 100, runId: "a", conversation: "chat", type: "updated" },
    ]);
  });
});

it("prunes only runs that ended before the time and owe nothing", async () => {
  const ledger = await open();
  await finish(ledger, "old", { result: "x".repeat(9000) }, { documents: { brief: 1 } });
  await finish(ledger, "undated", { completedAt: null });
  await finish(ledger, "new", { completedAt: 200 });
  await finish(ledger, "owing");
  await ledger.update("owing", () => ({ effects: ["review"] }));
  await ledger.create([draft("live")]);
  expect([await ledger.prune(200, { dryRun: true }), await ledger.count()]).toEqual([2, 5]);
  expect(await ledger.prune(200)).toBe(2);
  expect(await ids(ledger.list())).toEqual(["live", "owing", "new"]);
  expect([await ledger.result("old"), await ledger.document("old", "brief")]).toEqual([null, null]);
});

it("refuses calls once closed", async () => {
  const ledger = await open();
  await ledger.close();
  await expect(ledger.get("a")).rejects.toMatchObject({ code: "ledger_closed" });
});
