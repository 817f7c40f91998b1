import { join } from "node:path";
import { describeTools } from "@hermes-teammates/team";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";

const PATIENCE = 30_000;

describe.each([
  ["the 2025 protocol", "legacy"],
  ["the 2026 protocol", { pin: "2026-07-28" }],
] as const)("over stdio, with %s", (_name, mode) => {
  const client = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode } });
  let stderr = "";

  beforeAll(async () => {
    const transport = new StdioClientTransport({
      command: process.execPath,
      args: [
        "--import=tsx",
        "--conditions=@hermes-teammates/source",
        join(import.meta.dirname, "testing/serve.ts"),
      ],
      stderr: "pipe",
    });
    transport.stderr?.on("data", (chunk) => {
      stderr += chunk;
    });
    await client.connect(transport);
  }, 60_000);
  afterAll(() => client.close());

  async function call(name: string, args: object, options = {}) {
    const { isError, content } = await client.callTool({ name, arguments: { ...args } }, options);
    return { isError, ...JSON.parse(content[0].text) };
  }

  test("the tools are the team's own, and the instructions name teammates and calls", async () => {
    const { tools } = await client.listTools();
    expect(tools).toMatchObject([
      ...describeTools().map(({ name, parameters }) => ({ name, inputSchema: parameters })),
      { name: "teammate_approve" },
      { name: "broken" },
    ]);
    expect(client.getInstructions()).toMatch(/teammate_assign.*teammate_approve.*- scout: Finds things\./s);
  });

  test.each([
    ["teammate_assign", { teammate: "scout", goal: 7 }, "invalid_goal"],
    ["teammate_assign", { teammate: "nobody", goal: "Look." }, "unknown_teammate"],
    ["teammate_wait", { run_ids: ["tm_1"], mode: "some" }, "invalid_wait"],
    ["teammate_approve", {}, "unknown_run"],
    ["broken", {}, "internal_error"],
  ])("%s with %j is an error result with the code %s", async (name, args, error) => {
    expect(await call(name, args)).toMatchObject({ isError: true, ok: false, error });
  });

  test("an unknown tool is a protocol error that names the tools", async () => {
    await expect(call("teammate_fire", {})).rejects.toMatchObject({
      code: -32602,
      message: expect.stringMatching(/Unknown tool: teammate_fire.*teammate_assign/),
    });
  });

  test("a chain is worked and approved to its end", async () => {
    const steps = [{ title: "Look", teammate: "scout" }];
    const { chain_id, cards } = await call("teammate_chain", { steps, advance: true, wait_seconds: 50 });
    expect(cards).toMatchObject([{ status: "review", summary: "Found it." }]);
    expect(await call("teammate_approve", { run_id: cards[0].run_id })).toMatchObject({
      isError: false,
      ok: true,
    });
    expect((await call("teammate_wait", { chain_id })).status).toBe("finished");
  });

  test("a wait reports progress, and cancelling it leaves the run working", async () => {
    const updates: { progress: number; message?: string }[] = [];
    const cancel = new AbortController();
    const work = { teammate: "slow", goal: "Dig.", wait_seconds: 300 };
    const waiting = call("teammate_assign", work, {
      signal: cancel.signal,
      onprogress: (update) => updates.push(update),
    });
    const { message } = await vi.waitUntil(
      () => updates.find((one) => /step 2, read_file/.test(one.message)),
      PATIENCE,
    );
    cancel.abort();
    await expect(waiting).rejects.toThrow();
    await vi.waitUntil(() => stderr.includes("a wait was interrupted"), PATIENCE);
    expect(updates.map(({ progress }) => progress)).toEqual(updates.map((_update, index) => index + 1));

    const run_id = /tm_\w+/.exec(message)?.[0];
    await call("teammate_message", { run_id, message: "Enough." });
    expect((await call("teammate_wait", { run_ids: [run_id] })).done).toMatchObject([
      { summary: "Heard: Enough." },
    ]);
  });

  test("a wait on a silent teammate has a heartbeat, and ends when the client leaves", async () => {
    const { run_id } = await call("teammate_assign", { teammate: "silent", goal: "Think." });
    const onprogress = vi.fn();
    const waiting = call("teammate_wait", { run_ids: [run_id], wait_seconds: 300 }, { onprogress });
    await vi.waitUntil(() => onprogress.mock.calls.length >= 3, PATIENCE);
    await Promise.all([expect(waiting).rejects.toThrow(), client.close()]);
    await vi.waitUntil(() => stderr.includes("closed in good order"), PATIENCE);
  });
});
