import { expect, test, vi } from "vitest";
import { CHECK, coding } from "./support/coding.js";
import { decide, SURE, UNSURE, WHY } from "./support/deciding.js";
import { served } from "./support/served.js";
import { CHAT, failure, inTurn, verdict } from "./support/world.js";

const TRUSTED = { toolsets: ["file"], review: { approve: true } };
const AGENT = { conversation: CHAT };
const PERSON = { conversation: CHAT, person: "Ada" };

/** A chain in which `judge` decides, behind a whole gate, and `writer` follows. */
async function decided(...answers) {
  const runCheck = vi.fn(async () => ({ passed: true, output: "" }));
  const review = { check: ["true"], by: "critic", approve: true };
  const w = await served({
    runCheck,
    settings: { parent_approves: true },
    teammates: {
      judge: { toolsets: ["file"], decide, review },
      writer: TRUSTED,
      critic: { toolsets: ["file"] },
    },
    scripts: { judge: inTurn(...answers), critic: verdict("none") },
  });
  const steps = [
    { teammate: "judge", title: "Ship it?" },
    { teammate: "writer", title: "Announce it" },
  ];
  (await w.serve()).kill();
  const rights = { toolsets: ["file"], folder: "/project" };
  const chain = await w.call("teammate_chain", { steps, advance: true, wait_seconds: 300 }, { rights });
  const [card, next] = chain.cards;
  const { result_hash: resultHash } = await w.check(card);
  return {
    ...w,
    ...{ chain, first: card, next, runCheck },
    order: () => w.launches().map(({ teammate }) => teammate),
    wait: () => w.call("teammate_wait", { chain_id: chain.chain_id, wait_seconds: 300 }),
    approveOnPanel: () => w.person(w.panel.act("a1", { type: "approve", runId: card.run_id, resultHash })),
  };
}

test("act goes through the gate, and the chain goes on", async () => {
  const w = await decided(SURE);
  expect(w.chain.status).toBe("finished");
  expect(w.first).toMatchObject({ gate: "act", output: JSON.parse(SURE), review: { state: "approved" } });
  expect(w.order()).toEqual(["judge", "critic", "writer"]);
});

test.each([
  [UNSURE, WHY],
  ["Ship it!", "Its answer is not a readable decision."],
])("%j passes no gate, and says why until a person approves", async (answer, why) => {
  const w = await decided(answer);
  await w.pass(3600);
  expect(w.chain).toMatchObject({
    status: "needs_you",
    cards: [{ state: "needs_review" }, { state: "held" }],
  });
  expect(w.first).toMatchObject({
    gate: "escalate",
    summary: answer,
    next: expect.stringContaining("Only a person"),
  });
  expect(w.order()).toEqual(["judge"]);
  expect(w.runCheck).not.toHaveBeenCalled();
  expect(await w.comments(w.first.kanban_task)).toContain(`NEEDS A PERSON: ${why}`);
  expect(await w.inbox()).toMatchObject([{ kind: "review", text: expect.stringContaining(why) }]);

  expect(await w.approveOnPanel()).toMatchObject({ ok: true });
  expect((await w.wait()).status).toBe("finished");
  const row = await w.check(w.first);
  expect(row).toMatchObject({ gate: "escalate", review: { state: "approved", by: "a person" } });
  expect(row).not.toHaveProperty("next");
});

test("the parent can neither approve it nor ask again, and a person can ask again", async () => {
  const w = await decided(UNSURE, SURE);
  const { run_id, kanban_task } = w.first;
  const changes = { kanban_task, feedback: "Be surer.", wait_seconds: 60 };
  await expect(w.person(w.team.commands.approve({ run_id }, AGENT))).resolves.toEqual(
    failure("needs_person"),
  );
  for (const teammate of ["judge", "writer"])
    expect(await w.call("teammate_request_changes", { ...changes, teammate })).toEqual(
      failure("needs_person"),
    );
  expect(await w.call("teammate_assign", { retry_run_id: run_id })).toMatchObject({ ok: false });
  expect(await w.statusOf(kanban_task)).toBe("review");

  expect(await w.person(w.team.commands.requestChanges(changes, PERSON))).toMatchObject({ gate: "act" });
  expect((await w.wait()).status).toBe("finished");
});

test("completing its card on the board, as an agent can, frees nothing until a person approves", async () => {
  const w = await decided(UNSURE);
  await w.approve(w.first.kanban_task);
  await w.pass(60);
  expect((await w.wait()).cards).toMatchObject([
    { state: "needs_review", review: { note: expect.stringContaining("completed on the board") } },
    { state: "held" },
  ]);
  expect(await w.run("writer", { kanban_task: w.next.kanban_task })).toEqual(
    failure("kanban_task_not_ready"),
  );
  expect(await w.inbox()).toMatchObject([
    { commands: [`approve ${w.first.run_id}`, `show ${w.first.run_id}`] },
  ]);

  expect(await w.approveOnPanel()).toMatchObject({ ok: true });
  expect((await w.wait()).status).toBe("finished");
  expect((await w.check(w.first)).review).toEqual({ state: "approved", by: "a person" });
  expect(await w.inbox()).toEqual([]);
});

test.each([false, true])(
  "it holds the morning after, with decide gone from the settings (completed on the board: %s)",
  async (isCompleted) => {
    const w = await decided(UNSURE);
    w.kill();
    w.settings.teammates.judge = TRUSTED;
    if (isCompleted) await w.approve(w.first.kanban_task);
    const { team } = await w.serve();
    await w.pass(600);
    expect(w.order()).toEqual(["judge"]);
    expect((await w.panel.run(w.first.run_id)).run).toMatchObject({ gate: "escalate", gate_note: WHY });
    expect(await w.person(team.commands.approve({ run_id: w.first.run_id }, AGENT))).toEqual(
      failure("needs_person"),
    );

    await w.approveOnPanel();
    await w.pass(5);
    expect(await w.statusOf(w.next.kanban_task)).toBe("done");
  },
);

test("a process that dies before its hand-off leaves the card to a person all the same", async () => {
  const w = await served({ teammates: { judge: { ...TRUSTED, decide } }, scripts: { judge: UNSURE } });
  const id = await w.addCard();
  w.faults.board.failNext("requestReview", 1, { kind: "hang" });
  const run = await w.run("judge", { kanban_task: id, wait_seconds: 10 });
  expect(await w.statusOf(id)).toBe("running");
  w.kill();
  await w.serve();
  await w.pass(60);
  expect(await w.statusOf(id)).toBe("review");
  expect((await w.panel.run(run.run_id)).run.review).toEqual({ state: "needs_review", note: WHY });
});

test.each([false, true])(
  "its commit lands only on a person's approval (completed on the board: %s)",
  async (isCompleted) => {
    const coder = { decide, workspace: { merge: true }, review: { check: CHECK, approve: true } };
    const w = await coding(coder, { Go: [{ "a.txt": "two\n" }] });
    const edit = w.scripts.coder;
    w.scripts.coder = (child) => edit(child).then(() => UNSURE);
    const run = await w.work("Go");
    expect(run).toMatchObject({ gate: "escalate", work: { merge: "waiting" } });
    if (isCompleted) await w.approve(run.kanban_task);
    await w.clock.advance(30);
    expect(await w.approveAs(run, AGENT)).toEqual(failure("needs_person"));
    expect([(await w.row(run)).work.merge, w.read("a.txt")]).toEqual(["waiting", "one\n"]);
    expect((await w.approveAs(run)).work.merge).toBe("landed");
    expect([(await w.row(run)).review.state, w.read("a.txt")]).toEqual(["approved", "two\n"]);
  },
);
