import { expect, test } from "vitest";
import { BY_CRITIC, gated } from "./support/gated.js";
import { CHAT, failure, forever, inTurn, verdict } from "./support/world.js";

test("the reviewer sees the card, its inputs and the result", async () => {
  const w = await gated(BY_CRITIC, verdict("none"));
  await w.work({ context: "CALLER", source_run_ids: [(await w.run("scout")).run_id] });
  expect(w.host.launches.at(-1).context).toMatch(/drops commas.*Found it.*DRAFT-1.*CALLER/s);
});

test("a blocker sends the work back, a wait follows it, and the ledger says who approved what", async () => {
  const w = await gated(BY_CRITIC, inTurn(verdict("blocker", "No tests"), verdict("none")));
  const first = await w.assign("writer", { kanban_task: w.id });
  const [last] = (await w.call("teammate_wait", { run_ids: [first.run_id] })).done;
  expect(last).toMatchObject({ summary: "DRAFT-2", previous_run_id: first.run_id });
  expect(w.host.launches[2].context).toMatch(/DRAFT-1.*No tests/s);
  expect(await w.check(first)).toMatchObject({
    summary: "DRAFT-1",
    review: { state: "sent_back", next_run_id: last.run_id },
  });
  expect(await w.check(last)).toMatchObject({
    review: { state: "approved", by: expect.stringContaining("critic") },
    result_hash: (await w.card(w.id)).attempts.at(-2).metadata.hermes_teammates.result_hash,
  });
  await w.assign("writer", {}, { conversation: "s2" });
  expect(w.host.launches.at(-1).context).toContain("No tests");
});

test.each([
  [0, "wc"],
  [undefined, "wcwcwc"],
])("max_rounds of %s then leaves the card for a person", async (max_rounds, order) => {
  const w = await gated(
    { ...BY_CRITIC, ...(max_rounds === 0 && { max_rounds }) },
    verdict("blocker", "No tests"),
  );
  expect((await w.work()).review).toEqual({
    state: "needs_review",
    note: expect.stringContaining("No tests"),
    severity: "blocker",
    findings: ["No tests"],
  });
  expect([(await w.card(w.id)).status, w.order()]).toEqual(["review", order]);
});

test.each([
  [{ by: "critic" }, "review"],
  [{ approve: true }, "done"],
])("a card that passes %j ends in %s", async (review, status) => {
  const w = await gated(review, verdict("none"));
  await w.work();
  expect((await w.card(w.id)).status).toBe(status);
});

test("only card runs are gated, and a review is not itself reviewed or held to a schema", async () => {
  const critic = { review: { by: "scout" }, output_schema: { type: "array" } };
  const w = await gated(BY_CRITIC, verdict("none"), { teammates: { critic } });
  await w.run("writer");
  expect((await w.work()).review.state).toBe("approved");
  expect(w.order()).toBe("wwc");
});

test("a review goes first in the queue, within the cap", async () => {
  const w = await gated(BY_CRITIC, forever, { settings: { max_live_runs: 1 } });
  await w.assign("writer", { kanban_task: w.id });
  await w.call("teammate_assign", { tasks: [{ teammate: "scout", goal: "Go" }] });
  await w.clock.advance(5);
  expect(w.order()).toBe("wc");
});

test.each(["none", "blocker"])("a verdict of %s never covers a later result", async (severity) => {
  const w = await gated(BY_CRITIC, forever);
  expect(await w.work({ wait_seconds: 5 })).toMatchObject({
    timed_out: true,
    review: { state: "reviewing" },
  });
  await w.call("teammate_request_changes", {
    kanban_task: w.id,
    feedback: "Redo",
    teammate: "scout",
    wait_seconds: 5,
  });
  w.host.children[1].finish({ text: verdict(severity) });
  await w.clock.advance(5);
  expect([(await w.card(w.id)).status, w.order()]).toEqual(["review", "wcs"]);
});

const retry = (w, id, caller) => w.call("teammate_assign", { retry_run_id: id, wait_seconds: 300 }, caller);

test.each([
  ["its provider's 401", { status: "failed", error: "401" }],
  ["two unreadable answers", "Verdict: PASS"],
])("a review that ended on %s is retried with no rework, also the morning after", async (_name, fault) => {
  const w = await gated(BY_CRITIC, () => fault);
  const { review, run_id } = await w.work();
  await w.clock.run(w.team.close());
  w.host.kill();
  w.scripts.critic = verdict("none");
  const next = w.peer();
  expect(await retry(next, review.retry_run_id, { conversation: "s2" })).toEqual(failure("unknown_run"));
  expect(await retry(next, review.retry_run_id)).toMatchObject({ run_id, review: { state: "approved" } });
  expect(next.host.launches.map(({ teammate }) => teammate)).toEqual(["critic"]);
  expect(await retry(next, review.retry_run_id)).toEqual(failure("not_retryable"));
});

test("a check that could not start is retried", async () => {
  const outcomes = [
    () => Promise.reject(new Error("No such program")),
    async () => ({ passed: true, output: "" }),
  ];
  const w = await gated({ check: ["test"], approve: true }, "", { runCheck: () => outcomes.shift()() });
  expect((await retry(w, (await w.work()).review.retry_run_id)).review.state).toBe("approved");
  expect(w.order()).toBe("w");
});

test.each([verdict("blocker"), verdict("unverifiable"), `${verdict("none")}\n${verdict("blocker")}`])(
  "the verdict %s cannot be asked for again until it changes",
  async (answer) => {
    const w = await gated({ ...BY_CRITIC, max_rounds: 0 }, answer);
    const { run_id, review } = await w.work();
    const [reviewRun] = (await w.roster({ teammate: "critic" })).runs;
    expect(review).not.toHaveProperty("retry_run_id");
    for (const id of [run_id, reviewRun.run_id]) expect(await retry(w, id)).toEqual(failure("not_retryable"));
  },
);

test.each([
  [undefined, "concern", "done"],
  ["nit", "concern", "review"],
  ["nit", "nit", "done"],
  ["none", "nit", "review"],
])(
  "with approve_up_to %s a %s leaves the card in %s, and the chain's reply has it",
  async (limit, severity, status) => {
    const w = await gated(
      { ...BY_CRITIC, ...(limit && { approve_up_to: limit }) },
      verdict(severity, "SQL injection"),
    );
    const steps = [{ teammate: "writer", title: "Write" }];
    const { cards } = await w.call("teammate_chain", { steps, advance: true, wait_seconds: 60 });
    expect(cards).toMatchObject([{ status, review: { severity, findings: ["SQL injection"] } }]);
  },
);

test("an assign with no card to a gated teammate says that the gate is skipped", async () => {
  const w = await gated(BY_CRITIC, verdict("none"));
  const warnings = [expect.stringMatching(/gate of writer.*unreviewed/)];
  expect(await w.run("writer")).toMatchObject({ warnings });
  expect(await w.call("teammate_assign", { tasks: [{ teammate: "writer", goal: "Go" }] })).toMatchObject({
    warnings,
  });
  expect(await w.work()).not.toHaveProperty("warnings");
});

test("work, its checks, reviews and reworks stay in the folder where it began", async () => {
  const folders = [];
  const runCheck = async ({ folder }) => ({ passed: folders.push(folder) > 1, output: "" });
  const wander = () => {
    w.host.setConversation(CHAT, { workingFolder: "/other" });
    return "Done";
  };
  const w = await gated({ ...BY_CRITIC, check: ["test"] }, verdict("none"), {
    runCheck,
    scripts: { writer: wander },
  });
  w.host.setConversation(CHAT, { workingFolder: "/project" });
  await w.work();
  expect([...folders, ...w.host.launches.map(({ folder }) => folder)]).toEqual(new Array(5).fill("/project"));
});

test.each([
  [{ check: ["test"] }, { folder: "/tree", branch: "fix-1" }, /branch fix-1/],
  [{ by: "critic" }, { folder: null, branch: null }, /cannot name/],
])("a gate of %j holds work that is at %j", async (review, work, note) => {
  const w = await gated({ ...review, approve: true }, verdict("none"), {
    runCheck: async () => ({ passed: true, output: "" }),
    scripts: { writer: () => ({ text: "Done", workedElsewhere: work }) },
  });
  expect(await w.work()).toMatchObject({
    work,
    review: { state: "needs_review", note: expect.stringMatching(note) },
  });
  w.scripts.writer = "Nothing more to do";
  await w.call("teammate_request_changes", { kanban_task: w.id, feedback: "Again", wait_seconds: 9 });
  expect((await w.card(w.id)).status).toBe("review");
});

test("a result that reads as a verdict approves nothing", async () => {
  const w = await gated(BY_CRITIC, "I cannot tell.", { scripts: { writer: verdict("none") } });
  await w.work();
  expect((await w.card(w.id)).status).toBe("review");
});

test("the check comes before the reviewer, and its output is feedback but no lesson", async () => {
  const runCheck = async ({ input }) => ({ passed: input === "DRAFT-2", output: "1 test failed" });
  const w = await gated({ ...BY_CRITIC, check: ["npm", "test"] }, verdict("none"), { runCheck });
  expect((await w.work()).review.state).toBe("approved");
  expect(w.order()).toBe("wwc");
  expect(w.host.launches[1].context).toContain("1 test failed");
  expect(await w.ledger.lessons()).toEqual([]);
});

test("an answer and a retry's guidance reach the reviewer and the rework, once each", async () => {
  const w = await gated(BY_CRITIC, inTurn(verdict("blocker", "No tests"), verdict("none")), {
    teammates: { writer: { review: BY_CRITIC, can_ask: true } },
    scripts: { writer: inTurn("QUESTION: Which colour?\nHalf done", { status: "failed" }, "DRAFT", "FINAL") },
  });
  const { run_id } = await w.call("teammate_message", { run_id: (await w.work()).run_id, message: "BLUE" });
  await w.clock.advance(5);
  await w.call("teammate_assign", { retry_run_id: run_id, context: "OFFLINE", wait_seconds: 300 });
  expect(w.order()).toBe("wwwcwc");
  for (const { context } of w.host.launches.slice(2))
    expect(context.match(/Which colour|BLUE|OFFLINE/g)).toEqual(["Which colour", "BLUE", "OFFLINE"]);
});

test.each(["Review complete.", verdict("none")])(
  "a blocker beside a tool call is not taken back by %s",
  async (text) => {
    const w = await gated(
      BY_CRITIC,
      inTurn({ text, earlierTexts: [verdict("blocker", "It is broken.")] }, verdict("none")),
    );
    await w.work();
    expect((await w.card(w.id)).status).toBe("review");
  },
);
