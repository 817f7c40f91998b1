import { expect, test } from "vitest";
import { startTeam } from "./testing/bench.js";
import { fails, type Move, says, startProvider, streams, toolCalls } from "./testing/provider.js";

const chunk = (delta: object) => ({ choices: [{ delta }] });
const END = { choices: [{ delta: {}, finish_reason: "tool_calls" }] };

/** The model's first message as it is sent back: in the same run, and in a retry by a new team. */
async function sentBack(first: Move) {
  const { model, requests } = await startProvider(first, fails(401, "Expired"), says("Done."));
  const before = await startTeam({ model });
  const failed = await before.assign();
  await before.close();
  await (await startTeam({ model, folder: before.folder })).retry(failed);
  const [same, resumed] = requests.slice(1).map(({ body }) => body.messages[2]);
  expect(resumed).toEqual(same);
  return same;
}

test("Gemini's thought signature goes back on the call that it came with", async () => {
  const extra_content = { google: { thought_signature: "CvcQAdHtim/pKv5c0ClPFkYA==" } };
  const [signed, parallel] = toolCalls(["read_file"], ["write_file"]).tool_calls;
  const message = await sentBack(
    streams([chunk({ tool_calls: [{ ...signed, extra_content }, parallel] }), END]),
  );
  expect(message.tool_calls.map((call) => call.extra_content)).toEqual([extra_content, undefined]);
});

test("a thought signature that came with the text goes back with the message", async () => {
  const extra_content = { google: { thought_signature: "CrICAdHtim827fQ" } };
  const chunks = [chunk({ content: "Reading.", extra_content }), chunk(toolCalls(["read_file"])), END];
  expect(await sentBack(streams(chunks))).toMatchObject({ extra_content });
});

test("OpenRouter's reasoning details go back in order, with each block's pieces joined", async () => {
  const text = { type: "reasoning.text", format: "anthropic-claude-v1", index: 0 };
  const encrypted = { type: "reasoning.encrypted", data: "ZW5j", id: "call_0", index: 0 };
  const summary = { type: "reasoning.summary", index: 1 };
  const pieces = [
    { ...text, text: "I should ", signature: "" },
    { ...text, text: "read it.", signature: null },
    { ...text, signature: "c2ln" },
    encrypted,
    { ...summary, summary: "Read" },
    { ...summary, summary: "ing" },
  ];
  const chunks = pieces.map((piece) => chunk({ reasoning_details: [piece] }));
  const message = await sentBack(streams([...chunks, chunk(toolCalls(["read_file"])), END]));
  expect(message.reasoning_details).toEqual([
    { ...text, text: "I should read it.", signature: "c2ln" },
    encrypted,
    { ...summary, summary: "Reading" },
  ]);
});
