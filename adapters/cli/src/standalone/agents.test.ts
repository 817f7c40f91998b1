import { expect, test } from "vitest";
import { isRunning, scriptedAgent } from "../../../acp/test/support/scripted.js";
import { project } from "../testing/project.js";

test("tools tries the handshake and check does not, and an ordinary teammate reviews the agent", async () => {
  const played = scriptedAgent({
    initialize: () => ({ agentInfo: { name: "outsider", version: "1.2" } }),
    prompt: () => "It is 42.",
  });
  const locked = scriptedAgent({
    new: () => Promise.reject({ code: -32000, message: "Authentication required" }),
  });
  const teammates = {
    coder: { agent: { ...played.agent, allow: ["read"] }, review: { by: "reviewer", approve: true } },
    locked: { agent: locked.agent },
    reviewer: {},
  };
  const { cli, write, requests } = await project({ teammates }, () => '{"severity": "none", "findings": []}');
  expect(await cli("check")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("if it asks, it may: read"),
  });
  expect(played.pids()).toEqual([]);

  const listed = await cli("tools");
  expect(listed.code).toBe(1);
  expect(listed.stdout).toMatch(/outside agent outsider 1\.2.*locked cannot start.*needs a login/s);
  expect(played.sent("prompt")).toEqual([]);

  const plan = write("plan.yaml", { steps: [{ teammate: "coder", title: "Find the number" }] });
  expect(await cli("chain", plan)).toMatchObject({ code: 0, stdout: expect.stringContaining("It is 42.") });
  expect(requests).toMatchObject([{ prompt: expect.stringContaining("It is 42.") }]);
});

test("a killed command leaves nothing of its agent running, in any process group", async () => {
  const played = scriptedAgent({
    prompt: (a) => {
      process.stdin.on("end", () => process.exit());
      for (const detached of [false, true]) a.leaveChild({ detached });
      return a.hang();
    },
  });
  const { start } = await project({ teammates: { coder: { agent: played.agent } } });
  const { child } = start("run", "coder", "Wait");
  await expect.poll(played.pids, { timeout: 50_000 }).toHaveLength(3);
  child.kill("SIGKILL");
  await expect.poll(() => played.pids().filter(isRunning), { timeout: 20_000 }).toEqual([]);
});
