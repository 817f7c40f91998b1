import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test } from "vitest";
import { BIN, KEY, NOTES, project } from "../testing/project.js";

async function connect(...argv) {
  const client = new Client({ name: "editor", version: "1" });
  onTestFinished(() => client.close());
  const args = [...BIN, "mcp", ...argv];
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, env: { MODEL_PASS: KEY } }),
  );
  const call = async (name, given) => {
    const { content, structuredContent } = await client.callTool({ name, arguments: given });
    expect(structuredContent).toEqual(JSON.parse(content[0].text));
    return structuredContent;
  };
  return { client, call };
}

test("the official client takes a card through Review, on the ledger that the other commands read", async () => {
  const { config, cli } = await project({ mcp_servers: { notes: NOTES } }, ({ messages }) =>
    messages.at(-1).role === "tool"
      ? messages.at(-1).content
      : { call: "mcp__notes__read", args: { name: "plan" } },
  );
  const { call } = await connect("--config", config);
  const steps = [{ teammate: "scout", title: "Read the plan" }];
  const [card] = (await call("teammate_chain", { steps, advance: true, wait_seconds: 50 })).cards;
  expect(card).toMatchObject({ state: "needs_review", summary: "The plan is blue." });
  expect((await call("teammate_approve", { run_id: card.run_id })).ok).toBe(true);
  const shown = JSON.parse((await cli("show", card.run_id, "--json")).stdout);
  expect([shown.run.conversation, shown.card.status]).toEqual(["mcp", "done"]);
});

test("--no-approve leaves approval out, and a client that leaves interrupts its runs", async () => {
  const { config, cli } = await project({}, () => new Promise(() => {}));
  const { client, call } = await connect("--config", config, "--no-approve");
  const names = (await client.listTools()).tools.map(({ name }) => name);
  expect([names.length, names.includes("teammate_approve")]).toEqual([8, false]);
  await call("teammate_assign", { teammate: "scout", goal: "Look" });
  await client.close();
  expect(JSON.parse((await cli("runs", "--json")).stdout)).toMatchObject([{ status: "interrupted" }]);
});

test("with a service running, a run and a chain outlive a client that is killed with its server", async () => {
  let release = (_answer) => {};
  const released = new Promise((resolve) => (release = resolve));
  const teammates = { scout: { review: { check: [process.execPath, "-e", ""], approve: true } } };
  const { config, cli, start, requests } = await project({ teammates }, () => released);
  const [{ client, call }] = await Promise.all([
    connect("--config", config),
    start("serve").says(/is running/),
  ]);
  const { run_id } = await call("teammate_assign", { teammate: "scout", goal: "Look" });
  const steps = ["One", "Two"].map((title) => ({ teammate: "scout", title }));
  const waiting = call("teammate_chain", { steps, advance: true, wait_seconds: 50 }).catch(() => "killed");
  await expect.poll(() => requests.length, { timeout: 30_000 }).toBe(2);
  process.kill(client.transport.pid, "SIGKILL");
  expect(await waiting).toBe("killed");

  release("Done.");
  const statuses = async () => JSON.parse((await cli("runs", "--json")).stdout).map(({ status }) => status);
  await expect.poll(statuses, { timeout: 30_000, interval: 300 }).toEqual(Array(3).fill("succeeded"));
  const later = await connect("--config", config);
  expect(await later.call("teammate_check", { run_id })).toMatchObject({ status: "succeeded" });
}, 120_000);

test("SIGTERM ends the server while its client is still there", async () => {
  const { child, ended } = (await project()).start("mcp");
  child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" })}\n`);
  child.stdout.once("data", () => child.kill("SIGTERM"));
  expect(await ended).toMatchObject({ code: 143, stderr: "" });
});

test("a call of 11 MB is refused, and the runs go on", async () => {
  const { config } = await project({}, () => new Promise(() => {}));
  const { call } = await connect("--config", config);
  const { run_id } = await call("teammate_assign", { teammate: "scout", goal: "Look" });
  const huge = await call("teammate_assign", { teammate: "scout", goal: "x".repeat(11_000_000) });
  expect(huge.error).toBe("arguments_too_large");
  expect((await call("teammate_check", { run_id })).status).toBe("running");
});

test("a message that is too large to read gives 1, with the cause", async () => {
  const { child, ended } = (await project()).start("mcp");
  // The server stops reading part-way.
  child.stdin.on("error", () => {});
  child.stdin.write("x".repeat(70_000_000));
  expect(await ended).toMatchObject({ code: 1, stderr: expect.stringContaining("more than 64 MiB") });
});
