import { expect, test } from "vitest";
import { launchChild, outcomeOf, startTeam, toolsetsOf } from "./testing/bench.js";
import {
  calls,
  fails,
  type Move,
  reply,
  says,
  startProvider,
  streams,
  toolCalls,
} from "./testing/provider.js";

const toolsets = toolsetsOf({ look: () => "Seen." });
const outcomeFrom = async (...moves: Move[]) =>
  outcomeOf({ model: (await startProvider(...moves)).model, toolsets });
const chunk = (delta: object, finish_reason: string | null = null) => ({
  choices: [{ delta, finish_reason }],
});
const remarks = (content: string) => reply({ content, ...toolCalls(["look"]) }, "tool_calls");

test.each(["stop", "STOP", "end_turn", "eos", "eos_token", "stop_sequence", "COMPLETE", "endTurn"])(
  "a reply that ends with %s is an answer",
  async (reason) => {
    expect(await outcomeFrom(says("Whole.", reason))).toMatchObject({ status: "succeeded", text: "Whole." });
  },
);

test.each([
  ["length", "output limit"],
  ["MAX_TOKENS", "output limit"],
  ["model_length", "window"],
  ["model_context_window_exceeded", "window"],
  ["content_filter", "content filter"],
  ["SAFETY", "content filter"],
  ["sensitive", "content filter"],
  ["tool_calls", "no call arrived"],
  ...[
    "insufficient_system_resource",
    "error",
    "abort",
    "pause_turn",
    "MALFORMED_FUNCTION_CALL",
    "brand_new",
  ].map((reason) => [reason, `"${reason}"`]),
])("a reply that ends with %s fails, and keeps its text", async (reason, why) => {
  expect(await outcomeFrom(says("Half a", reason))).toMatchObject({
    status: "failed",
    text: "Half a",
    error: expect.stringContaining(why),
  });
});

test.each(["", "stop"])("a bad reason is not undone by %j in a later chunk", async (later) => {
  const outcome = await outcomeFrom(streams([chunk({ content: "Half a" }, "length"), chunk({}, later)]));
  expect(outcome.error).toContain("output limit");
});

test("the tool calls of a reply that ended badly are not run", async () => {
  const { model } = await startProvider(reply(toolCalls(["write_file"]), "insufficient_system_resource"));
  const { assign, ran } = await startTeam({ model });
  expect([(await assign()).status, ran]).toEqual(["failed", []]);
});

test.each([
  ["[DONE]", [], "data: [DONE]\n\n"],
  ["a terse [DONE]", [], "data:[DONE]"],
  ["an empty reason and [DONE]", [chunk({}, "")], "data: [DONE]\r\n\r\n"],
  ["its token counts", [{ choices: [], usage: { prompt_tokens: 3, completion_tokens: 1 } }], ""],
])("a stream with no reason is whole if it ends with %s", async (_name, last, end) => {
  const whole = (delta: object) => streams([chunk(delta), ...last], end);
  expect(await outcomeFrom(whole(toolCalls(["look"])), whole({ content: "Whole." }))).toMatchObject({
    status: "succeeded",
    text: "Whole.",
    usage: { apiCalls: 2 },
  });
});

test.each([
  { reasoning_content: "Hmm." },
  { reasoning: "Hmm." },
  { content: [{ type: "thinking", thinking: [{ type: "text", text: "Hmm." }] }] },
])("reasoning sent as %j is never the text", async (thought) => {
  expect((await outcomeFrom(streams([chunk(thought), chunk({ content: "Yes." }, "stop")]))).text).toBe(
    "Yes.",
  );
  expect((await outcomeFrom(remarks("Looking."), reply(thought, "stop"))).text).toBe("");
});

test("what the model wrote beside its tool calls is given apart from its answer", async () => {
  const outcome = await outcomeFrom(
    remarks("The report."),
    calls(["look"]),
    remarks("One more."),
    says("See above."),
  );
  expect(outcome).toMatchObject({ text: "See above.", earlierTexts: ["The report.", "One more."] });
});

test("earlier texts are bounded, and the oldest go first", async () => {
  const long = ["a", "b", "c"].map((letter) => remarks(letter.repeat(100_000)));
  const { earlierTexts } = await outcomeFrom(...long, says("Done."));
  expect(earlierTexts?.map((text) => text[0])).toEqual(["b", "c"]);
});

test("a report that was written before a retry is still an earlier text", async () => {
  const { model } = await startProvider(remarks("The report."), fails(401, "Expired"), says("See above."));
  const team = await startTeam({ model, toolsets });
  const runId = String((await team.assign()).run_id);
  const child = await launchChild(
    { model, toolsets, ledger: team.ledger },
    { continues: { runId, sameTask: true } },
  );
  expect((await child.outcome).earlierTexts).toEqual(["The report."]);
});

test.each([
  ["read", [calls(["look"]), says("Done.")], []],
  ["sent in a call that failed", [calls(["look"]), fails(401, "Expired")], ["In French."]],
  ["never sent", [says("Half", "length")], ["In French."]],
])("a steer that was %s leaves these unread: %#", async (_name, [first, ...rest], unreadSteers) => {
  const steered: Move = async (...args) => {
    await (await child).steer("In French.");
    first?.(...args);
  };
  const child = launchChild({ model: (await startProvider(steered, ...rest)).model, toolsets });
  expect((await (await child).outcome).unreadSteers).toEqual(unreadSteers);
});
