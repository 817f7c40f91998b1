import { expect, it } from "vitest";
import { isRunning, scriptedAgent } from "../../acp/test/support/scripted.js";
import { cardsOf, chatOn, onGoal, runsOf, sidecarOf, startGateway, teamHome } from "./support/index.js";

it("mixes an outside agent into the team, and ends it with the sidecar", async () => {
  const played = scriptedAgent({
    initialize: () => ({ agentInfo: { name: "outsider", version: "1.2" } }),
    prompt: (a, text) =>
      text.includes("Hang") ? (a.leaveChild() ?? a.hang()) : `Done with ${process.env.AGENT_LOGIN}.`,
  });
  const home = await teamHome({
    coder: {
      agent: { ...played.agent, pass_env: ["AGENT_LOGIN", "ANTHROPIC_API_KEY"] },
      review: { by: "reviewer", approve: true },
    },
    reviewer: {},
  });
  home.write(".env", "AGENT_LOGIN=q7Zr41madeup99ExampleXy\nOTHER_KEY=made-up-0123456789\n");
  home.env.ANTHROPIC_API_KEY = "sk-ant-made-up-0123456789";
  onGoal(home, "Review the result", () => JSON.stringify({ severity: "none", findings: [] }));
  expect((await home.run(["teammates", "doctor"])).stdout).toContain(
    "coder is the outside agent outsider 1.2",
  );

  const gateway = await startGateway(home);
  const chat = chatOn(home, gateway, "first");
  const start = async (title) =>
    (await chat.call("teammate_chain", { steps: [{ title, teammate: "coder" }], start: true })).started;
  const done = await start("Do it");
  await expect.poll(() => cardsOf(home)[done.kanban_task]).toBe("done");
  expect(home.model.childRequests).toHaveLength(1);
  expect(JSON.stringify([await runsOf(home), home.model.requests])).not.toContain("q7Zr41");
  const { env } = played.log().findLast((entry) => entry.env);
  expect(env).toMatchObject({
    AGENT_LOGIN: "q7Zr41madeup99ExampleXy",
    ANTHROPIC_API_KEY: "sk-ant-made-up-0123456789",
  });
  expect(env).not.toHaveProperty("OTHER_KEY");

  const cut = await start("Hang");
  // One process for doctor, one for each run, and the child.
  await expect.poll(played.pids).toHaveLength(4);
  process.kill(sidecarOf(gateway), "SIGKILL");
  await expect.poll(() => cardsOf(home)[cut.kanban_task]).toBe("blocked");
  expect(await chat.call("teammate_check", { run_id: cut.run_id })).toMatchObject({ status: "interrupted" });
  await expect.poll(() => played.pids().filter(isRunning)).toEqual([]);
});
