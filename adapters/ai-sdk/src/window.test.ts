import { expect, test } from "vitest";
import { outcomeOf, startTeam, toolsetsOf } from "./testing/bench.js";
import { calls, fails, type Move, says, startProvider, streams } from "./testing/provider.js";

const WINDOW_CHARS = 30_000;
const TOO_LONG = fails(
  400,
  "This model's maximum context length is 8192 tokens. However, you requested 9000.",
);
const toolsets = toolsetsOf({
  read: ({ page, chars = 12_000 }) => `Page ${page}. ${"x".repeat(Number(chars))}`,
});
const reads = (...pages: number[]) => pages.map((page) => calls(["read", `{"page":${page}}`]));

/** Makes the next move if the prompt fits. */
function windowed(moves: Move[], refusal = TOO_LONG, window = { chars: WINDOW_CHARS }) {
  return startProvider((response, request) => {
    const fits = JSON.stringify(request.body).length <= window.chars;
    return (fits ? moves.shift() : refusal)?.(response, request);
  });
}

const REFUSALS: Record<string, Move> = {
  OpenAI: TOO_LONG,
  "a code alone": fails(400, { error: { message: "Bad request", code: "context_length_exceeded" } }),
  "OpenAI's newer models": fails(400, "Your input exceeds the context window of this model."),
  "OpenAI's rate for one request": fails(
    429,
    "Request too large for gpt-4o on tokens per min (TPM): Limit 30000",
  ),
  Anthropic: fails(400, "prompt is too long: 213462 tokens > 200000 maximum"),
  Bedrock: fails(400, { message: "Input is too long for requested model." }),
  Gemini: fails(400, [
    {
      error: {
        message: "The input token count (1196265) exceeds the maximum number of tokens allowed (1048575).",
      },
    },
  ]),
  xAI: fails(400, {
    error: "This model's maximum prompt length is 131072 but the request contains 537812 tokens.",
  }),
  Groq: fails(400, "Please reduce the length of the messages or completion."),
  Mistral: fails(400, {
    object: "error",
    message: "Prompt contains 40000 tokens, too large for model with 32768 maximum context length",
  }),
  Moonshot: fails(400, "Invalid request: Your request exceeded model token limit: 8192"),
  Alibaba: fails(400, "Range of input length should be [1, 30720]"),
  TGI: fails(422, { error: "Input validation error: `inputs` tokens + `max_new_tokens` must be <= 4096." }),
  vLLM: fails(400, "The decoder prompt (length 9000) is longer than the maximum model length of 8192."),
  "llama.cpp": fails(500, "the request exceeds the available context size, try increasing it"),
  "LM Studio, inside a stream": streams([
    {
      error: {
        message: "The number of tokens to keep from the initial prompt is greater than the context length",
      },
    },
  ]),
  "a proxy": (response) => response.writeHead(413).end("<html>nginx</html>"),
  "a reply that runs into the window's end": says("Half a", "model_length"),
};

test.each(Object.entries(REFUSALS))("old results are trimmed at the word of %s", async (_name, refusal) => {
  const { model, requests } = await windowed([...reads(1, 2, 3), says("Done.")], refusal);
  expect(await outcomeOf({ model, toolsets })).toMatchObject({
    status: "succeeded",
    text: "Done.",
    warnings: [expect.stringContaining("trimmed")],
  });
  const results = requests.at(-1)?.body.messages.filter(({ role }) => role === "tool");
  expect(results?.[0]?.content).toMatch(/^\[Trimmed.*\nPage 1\./);
  expect(results?.[2]?.content).toBe(`Page 3. ${"x".repeat(12_000)}`);
});

test("one result that is larger than the window is trimmed too", async () => {
  const { model } = await windowed([calls(["read", '{"chars":99000}']), says("Done.")]);
  expect((await outcomeOf({ model, toolsets })).status).toBe("succeeded");
});

test("another refusal trims nothing", async () => {
  const { model, requests } = await windowed(
    reads(1, 2, 3),
    fails(400, "Unknown parameter: reasoning_effort"),
  );
  expect(await outcomeOf({ model, toolsets })).toMatchObject({ status: "failed", warnings: [] });
  expect(requests).toHaveLength(4);
});

test("a retry and a follow-up are trimmed as they need", async () => {
  const window = { chars: 100_000 };
  const moves = [...reads(1, 2, 3, 4), fails(401, "Expired"), says("First."), says("Second.")];
  const { model, requests } = await windowed(moves, TOO_LONG, window);
  const { assign, retry } = await startTeam({ model, toolsets });
  const failed = await assign();
  window.chars = 40_000;
  expect((await retry(failed)).summary).toBe("First.");
  window.chars = 10_000;
  expect((await assign({ goal: "And now?", follow_up: true })).summary).toBe("Second.");
  expect(requests.at(-1)?.body.messages.filter(({ role }) => role === "tool")).toHaveLength(4);
});

test("a prompt that trimming cannot save fails, and its retry starts afresh", async () => {
  const writes = calls(["read", JSON.stringify({ page: 1, padding: "y".repeat(WINDOW_CHARS) })]);
  const { model } = await windowed([writes, says("Done.")]);
  const { assign, retry } = await startTeam({ model, toolsets });
  const failed = await assign();
  expect(failed.error).toMatch(/too large for the model.*maximum context length/);
  expect((await retry(failed)).summary).toBe("Done.");
});
