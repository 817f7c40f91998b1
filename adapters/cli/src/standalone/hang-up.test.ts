import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { stuckChain } from "../testing/stuck-chain.js";

const HUNG_UP = 129;

test.each(["run scout Look", "chain plan.yaml"])(
  "a hang-up ends %s, and interrupts its run",
  async (line) => {
    const { start, working, stored } = await stuckChain();
    const { child, ended } = start(...line.split(" "));
    await working;
    child.kill("SIGHUP");
    expect((await ended).code).toBe(HUNG_UP);
    expect((await stored()).status).toBe("interrupted");
  },
);

test("a hang-up ends mcp, and interrupts its client's run", async () => {
  const { start, working, stored } = await stuckChain();
  const { child, ended } = start("mcp");
  const send = (message) => child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  const clientInfo = { name: "editor", version: "1" };
  send({
    id: 1,
    method: "initialize",
    params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo },
  });
  const params = { name: "teammate_assign", arguments: { teammate: "scout", goal: "Look" } };
  send({ id: 2, method: "tools/call", params });
  await working;
  child.kill("SIGHUP");
  expect((await ended).code).toBe(HUNG_UP);
  expect((await stored()).status).toBe("interrupted");
});

test("a hang-up ends ui and watch", async () => {
  const { start, working } = await stuckChain();
  start("run", "scout", "Look");
  await working;
  for (const { child, says, ended } of [start("ui"), start("watch")]) {
    await says(/token|running/, "stdout");
    child.kill("SIGHUP");
    expect((await ended).code).toBe(HUNG_UP);
  }
});

/** Runs its arguments on a terminal, which it closes when its stdin ends, and prints their exit code. */
const ON_TERMINAL = `
import os, pty, sys
pid, terminal = pty.fork()
if pid == 0:
    os.execv(sys.argv[1], sys.argv[1:])
sys.stdin.read()
os.close(terminal)
print(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
`;
const hasPython = spawnSync("python3", ["-c", "import pty"]).status === 0;
if (!hasPython) process.stderr.write("\nSKIPPING THE CLOSED TERMINAL'S TEST: it needs python3.\n");

test.runIf(hasPython)("a chain whose terminal is closed still blocks its card", async () => {
  const { startWith, working, stored } = await stuckChain();
  const { child, ended } = startWith({ within: ["python3", "-c", ON_TERMINAL] }, "chain", "plan.yaml");
  await working;
  child.stdin.end();
  const { stdout } = await ended;
  expect(await stored()).toMatchObject({ status: "interrupted", card: "blocked" });
  expect(Number(stdout)).toBe(HUNG_UP);
});
