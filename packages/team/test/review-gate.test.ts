import { expect, test } from "vitest";
import { failure, forever, inTurn, verdict, world } from "./support/world.js";

const fenced = (text, language = "json") => `\`\`\`${language}\n${text}\n\`\`\``;

async function gated(review, critic, options = {}) {
  const w = await world({
    ...options,
    teammates: { writer: { review, lessons: true }, critic: {}, ...options.teammates },
    scripts: { writer: inTurn("DRAFT-1", "DRAFT-2", "DRAFT-3"), critic, ...options.scripts },
  });
  const id = await w.addCard();
  const order = () => w.host.launches.map(({ teammate }) => teammate[0]).join("");
  return { ...w, id, order, work: (args) => w.run("writer", { kanban_task: id, ...args }) };
}

const BY_CRITIC = { by: "critic", approve: true };

test.each([
  ["no finding", verdict("none"), "done", /^$/],
  ["a nit", verdict("nit", "A typo"), "done", /A typo/],
  ["a concern", verdict("concern", "Slow"), "done", /Slow/],
  ["one fenced block", `Here:\r\n${fenced(verdict("none"))}\r\nBye`, "done", /^$/],
  ["a block beside code", `${fenced("let a;", "js")}\n${fenced(verdict("none"), "")}`, "done", /^$/],
  ["unverifiable", verdict("unverifiable", "No access"), "review", /No access/],
  ["prose", "Looks good, approved!", "review", /not a readable/],
  ["an unknown severity", verdict("fine"), "review", /not a readable/],
  ["findings that are no list", '{"severity":"none","findings":"x"}', "review", /not a readable/],
  ["two blocks", `${fenced(verdict("none"))}\n${fenced(verdict("blocker"))}`, "review", /not a readable/],
  [
    "a quote beside a broken block",
    `${fenced(verdict("none"))}\n${fenced('{"severity":"blocker",}')}`,
    "review",
    /not a readable/,
  ],
  ["endless open fences", "```a\n".repeat(50_000), "review", /not a readable/],
  ["a failure", () => ({ status: "failed", error: "Quota", text: verdict("none") }), "review", /Quota/],
])("a review with %s leaves the card as it should", async (_name, answer, status, comment) => {
  const w = await gated(BY_CRITIC, answer);
  expect((await w.work()).review.state).toBe(status === "done" ? "approved" : "needs_review");
  expect([(await w.card(w.id)).status, w.order()]).toEqual([status, "wc"]);
  expect(await w.comments(w.id)).toMatch(comment);
});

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

test("a stopped review leaves the card in Review, and cannot be retried", async () => {
  const w = await gated(BY_CRITIC, (child) => child.sleep(999));
  await w.work({ wait_seconds: 5 });
  const [{ run_id }] = (await w.roster({ teammate: "critic" })).runs;
  await w.call("teammate_stop", { run_id });
  expect(await w.call("teammate_assign", { retry_run_id: run_id })).toEqual(failure("not_retryable"));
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
