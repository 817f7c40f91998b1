import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { outcomeOf } from "./testing/bench.js";
import { type Move, says, startProvider, toolCalls } from "./testing/provider.js";

const WORDS = "word ".repeat(2000);
const event = (delta: object) => `data: ${JSON.stringify({ choices: [{ delta }] })}\n\n`;
const moreArguments = event({ tool_calls: [{ index: 0, function: { arguments: WORDS } }] });

function endless(status: number, start: string, piece: string): Move {
  return (response) => {
    response.writeHead(status, { "content-type": "text/event-stream" }).write(start);
    const source = new Readable({ read: () => void source.push(piece) });
    source.pipe(response);
  };
}

test.each([
  ["text", endless(200, "", event({ content: WORDS })), "2,000,000 characters"],
  ["reasoning", endless(200, "", event({ reasoning_content: WORDS })), "2,000,000 characters"],
  [
    "reasoning details",
    endless(200, "", event({ reasoning_details: [{ type: "reasoning.text", text: WORDS }] })),
    "2,000,000 characters",
  ],
  [
    "tool arguments",
    endless(200, event(toolCalls(["look", '{"a":"'])), moreArguments),
    "2,000,000 characters",
  ],
  ["one line", endless(200, "data: ", WORDS), /128 MiB|67108864 characters/],
  ["comments", endless(200, "", `: ${WORDS}\n\n`), "128 MiB"],
  ["an error's body", endless(500, "", WORDS), "(HTTP 500) passed 1 MiB"],
])(
  "a stream of %s that never ends fails at a stated size, and is not tried again",
  async (_name, move, size) => {
    const { model, requests } = await startProvider(move);
    expect(await outcomeOf({ model })).toMatchObject({
      status: "failed",
      error: typeof size === "string" ? expect.stringContaining(size) : expect.stringMatching(size),
    });
    expect(requests).toHaveLength(1);
  },
);

test("the smallest pieces count towards the limit, and a reply under it is whole", async () => {
  const { model } = await startProvider(endless(200, "", event({ content: "x" })), says("y".repeat(7000)));
  const options = { model, limits: { replyChars: 8000 } };
  expect((await outcomeOf(options)).error).toContain("8,000 characters");
  expect((await outcomeOf(options)).text).toHaveLength(7000);
});
