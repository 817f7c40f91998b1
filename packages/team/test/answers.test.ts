import { describe, expect, test } from "vitest";
import { failure, inTurn, times, world } from "./support/world.js";

describe("output_schema", () => {
  const DECISION = {
    type: "object",
    properties: { confidence: { type: "number", maximum: 1 } },
    required: ["confidence"],
  };
  const typed = (answers, output_schema = DECISION) =>
    world({ teammates: { scout: { output_schema } }, scripts: { scout: inTurn(...answers) } });

  test.each([
    ['{"confidence": 0.5}', DECISION, { confidence: 0.5 }],
    ['Sure:\n```json\n{"confidence": 1}\n```', DECISION, { confidence: 1 }],
    ['Here it is, as in [1]: {"confidence": 0}.', DECISION, { confidence: 0 }],
    ['<think>{"confidence": 0.1}? No.</think>\n{"confidence": 0.2}', DECISION, { confidence: 0.2 }],
    ['{"confidence": 1}\n\nOnce more:\n```\n{ "confidence":1 }\n```', DECISION, { confidence: 1 }],
    ['The list:\n["a {", "b"]', { type: "array" }, ["a {", "b"]],
    ['{"tag": "x</think>y"}', { type: "object" }, { tag: "x</think>y" }],
    ["Sure:\n```json\n42\n```", { type: "number" }, 42],
    ["null", { type: "null" }, null],
    ["false", { type: "boolean" }, false],
    ['{"\\ud800": "\\u0000"}', { type: "object" }, { "\uFFFD": "␀" }],
  ])("the answer %j is parsed", async (answer, schema, output) => {
    const w = await typed([answer], schema);
    const run = await w.run("scout");
    const chain = await w.call("teammate_chain", {
      steps: [{ teammate: "scout", title: "Go" }],
      advance: true,
      wait_seconds: 9,
    });
    expect([run.output, (await w.check(run)).output, chain.cards[0].output]).toEqual([
      output,
      output,
      output,
    ]);
    expect(w.host.launches[0].goal).toContain(JSON.stringify(schema));
  });

  test("one correction quotes the errors, within the same run and receipt", async () => {
    const answer = (text) => (child) => child.step({ usage: { tokensInput: 5 } }) && text;
    const w = await typed([answer('{"confidence": 7}'), answer('{"confidence": 0.7}')]);
    expect(await w.run("scout")).toMatchObject({
      status: "succeeded",
      output: { confidence: 0.7 },
      api_calls: 2,
      tokens_input: 10,
    });
    expect(w.host.launches[1].context).toMatch(/"confidence": 7.*confidence.*greater than/s);
    expect(await w.ledger.count()).toBe(1);
  });

  test.each([
    ["prose", "Second try"],
    ["endless nesting", `${"[".repeat(11_000)}${"]".repeat(11_000)}`],
  ])("a second miss, by %s, fails the run and keeps the text", async (_name, second) => {
    const w = await typed(["First try", second], { type: "array" });
    const run = await w.run("scout", { kanban_task: await w.addCard() });
    expect(run).toMatchObject({
      status: "failed",
      summary: second.slice(0, 8000),
      kanban_outcome: "blocked",
    });
    expect(run).not.toHaveProperty("output");
    expect(w.host.launches).toHaveLength(2);
  });

  test.each([
    ['```json\n{"confidence": 1}\n```\nNo, rather:\n{"confidence": 0}'],
    ['An answer such as {"confidence": 1} would be a lie.'],
    ['{"result": {"confidence": 1}, "note": "cut of'],
  ])("%j could mean two things, and is never guessed at", async (answer) => {
    expect(await (await typed([answer])).run("scout")).toMatchObject({ status: "failed" });
  });

  test("a correction that dies keeps the first text", async () => {
    const w = await typed(["First try", { status: "failed", error: "Quota" }]);
    expect(await w.run("scout")).toMatchObject({ status: "failed", summary: "First try" });
  });

  test("an output too long for a shared reply is left out, and a check gives it", async () => {
    const w = await typed([JSON.stringify("x".repeat(7000))], { type: "string" });
    const tasks = times(4, () => ({ teammate: "scout", goal: "Go" }));
    const [row] = (await w.call("teammate_assign", { tasks, wait_seconds: 9 })).done;
    expect([row.output, row.output_omitted]).toEqual([undefined, true]);
    expect((await w.check(row)).output).toHaveLength(7000);
  });
});

describe("can_ask", () => {
  const asking = (answers, can_ask = true) =>
    world({ teammates: { scout: { can_ask } }, scripts: { scout: inTurn(...answers) } });
  const answer = (w, run, message) => w.call("teammate_message", { run_id: run.run_id, message });

  test.each([
    ["QUESTION: Which?", true, "needs_input"],
    ["QUESTION: Which?", false, "succeeded"],
    ...[
      "**QUESTION:** Which database?",
      "**Question**: Which database?",
      "I looked at the code.\n\nQUESTION: Which database?\nWork so far: none.",
      "I need one thing first. QUESTION: Which database?",
      "## Question\nWhich database?",
      "❓ Question: Which database?",
      "> QUESTION: Which database?",
      "```\nQUESTION: Which database?\n```",
      "<think>Unsure.</think>QUESTION: Which database?",
      "One.\nTwo.\nThree.\nFour.\n- QUESTION 1: Which database?\nFive.",
    ].map((text) => [text, true, "needs_input"]),
    ...[
      "The question was this: is it fast? It is.",
      "Question: What is it?\nAnswer: A team.\n\nQuestion: Is it free?\nAnswer: Yes.",
      "Done. The prompt reads:\n```\nQUESTION: Your name?\n```\nThat is all.",
      "Done. It prints `QUESTION: Your name?` at the start.",
      "Done.\nQUESTIONS: none",
      "<think>QUESTION: should I ask?</think>Done.",
    ].map((text) => [text, true, "succeeded"]),
  ])("%j with can_ask %s ends %s", async (text, canAsk, status) => {
    expect((await (await asking([text], canAsk)).run("scout")).status).toBe(status);
  });

  test("two questions on one card are answered in linked runs, with the work so far", async () => {
    const w = await asking(["QUESTION: Colour?\nWORK-1", "QUESTION: Size?\nWORK-2", "Done"]);
    const id = await w.addCard();
    const first = await w.run("scout", { kanban_task: id });
    expect(first).toMatchObject({
      kanban_outcome: "blocked",
      next: expect.stringContaining("teammate_message"),
    });
    expect((await w.card(id)).attempts.at(-1).summary).toContain("Colour?");

    const second = await answer(w, first, "Blue");
    expect(second).toMatchObject({
      ok: true,
      status: "running",
      kanban_task: id,
      previous_run_id: first.run_id,
    });
    expect((await w.check(second, { wait_seconds: 9 })).status).toBe("needs_input");
    const third = await answer(w, second, "Large");
    expect(await w.check(third, { wait_seconds: 9 })).toMatchObject({
      summary: "Done",
      kanban_outcome: "review",
    });
    expect(w.host.launches[2].context).toMatch(/WORK-1.*WORK-2.*Blue.*Large/s);
  });

  test("a question is answered once", async () => {
    const w = await asking(["QUESTION: Which?", "Done"]);
    const { run_id } = await w.run("scout");
    expect(await answer(w, { run_id }, " ")).toEqual(failure("invalid_message"));
    const replies = await Promise.all(
      times(2, () => w.begin("teammate_message", { run_id, message: "Blue" })),
    );
    expect(replies).toMatchObject([{ ok: true }, failure("not_running")]);
  });
});
