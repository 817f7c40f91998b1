import { createHash } from "node:crypto";
import { withFaults } from "@hermes-teammates/mock-host";
import { createControlPanel, createTeam, readConfig } from "@hermes-teammates/team";
import { describe, expect, test } from "vitest";
import { CHAT, failure, forever, inTurn, times, verdict, world } from "./support/world.js";

const sha256 = (text) => createHash("sha256").update(text).digest("hex");

/** A world with a panel. `act` gives each action a new id unless it is given one. */
async function office({ panelBoard = true, ...options } = {}) {
  const w = await world(options);
  const panel = createControlPanel({
    ledger: w.ledger,
    clock: w.clock,
    board: panelBoard ? withFaults(w.board, w.faults.board) : undefined,
    config: () => readConfig(w.settings, "."),
  });
  let sent = 0;
  const act = (type, run, more = {}, id = `action-${sent++}`) =>
    w.clock.run(panel.act(id, { type, runId: run.run_id, resultHash: sha256("Wrote it."), ...more }));
  const inReview = async (teammate = "writer") => {
    const card = await w.addCard();
    return { card, run: await w.run(teammate, { kanban_task: card }) };
  };
  return { ...w, panel, act, inReview };
}

const asking = {
  teammates: { asker: { can_ask: true } },
  scripts: {
    asker: ({ request }) => (request.context.includes("The answer") ? "Done." : "QUESTION: Which?"),
  },
};

describe("the view", () => {
  test("shows live runs, questions, the lane and the roster across conversations", async () => {
    const w = await office({ ...asking, teammates: { ...asking.teammates, broken: { modle: "x" } } });
    const { card, run } = await w.inReview();
    const child = await w.addCard({ parents: [card] });
    const question = await w.run("asker", {}, { conversation: "other" });
    const live = await w.assign("slow", { goal: "x".repeat(1000) });
    const overview = await w.panel.overview();
    expect(overview).toMatchObject({
      sequence: await w.ledger.lastSequence(),
      live: [{ run_id: live.run_id, conversation: CHAT, goal: "x".repeat(300) }],
      questions: [{ run_id: question.run_id, conversation: "other" }],
      invalid: [{ name: "broken" }],
      stats: [{ teammate: "asker" }, { teammate: "slow" }, { teammate: "writer", succeeded: 1 }],
    });
    expect(overview.lane.cards).toMatchObject([
      { id: card, status: "review", run: { run_id: run.run_id } },
      { id: child, status: "todo", parents: [card], run: null },
    ]);
    expect(overview.teammates.map(({ name }) => name)).toContain("scout");
  });

  test("a search gives the passage of a long result, masked before it is cut, and the count", async () => {
    const secret = `pass ${"word ".repeat(60)}end`;
    const w = await office({ scripts: { scout: `${"x ".repeat(6000)}${secret} A Zeppelin. ${secret}` } });
    const { run_id } = await w.run("scout");
    await w.run("writer");
    const host = { secrets: async () => ({ values: [secret], variables: {} }) };
    const panel = createControlPanel({ ledger: w.ledger, clock: w.clock, host });
    const passage = expect.stringMatching(/^…[x ]+\[secret\] A Zeppelin\. \[secret\]$/);
    expect(await panel.runs({ search: " zeppelin " }, { short: true })).toMatchObject([
      { run_id, match: { in: "result", passage } },
    ]);
    expect([await panel.count({ search: "zeppelin" }), await panel.count()]).toEqual([1, 2]);
    expect((await panel.runs())[0]).not.toHaveProperty("match");
    expect((await w.roster({ search: run_id.slice(-8) })).runs).toMatchObject([
      { run_id, match: { in: "id", passage: run_id } },
    ]);
  });

  test("has stats that never lag", async () => {
    const w = await office();
    const { run_id } = await w.assign("slow");
    const stats = async () => (await w.panel.overview()).stats[0];
    await stats();
    await w.ledger.update(run_id, () => ({ receipt: { tokensInput: 7 } }));
    expect((await stats()).tokensInput).toBe(7);
    w.host.children[0].finish({ text: "Done." });
    await w.clock.advance(1);
    expect((await stats()).succeeded).toBe(1);
  });

  test("keeps an old question in sight behind many that were answered", async () => {
    const w = await office({ ...asking, scripts: { asker: "QUESTION: Which?" } });
    const old = await w.run("asker");
    for (const id of times(60, (n) => `q${n}`)) {
      const draft = { conversation: CHAT, teammate: "asker", goal: "Ask", owner: "other" };
      await w.ledger.create([
        { ...draft, id },
        { ...draft, id: `${id}-answer`, previousRunId: id },
      ]);
      await w.ledger.update(id, () => ({ ending: { status: "needs_input" } }));
    }
    expect((await w.panel.overview()).questions).toMatchObject([{ run_id: old.run_id }]);
  });

  test("gives a run's whole result, its exact launch, its card and its rounds", async () => {
    const long = "word ".repeat(5000).trim();
    const w = await office({
      teammates: { writer: { review: { by: "critic" } }, critic: {} },
      scripts: { writer: inTurn("DRAFT", long), critic: inTurn(verdict("blocker", "Thin"), verdict("none")) },
    });
    const { card, run } = await w.inReview();
    const detail = await w.panel.run(run.run_id);
    expect(detail).toMatchObject({
      result: { text: long, truncated: false },
      launch: { context: w.host.launches[2].context },
      card: { id: card, status: "review" },
      approval: null,
    });
    expect(detail.rounds.map(({ kind }) => kind)).toEqual([undefined, "review", "rework", "review"]);
    expect(await w.panel.run("tm_none")).toBeNull();
  });

  test("lists a run among its own rounds however many came before", async () => {
    const w = await office();
    const draft = { conversation: CHAT, teammate: "scout", goal: "Again", owner: "other" };
    await w.ledger.create(times(200, (n) => ({ ...draft, id: `r${n}`, previousRunId: `r${n - 1}` })));
    const ids = (await w.panel.run("r120")).rounds.map(({ run_id }) => run_id);
    expect(ids).toEqual(times(100, (n) => `r${71 + n}`));
  });

  test("still shows runs and results when the board is down", async () => {
    const w = await office();
    const { run } = await w.inReview();
    const problem = expect.stringContaining("The board did not answer");
    w.faults.board.failNext("getCard", 4);
    expect((await w.panel.overview()).lane).toMatchObject({ cards: [], problem });
    expect(await w.panel.run(run.run_id)).toMatchObject({
      result: { text: "Wrote it." },
      card_problem: problem,
    });
    expect(await w.act("approve", run)).toEqual(failure("kanban_unavailable"));
  });
});

describe("stopping, steering and answering", () => {
  test("a stop reaches the owner within a second, and no other process", async () => {
    const w = await office();
    const owner = w.peer();
    const run = await owner.assign("slow");
    const before = w.clock.now();
    expect(await w.act("stop", run, { reason: "Enough" })).toMatchObject({ ok: true, accepted: true });
    expect(w.clock.now() - before).toBeLessThan(1);
    expect(owner.host.children[0].cancels).toEqual([expect.stringContaining("Enough")]);
  });

  test("an action sent twice, at once or later, is applied once and answered alike", async () => {
    const w = await office();
    const run = await w.assign("slow");
    const action = { type: "message", runId: run.run_id, message: "Go left" };
    const replies = await w.clock.run(Promise.all(times(2, () => w.panel.act("once", action))));
    w.host.children[0].finish({ text: "Went left." });
    await w.clock.advance(10);
    replies.push(await w.clock.run(w.panel.act("once", action)));
    expect(replies).toMatchObject(times(3, () => ({ ok: true, via: "mock" })));
    expect(w.host.children[0].steers).toEqual(["Go left"]);
    expect(await w.act("message", run, { message: "Go right" }, "once")).toEqual(failure("invalid_action"));
  });

  test("the person is told when the owner is gone, and nothing happens later", async () => {
    const w = await office();
    const draft = { id: "r1", conversation: CHAT, teammate: "slow", goal: "Look", owner: "gone" };
    await w.ledger.create([draft]);
    expect(await w.act("stop", { run_id: "r1" })).toEqual(failure("no_live_process"));
    expect(await w.ledger.openActions(0)).toEqual([]);
  });

  test("the person is told when a process takes the action and never answers", async () => {
    const w = await office();
    const run = await w.assign("slow");
    w.faults.child.failNext("steer", 1, { kind: "hang" });
    w.faults.ledger.failNext("answerAction", 1, { kind: "hang" });
    expect(await w.act("message", run, { message: "Hello" })).toEqual(failure("no_answer"));
  });

  test("an answer is carried on by the process that asked, though another could", async () => {
    const w = await office(asking);
    const owner = w.peer();
    const question = await owner.run("asker");
    const reply = await w.act("message", question, { message: "The red one" });
    expect(reply).toMatchObject({ ok: true, previous_run_id: question.run_id });
    expect([w.host.launches.length, owner.host.launches.length]).toEqual([0, 2]);
    expect((await w.panel.overview()).questions).toEqual([]);
    expect(await w.act("message", question, { message: "No, blue" })).toEqual(failure("not_running"));
  });

  test("an answer goes to another process that has the conversation, or else to nobody", async () => {
    const w = await office(asking);
    const question = await w.run("asker");
    w.host.setConversation(CHAT, { refusal: "conversation_closed" });
    expect(await w.act("message", question, { message: "Red" })).toEqual(failure("no_live_process"));
    const resumed = w.peer();
    expect(await w.act("message", question, { message: "Red" })).toMatchObject({ ok: true });
    expect(resumed.host.launches).toHaveLength(1);
  });

  test("a closed team takes no action", async () => {
    const w = await office(asking);
    const question = await w.run("asker");
    await w.clock.run(w.team.close());
    expect(await w.act("message", question, { message: "Red" })).toEqual(failure("no_live_process"));
  });

  test("a team that cannot listen for actions says so, and works", async () => {
    const w = await office();
    const onAction = () => {
      throw new Error("too many watchers");
    };
    const { clock, settings } = w;
    const log = (line) => w.logs.push(line);
    const team = createTeam({
      host: w.host.spawnPeer(),
      ledger: { ...w.ledger, onAction },
      clock,
      settings,
      log,
    });
    expect(await clock.run(team.call("teammates_roster", {}, { conversation: CHAT }))).toMatchObject({
      ok: true,
    });
    expect(w.logs).toEqual([expect.stringContaining("too many watchers")]);
    await clock.run(team.close());
  });

  test.each([
    ["stop", {}, "already_terminal", /has ended/],
    ["message", { message: "Hello" }, "not_running", /is succeeded/],
    ["message", { message: " " }, "invalid_action", /message .* blank/],
    ["message", { message: "x".repeat(4001) }, "invalid_action", /over 4000/],
    ["approve", {}, "kanban_task_not_found", /no card/],
    ["dance", {}, "invalid_action", /type/],
    ["stop", { runId: "tm_none" }, "unknown_run", /tm_none/],
  ])("a hopeless %s is refused at once (%#)", async (type, more, code, words) => {
    const w = await office({ panelBoard: false });
    const run = await w.run("scout");
    const before = w.clock.now();
    expect(await w.act(type, run, more)).toEqual(failure(code, { message: expect.stringMatching(words) }));
    expect(w.clock.now()).toBe(before);
  });
});

describe.each([
  ["with", true],
  ["without", false],
])("reviewing from a panel %s a board", (_name, panelBoard) => {
  const scripts = { writer: ({ request }) => (request.context.includes("Add a test") ? "two" : "one") };
  const one = { resultHash: sha256("one") };

  test("an approval completes the card, and is recorded once with the result's hash", async () => {
    const w = await office({ panelBoard, scripts });
    const { card, run } = await w.inReview();
    const reply = await w.act("approve", run, one, "once");
    expect(reply).toEqual({ ok: true, run_id: run.run_id, kanban_task: card, result_hash: sha256("one") });
    expect(await w.act("approve", run, one, "once")).toEqual(reply);
    expect(await w.act("approve", run, one)).toEqual(
      failure("kanban_task_not_in_review", { approved_by: "a person" }),
    );
    expect(await w.card(card)).toMatchObject({
      status: "done",
      attempts: [{ outcome: "review" }, { summary: expect.stringContaining(sha256("one")) }],
    });
    expect(await w.panel.run(run.run_id)).toMatchObject({
      run: { review: { state: "approved", by: "a person" } },
      approval: { result_hash: sha256("one") },
    });
  });

  test("changes are requested once, and the old result can then be neither approved nor sent back", async () => {
    const w = await office({ panelBoard, scripts });
    const { card, run } = await w.inReview();
    const changes = { ...one, feedback: "Add a test" };
    const rework = await w.act("request_changes", run, changes, "once");
    expect(rework).toMatchObject({ ok: true, previous_run_id: run.run_id });
    await w.clock.advance(10);
    expect(await w.act("request_changes", run, changes, "once")).toEqual(rework);
    expect(w.host.launches.map(({ context }) => context.includes("Add a test"))).toEqual([false, true]);

    const changed = failure("result_changed", { message: expect.stringContaining(rework.run_id) });
    expect(await w.act("approve", run, one)).toEqual(changed);
    expect(await w.act("request_changes", run, changes)).toEqual(changed);
    expect(await w.act("approve", rework, one)).toEqual(failure("result_changed"));
    expect((await w.card(card)).status).toBe("review");
    expect(await w.act("approve", rework, { resultHash: sha256("two") })).toMatchObject({ ok: true });
  });

  test("an approval while the reviewer is still reading stands, and is recorded", async () => {
    const teammates = { writer: { review: { by: "critic" } }, critic: {} };
    const w = await office({ panelBoard, teammates, scripts: { ...scripts, critic: forever } });
    const card = await w.addCard();
    const run = await w.assign("writer", { kanban_task: card });
    await w.clock.advance(10);
    expect(await w.act("approve", run, one)).toMatchObject({ ok: true });
    w.host.children[1].finish({ text: verdict("blocker", "Thin") });
    await w.clock.advance(10);
    expect([(await w.card(card)).status, w.host.launches.length]).toEqual(["done", 2]);
    expect((await w.panel.run(run.run_id)).approval).toMatchObject({ result_hash: sha256("one") });
  });

  test("with no team alive, an approval needs the panel's own board", async () => {
    const w = await office({ panelBoard });
    const { run } = await w.inReview();
    await w.clock.run(w.team.close());
    expect(await w.act("request_changes", run, { feedback: "More" })).toEqual(failure("no_live_process"));
    expect(await w.act("approve", run)).toMatchObject(panelBoard ? { ok: true } : failure("no_live_process"));
  });
});
