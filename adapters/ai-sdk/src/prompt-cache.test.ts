import { createAnthropic } from "@ai-sdk/anthropic";
import { expect, test } from "vitest";
import { outcomeOf } from "./testing/bench.js";
import { fails, KEY, startProvider } from "./testing/provider.js";

test.each([
  [undefined, { type: "ephemeral" }],
  [false, undefined],
])("with promptCache %s, Anthropic's prompt is marked %j", async (promptCache, mark) => {
  const { url, requests } = await startProvider(fails(400, "Seen."));
  await outcomeOf({
    model: createAnthropic({ baseURL: url, apiKey: KEY })("claude-sonnet-4-5"),
    promptCache,
  });
  const { system, messages } = requests[0].body;
  expect([system[0].cache_control, messages[0].content[0].cache_control]).toEqual([mark, mark]);
});
