import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { inTurn, world } from "./support/world.js";

const REPORT = `# Report\n${"The parser drops commas. ".repeat(20)}`.trim();
const answering = (...answers) =>
  world({ teammates: { scout: { review: { approve: true } } }, scripts: { scout: inTurn(...answers) } });
const onCard = async (w) => w.run("scout", { kanban_task: await w.addCard() });

test.each([
  ["<think>Hm.\n</think>\n\nIt is 4.", "It is 4."],
  ["  <THINKING>Hm.</THINKING><think>So.</think>It is 4.", "It is 4."],
  ["Hm, two and two.\n</think>\nIt is 4.", "It is 4."],
  ["[THINK]Hm.[/THINK]It is 4.", "It is 4."],
  [
    "<|channel|>analysis<|message|>Hm.<|end|><|start|>assistant<|channel|>final<|message|>It is 4.",
    "It is 4.",
  ],
  ["First, 2.\n<think>And then?</think>\nThen 4.", "First, 2.\nThen 4."],
  ...[
    "Strip `<think>` and `</think>` from it.",
    "It opens with <think> and ends with </think> as a rule.",
    "It sends:\n```\n<think>Hm.</think>\n```",
    "I fixed it. Let me know if you need more.",
    "It is done. I'll update the docs if you agree.",
    "The value is above 10.",
  ].map((text) => [text, text]),
])("of %j the result is %j", async (text, summary) => {
  const w = await answering((child) => child.step({ text }) && { text, resultHash: "of the host" });
  const { run_id } = await onCard(w);
  const hash = text === summary ? "of the host" : createHash("sha256").update(summary).digest("hex");
  expect(await w.check({ run_id })).toMatchObject({ status: "succeeded", summary, result_hash: hash });
  expect((await w.ledger.get(run_id)).progress.latestText).toBe(summary);
  expect(w.host.launches).toHaveLength(1);
});

test.each([
  ["", /without any text/],
  [" \n\u200b…", /without any text/],
  ["<think>The answer might be", /without any text/],
  ["<think>Done thinking.</think>", /without any text/],
  ["Let me check the files.", /would do next/],
  ["I found the bug. Now I'll run the tests:", /would do next/],
  ["Here is the report:", /would do next/],
  ['<tool_call>\n{"name": "read_file"}\n</tool_call>', /tool call/],
  ["See my report above.", /never wrote/],
])("%j is no answer, so the teammate is asked once more", async (text, error) => {
  const stuck = await answering(text);
  expect(await onCard(stuck)).toMatchObject({
    status: "failed",
    error: expect.stringMatching(error),
    kanban_outcome: "blocked",
  });
  expect(stuck.host.launches).toHaveLength(2);
  expect(await onCard(await answering(text, "It is 4."))).toMatchObject({
    summary: "It is 4.",
    review: { state: "approved" },
  });
});

test.each(["See my report above.", "Done; the full analysis is in my previous message."])(
  "a report beside a tool call is the result, if the last message is %j",
  async (text) => {
    const w = await answering({ text, earlierTexts: ["Let me look.", `<think>Hm.</think>${REPORT}`] });
    expect((await onCard(w)).summary).toBe(`${REPORT}\n\n${text}`);
  },
);

test("other long text beside a tool call is no part of the result, and the parent can read it", async () => {
  const w = await answering({ text: "Fertig.", earlierTexts: [REPORT] });
  const run = await onCard(w);
  expect(run).toMatchObject({ summary: "Fertig.", warnings: [expect.stringContaining("earlier_text")] });
  expect((await w.check(run)).earlier_text).toBe(REPORT);
});

test("what a failed run said is never passed on as a result", async () => {
  const w = await answering({ status: "failed", text: "All tests pass.", error: "Quota" });
  const labelled = { summary: "All tests pass.", summary_is: expect.stringContaining("not a result") };
  const steps = [{ teammate: "scout", title: "Test" }];
  const chain = await w.call("teammate_chain", { steps, advance: true, wait_seconds: 9 });
  const row = await w.check(chain.cards[0]);
  expect([chain.cards[0], row]).toMatchObject([labelled, labelled]);
  expect([chain.relay_instruction, row.relay_instruction]).toEqual([undefined, undefined]);
  await w.assign("writer", { source_run_ids: [row.run_id] });
  expect(w.host.launches.at(-1).context).toMatch(/only the last thing that it said.*All tests pass/s);
});

test("the host's warnings and a steer that came too late stand beside the result", async () => {
  const w = await world();
  const run = await w.assign("slow");
  await w.call("teammate_message", { run_id: run.run_id, message: "Use tabs" });
  w.host.children[0].finish({ text: "Done", warnings: ["An edit failed."] });
  expect(await w.check(run, { wait_seconds: 9 })).toMatchObject({
    summary: "Done",
    warnings: ["An edit failed."],
    undelivered_steers: ["Use tabs"],
  });
});
