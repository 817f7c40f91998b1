import { tool } from "ai";
import { expect, test } from "vitest";
import { z } from "zod";
import { callerOf } from "./index.js";
import { startTeam } from "./testing/bench.js";
import { calls, says, startProvider } from "./testing/provider.js";

test("a tool can tell which run, teammate and conversation is calling", async () => {
  const callers = [];
  const who = tool({
    inputSchema: z.object({}),
    execute: (_input, options) => callers.push(callerOf(options)),
  });
  const { model } = await startProvider(calls(["who"]), says("Done."));
  const { assign } = await startTeam({ model, toolsets: { all: { who } } });
  const { run_id } = await assign();
  await who.execute({}, { toolCallId: "own", messages: [] });
  expect(callers).toEqual([
    { runId: run_id, teammate: "scout", conversation: "chat", folder: process.cwd() },
    null,
  ]);
});
