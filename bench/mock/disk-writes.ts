import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { createAiTeam } from "@hermes-teammates/ai-sdk";
import { jsonSchema, tool } from "ai";
import { compare, type Row } from "../measuring/index.js";

const STEPS = { baseline: 15, ours: 150 };
const RESULT_CHARS = 2000;
const COUNTERS = "/proc/self/io";

/** The bytes that one run on the AI SDK host writes to its files, at two lengths. */
export async function diskWrites(folder: string): Promise<Row[]> {
  if (!existsSync(COUNTERS)) {
    console.error(`SKIPPED disk-writes: it needs Linux's ${COUNTERS}.`);
    return [];
  }
  const measure = {
    name: `Written by a run of ${STEPS.ours} steps`,
    against: `${STEPS.baseline} steps`,
    unit: "kB",
    target: { times: 12 },
    gate: true,
  };
  // Loading code may write caches.
  await kilobytesOf(join(folder, "warm"), 2);
  const baseline = [await kilobytesOf(join(folder, "short"), STEPS.baseline)];
  return [compare(measure, { baseline, ours: [await kilobytesOf(join(folder, "long"), STEPS.ours)] })];
}

/** All that the process has handed to the system to write: the ledger, its write-ahead log, and a few wake-ups. */
function bytesWritten(): number {
  return Number(/^wchar: (\d+)/m.exec(readFileSync(COUNTERS, "utf8"))?.[1]);
}

async function kilobytesOf(folder: string, steps: number): Promise<number> {
  let calls = 0;
  const fetch = async (): Promise<Response> => {
    const call = {
      index: 0,
      id: `call_${++calls}`,
      function: { name: "read", arguments: `{"page":${calls}}` },
    };
    const choice =
      calls < steps
        ? { delta: { content: "Reading on.", tool_calls: [call] }, finish_reason: "tool_calls" }
        : { delta: { content: "Done." }, finish_reason: "stop" };
    const usage = { prompt_tokens: 1000, completion_tokens: 20 };
    return new Response(`data: ${JSON.stringify({ choices: [choice], usage })}\n\n`);
  };
  const read = tool({
    inputSchema: jsonSchema({ type: "object" }),
    execute: () => `Page ${calls}. `.padEnd(RESULT_CHARS, "text "),
  });
  const { team, close } = await createAiTeam({
    folder,
    // In this process, so that no socket's bytes are counted.
    model: createOpenAICompatible({ name: "bench", baseURL: "http://127.0.0.1", fetch })("small"),
    toolsets: { pages: { read } },
    settings: { teammates: { reader: {} } },
  });
  const before = bytesWritten();
  const task = { teammate: "reader", goal: "Read it all.", wait_seconds: 300 };
  const reply = await team.call("teammate_assign", task, { conversation: "bench" });
  const written = bytesWritten() - before;
  await close();
  assert.deepEqual([reply.status, calls], ["succeeded", steps]);
  return written / 1000;
}
