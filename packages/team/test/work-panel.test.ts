import { describe, expect, test } from "vitest";
import { calls, paying } from "./support/paying.js";
import { served } from "./support/served.js";
import { failure, inTurn, verdict } from "./support/world.js";

const broken = () => Promise.reject(new Error("The model is down."));
const routines = {
  brief: { inputs: { topic: {} }, steps: [{ teammate: "scout", title: "Research {{topic}}" }] },
};
const cardsOf = async (w) => (await w.panel.overview()).lane.cards.map(({ title }) => title);
const prospectOf = async (w, { run_id }) => (await w.person(w.panel.prospects([run_id])))[0];
/** Twice at once, and then once more. */
async function thrice(w, id, action) {
  const send = () => w.panel.direct(id, action);
  const replies = [...(await w.person(Promise.all([send(), send()]))), await w.person(send())];
  expect(replies).toEqual(Array(3).fill(replies[0]));
  return replies[0];
}

describe("each action is applied once", () => {
  test("a retry, even when two people ask", async () => {
    const w = await served({ scripts: { scout: inTurn(broken, "Found it.") } });
    const run = await w.run("scout");
    expect(await prospectOf(w, run)).toMatchObject({ retry_run_id: run.run_id, obstacles: [] });
    const retry = { type: "retry", runId: run.run_id };
    const { run_id } = await thrice(w, "a", retry);
    expect(await w.person(w.panel.direct("b", retry))).toMatchObject({ ok: true, run_id });
    expect(await w.runs()).toMatchObject([{ status: "failed" }, { id: run_id, kind: "retry" }]);
    expect(await prospectOf(w, run)).toMatchObject({ retry_run_id: null });
  });

  test("work that is assigned, even after its card has gone", async () => {
    const w = await served();
    const assign = { type: "assign", teammate: "scout", title: "Look", body: "Closely." };
    const { kanban_task } = await thrice(w, "a", assign);
    await w.serve();
    await w.pass(5);
    expect(w.launches()).toMatchObject([{ context: expect.stringContaining("Closely.") }]);
    await w.board.archive(w.ref(kanban_task));
    expect(await w.person(w.panel.direct("a", assign))).toEqual({ ok: true, kanban_task });
    expect(await w.person(w.panel.direct("a", { ...assign, title: "Other" }))).toEqual(
      failure("invalid_action"),
    );
    expect(await cardsOf(w)).toEqual([]);
  });

  test("a routine, which a service carries out with its inputs", async () => {
    const w = await served({ settings: { routines } });
    const start = { type: "start_routine", routine: "brief", inputs: { topic: "bees" } };
    await thrice(w, "a", start);
    await w.serve();
    await w.pass(5);
    await thrice(w, "a", start);
    await thrice(w, "b", start);
    await w.pass(5);
    expect(await w.runs()).toMatchObject(Array(2).fill({ goal: "Research bees", status: "succeeded" }));
  });

  test("a dismissal", async () => {
    const w = await served({ scripts: { scout: broken } });
    const { run_id } = await w.run("scout");
    expect(await thrice(w, "a", { type: "dismiss", itemId: run_id })).toEqual({ ok: true });
    expect(await w.inbox()).toEqual([]);
  });
});

test.each([
  [{ type: "assign", teammate: "nobody", title: "Look" }, "unknown_teammate"],
  [{ type: "assign", teammate: "scout", title: " " }, "invalid_goal"],
  [{ type: "assign", teammate: "bare", title: "Look" }, "launch_failed"],
  [{ type: "assign", teammate: "scout" }, "invalid_action"],
  [{ type: "start_routine", routine: "brief" }, "invalid_input"],
  [{ type: "start_routine", routine: "brief", inputs: { topic: "x".repeat(100_000) } }, "invalid_input"],
  [{ type: "start_routine", routine: "none" }, "unknown_routine"],
  [{ type: "retry", runId: "none" }, "unknown_run"],
  [{ type: "dismiss", itemId: "none" }, "unknown_item"],
])("refusal %#, with no card made", async (action, error) => {
  const w = await served({ teammates: { bare: {} }, settings: { routines } });
  expect(await w.person(w.panel.direct("a", action))).toEqual(failure(error));
  expect(await cardsOf(w)).toEqual([]);
});

describe("what stands in the way is known beforehand", () => {
  test("a process that has gone, until a service runs", async () => {
    const w = await served();
    const run = await w.assign("slow");
    w.kill();
    expect((await prospectOf(w, run)).obstacles).toMatchObject([
      { kind: "process_gone", commands: [`retry ${run.run_id}`] },
    ]);
    const retry = { type: "retry", runId: run.run_id };
    expect(await w.person(w.panel.direct("a", retry))).toEqual(failure("no_live_process"));
    expect(await w.panel.obstacles(["scout"])).toMatchObject([{ kind: "no_service", refuses: false }]);
    await w.serve();
    expect((await prospectOf(w, run)).obstacles).toEqual([]);
    expect(await w.person(w.panel.direct("b", retry))).toMatchObject({ ok: true });
    await w.panel.pause();
    expect(await w.panel.obstacles(["scout"])).toMatchObject([{ kind: "paused", commands: ["resume"] }]);
  });

  test("a rework and an answer need a process too, and tools of their own once their chat has gone", async () => {
    const w = await served({
      teammates: { asker: { can_ask: true } },
      scripts: { asker: "QUESTION: Which?" },
    });
    const [result, asked] = [await w.run("writer", { kanban_task: await w.addCard() }), await w.run("asker")];
    expect((await prospectOf(w, asked)).obstacles).toEqual([]);
    w.kill();
    expect(await prospectOf(w, result)).toMatchObject({
      retry_run_id: null,
      obstacles: [{ kind: "process_gone", commands: [`changes ${result.run_id} FEEDBACK`] }],
    });
    expect((await prospectOf(w, asked)).obstacles).toMatchObject([
      { kind: "cannot_launch", message: expect.stringContaining("Give it toolsets") },
      { kind: "process_gone", commands: [`answer ${asked.run_id} ANSWER`] },
    ]);
  });

  test("a spent budget, and a teammate that has left the roster", async () => {
    const w = await paying({ budget: { day: 2 }, scripts: { scout: calls(5) } });
    const run = await w.run("scout");
    const spent = {
      kind: "over_budget",
      refuses: true,
      message: expect.stringContaining("raise budget.day"),
    };
    expect((await prospectOf(w, run)).obstacles).toMatchObject([spent]);
    expect(await w.panel.obstacles(["scout", "writer"])).toMatchObject([spent, { kind: "no_service" }]);
    const assign = { type: "assign", teammate: "writer", title: "Look" };
    expect(await w.person(w.panel.direct("a", assign))).toEqual(failure("over_budget"));
    delete w.settings.teammates.scout;
    expect((await prospectOf(w, run)).obstacles).toMatchObject([{ kind: "cannot_launch", refuses: true }]);
  });
});

test("a review has its card's title, and one that gave no verdict can be retried from either run", async () => {
  const w = await served({
    teammates: { writer: { review: { by: "scout" } } },
    scripts: { scout: inTurn(broken, verdict("none")) },
  });
  const run = await w.run("writer", { kanban_task: await w.addCard() });
  const [review] = await w.panel.runs({ kind: "review" });
  expect([review.title, (await w.panel.run(review.run_id)).run.title]).toEqual(
    Array(2).fill("Fix the parser"),
  );
  for (const one of [run, review]) expect((await prospectOf(w, one)).retry_run_id).toBe(review.run_id);
  await w.person(w.panel.direct("a", { type: "retry", runId: review.run_id }));
  await w.pass(5);
  expect(await w.runs({ kind: "review" })).toMatchObject([{ status: "failed" }, { status: "succeeded" }]);
});

test("at the cap, a person's answer, rework and retry wait for their turn", async () => {
  const w = await served({
    teammates: { asker: { can_ask: true } },
    scripts: { asker: inTurn("QUESTION: Which?", "Done."), scout: inTurn(broken, "Found it.") },
    settings: { max_live_runs: 1 },
  });
  const [asked, failed] = [await w.run("asker"), await w.run("scout")];
  const result = await w.check(await w.run("writer", { kanban_task: await w.addCard() }));
  await w.assign("slow");
  const changes = { type: "request_changes", runId: result.run_id, resultHash: result.result_hash };
  for (const sent of [
    () => w.panel.act("a", { type: "message", runId: asked.run_id, message: "That one." }),
    () => w.panel.act("b", { ...changes, feedback: "More." }),
    () => w.panel.direct("c", { type: "retry", runId: failed.run_id }),
  ])
    expect(await w.person(sent())).toMatchObject({ ok: true, status: "waiting" });
  w.host.children.at(-1).finish({ text: "At last." });
  await w.pass(30);
  expect((await w.runs()).slice(-3)).toMatchObject(
    ["answer", "rework", "retry"].map((kind) => ({ kind, status: "succeeded" })),
  );
});
