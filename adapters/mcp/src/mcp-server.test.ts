import { openLedger } from "@hermes-teammates/ledger";
import { createMockHost, createVirtualClock } from "@hermes-teammates/mock-host";
import { createTeam } from "@hermes-teammates/team";
import { Client, InMemoryTransport } from "@modelcontextprotocol/client";
import type { McpServer } from "@modelcontextprotocol/server";
import { expect, onTestFinished, test, vi } from "vitest";
import { createMcpServer } from "./index.js";

async function teamOf(teammates: object, routines = {}) {
  const clock = createVirtualClock();
  const ledger = await openLedger(":memory:");
  onTestFinished(() => ledger.close());
  return createTeam({
    host: createMockHost({ clock, scripts: {} }),
    clock,
    ledger,
    settings: { teammates, routines },
  });
}

async function clientOf(server: McpServer): Promise<Client> {
  const [near, far] = InMemoryTransport.createLinkedPair();
  const client = new Client({ name: "test", version: "1" });
  await Promise.all([server.connect(far), client.connect(near)]);
  onTestFinished(() => client.close());
  return client;
}

test("the instructions stay short for a large roster, and offer no approval that is not served", async () => {
  const entries = Array.from({ length: 60 }, (_, index) => [
    `teammate-with-a-long-name-${index}`,
    { description: "x".repeat(300) },
  ]);
  const server = await createMcpServer({
    team: await teamOf(Object.fromEntries(entries)),
    conversation: "editor",
  });
  const client = await clientOf(server);
  expect(client.getInstructions()).toContain("teammate-with-a-long-name-0");
  expect(client.getInstructions()).not.toContain("teammate_approve");
  expect(client.getInstructions()?.length).toBeLessThan(2000);
});

test("a team's routines are named, and the chain tool takes one", async () => {
  const team = await teamOf({ scout: {} }, { brief: { steps: [{ teammate: "scout", title: "Look" }] } });
  const client = await clientOf(await createMcpServer({ team, conversation: "editor" }));
  expect(client.getInstructions()).toContain("Routines: brief.");
  const { tools } = await client.listTools();
  expect(tools.find(({ name }) => name === "teammate_chain")?.inputSchema.properties).toHaveProperty(
    "routine",
  );
});

test("options that cannot work are refused", async () => {
  const options = { team: await teamOf({}), conversation: "editor" };
  const clash = {
    name: "teammate_wait",
    hint: "",
    details: "",
    parameters: {},
    call: async () => ({ ok: true }),
  };
  await expect(createMcpServer({ ...options, conversation: "" })).rejects.toThrow("Give a conversation");
  await expect(createMcpServer({ ...options, heartbeatSeconds: 0 })).rejects.toThrow("heartbeatSeconds");
  await expect(createMcpServer({ ...options, extraTools: [clash] })).rejects.toThrow("already a tool");
});

test("arguments that slip from the schema reach the team as they were sent", async () => {
  const team = await teamOf({ scout: {} });
  const call = vi.spyOn(team, "call");
  const client = await clientOf(await createMcpServer({ team, conversation: "editor" }));
  const slips = { teammate: "scout", goal: "Look.", tasks: [], board: "", context: null, wait_seconds: "0" };
  await client.callTool({ name: "teammate_assign", arguments: slips });
  expect(call).toHaveBeenLastCalledWith("teammate_assign", slips, expect.anything());
});
