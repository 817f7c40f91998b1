import { expect, test } from "vitest";
import { decide, decision, SURE, UNSURE, WHY } from "./support/deciding.js";
import { forever, inTurn, world } from "./support/world.js";

const FORMAT = '{"decision": "<one choice>", "confidence": <0 to 1>, "reason": "<why>"}';
const judging = (judge, fields = {}) =>
  world({ teammates: { judge: { decide, ...fields } }, scripts: { judge } });

test("a decider is told its choices but not its threshold, and other teammates get nothing new", async () => {
  const w = await judging(UNSURE);
  expect(await w.run("judge")).toMatchObject({
    status: "succeeded",
    gate: "escalate",
    gate_note: WHY,
    output: JSON.parse(UNSURE),
    next: expect.stringContaining("Tell the user"),
  });
  expect(JSON.stringify(await w.check(await w.run("scout")))).not.toContain("gate");
  const [judge, scout] = w.host.launches;
  expect(judge.goal).toContain('["ship","hold"]');
  expect(judge.goal).toContain(FORMAT);
  expect(judge.goal + judge.context).not.toContain("0.8");
  expect(scout.goal).toBe("Look");
});

test.each([
  ["at the threshold", decision("ship", 0.8), 0.8],
  ["after a preamble", `I weighed ship against hold.\n\n${SURE}`, 0.9],
  ["in a fence", `Here is my decision:\n\`\`\`json\n${SURE}\n\`\`\``, 0.9],
  ["after thinking aloud", `<think>${decision("hold", 0.5)} Or else…</think>${SURE}`, 0.9],
  ["after the format", `The format is ${FORMAT}\nSo:\n${SURE}`, 0.9],
  ["with an explanation below", `${SURE}\n\nAll 40 tests are green.`, 0.9],
  ["twice", `${SURE}\n${SURE}`, 0.9],
  ["in capitals", '{"Decision": " SHIP", "Confidence": 1, "Reason": "The tests pass."}', 1],
  ["with its confidence as text", decision("ship", "0.85"), 0.85],
  ["with a percentage", decision("ship", "85%"), 0.85],
])("a decision %s is acted on", async (_, answer, confidence) => {
  const run = await (await judging(answer)).run("judge");
  expect(run).toMatchObject({
    gate: "act",
    output: { decision: "ship", confidence, reason: "The tests pass." },
  });
  expect(run).not.toHaveProperty("next");
});

test.each([
  ["Ship it. I am 95% sure.", "no decision in JSON"],
  [FORMAT, "no decision in JSON"],
  [SURE.slice(0, -8), "broken or unfinished"],
  ['{"decision": "ship", "confidence": 85%, "reason": "Fine."}', "broken or unfinished"],
  [decision("merge", 0.99), '"merge" is not one of the choices'],
  [decision("ship|hold", 0.99), "not one of the choices"],
  [decision(["ship"], 0.99), "not one of the choices"],
  ...[85, 1.2, -1, "high", "", true, "120%", [0.9]].map((odd) => [
    decision("ship", odd),
    "no number from 0 to 1",
  ]),
  [decision("ship", null), "no confidence"],
  [decision("ship", 0.9, "..."), "no reason"],
  [decision("ship", 0.9, "<why>"), "no reason"],
  [`[${SURE}]`, "no decision"],
  ['{"decision": "hold", "decision": "ship", "confidence": 1, "reason": "Both."}', "more than one decision"],
  [`${decision("hold", 0.9)}\n${SURE}`, "decisions that differ"],
  [`${UNSURE}\n${SURE}`, "decisions that differ"],
  [`${SURE}\n{"decis`, "in doubt"],
  [`${SURE}\nOn balance, hold.`, "in doubt"],
  [`${SURE}\nHmm, I have yet to see the tests.`, "in doubt"],
  [`${SURE}\nLet me check the logs.`, "in doubt"],
  [`**Decision:** hold\n\n${SURE}`, "in doubt"],
  [`My decision is to hold.\n${SURE}`, "in doubt"],
  [`My confidence is 0.4.\n${SURE}`, "in doubt"],
  [`An answer could be, for example:\n${SURE}`, "a quotation"],
  [`The author wants ${SURE} from me.`, "a quotation"],
])("%j escalates, is kept, and is not asked again", async (answer, cause) => {
  const w = await judging(inTurn(answer, SURE));
  const run = await w.run("judge");
  expect(run).toMatchObject({
    status: "succeeded",
    summary: answer,
    gate: "escalate",
    gate_note: expect.stringContaining(cause),
  });
  expect(run).not.toHaveProperty("output");
  expect(w.host.launches).toHaveLength(1);
});

test("an example that is copied from the goal, the context or the instructions is no decision", async () => {
  const example = `Answer like ${JSON.stringify(JSON.parse(SURE), null, 2)}`;
  const w = await judging(SURE);
  const runs = [await w.run("judge", { goal: example }), await w.run("judge", { context: example })];
  w.settings.teammates.judge.instructions = example;
  runs.push(await w.run("judge"));
  for (const run of runs)
    expect(run).toMatchObject({ gate: "escalate", gate_note: expect.stringContaining("quotation") });
  w.scripts.judge = decision("ship", 0.9, "I read the diff.");
  expect((await w.run("judge")).gate).toBe("act");
});

test("another decision beside a tool call escalates", async () => {
  const w = await judging(() => ({ text: SURE, earlierTexts: [decision("hold", 0.9)] }));
  expect(await w.run("judge")).toMatchObject({
    gate: "escalate",
    gate_note: expect.stringContaining("otherwise"),
  });
});

test("a choice named escalate escalates, however sure", async () => {
  const w = await judging(decision("escalate", 1), { decide: { ...decide, choices: ["ship", "Escalate"] } });
  expect(await w.run("judge")).toMatchObject({ gate: "escalate", output: { decision: "Escalate" } });
});

test.each(["", "<think>Ship, I suppose", "Let me check the tests."])(
  "%j gets one more turn, as from any teammate",
  async (answer) => {
    expect((await (await judging(inTurn(answer, SURE))).run("judge")).gate).toBe("act");
    expect(await (await judging(answer)).run("judge")).toMatchObject({ status: "failed", gate: "escalate" });
  },
);

test("a run that fails, is stopped or is interrupted escalates, and a live one has no gate", async () => {
  const w = await judging(() => ({ status: "failed", text: SURE, error: "Cut off" }));
  expect(await w.run("judge")).toMatchObject({ status: "failed", summary: SURE, gate: "escalate" });

  w.scripts.judge = forever;
  const [stopped, lost] = [await w.assign("judge"), await w.assign("judge")];
  expect(await w.check(stopped)).not.toHaveProperty("gate");
  await w.call("teammate_stop", { run_id: stopped.run_id });
  await w.clock.advance(1);
  w.host.children[1].finish({ text: SURE });
  expect(await w.check(stopped, { wait_seconds: 30 })).toMatchObject({
    status: "cancelled",
    gate: "escalate",
  });
  w.kill();
  expect(await w.peer().check(lost)).toMatchObject({ status: "interrupted", gate: "escalate" });
});

test("a follow-up and an answered question decide too, and may repeat an earlier decision", async () => {
  const w = await judging(inTurn(SURE, SURE, "QUESTION: Which release?", UNSURE), { can_ask: true });
  await w.run("judge");
  expect((await w.run("judge", { follow_up: true })).gate).toBe("act");
  const asked = await w.run("judge", { follow_up: true });
  expect(asked).toMatchObject({ status: "needs_input", gate: "escalate" });
  const answered = await w.call("teammate_message", { run_id: asked.run_id, message: "The next." });
  expect(await w.check(answered, { wait_seconds: 30 })).toMatchObject({ gate: "escalate", gate_note: WHY });
  expect(w.host.launches.map(({ goal }) => goal.includes(FORMAT))).toEqual([true, true, true, true]);
});

test("a run is judged by the threshold of its launch, also by a team that adopts it", async () => {
  const w = await judging(inTurn(UNSURE));
  const run = await w.assign("judge");
  w.settings.teammates.judge = { decide: { ...decide, threshold: 0.1 } };
  expect(await w.restart().check(run, { wait_seconds: 30 })).toMatchObject({
    gate: "escalate",
    gate_note: WHY,
  });
});

test("a decider that is consulted as a coach gives advice, and no decision", async () => {
  const w = await judging("Add a test.");
  const args = { teammate: "judge", goal: "Advise", wait_seconds: 30 };
  const reply = await w.clock.run(w.team.commands.consult(args, { conversation: "s1" }));
  expect(w.host.launches[0].goal).toBe("Advise");
  expect(await w.check(reply)).toMatchObject({ summary: "Add a test." });
  expect(await w.check(reply)).not.toHaveProperty("gate");
});
