import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import {
  addProbe,
  call,
  chatOn,
  oneShotChat,
  onGoal,
  pluginFolder,
  runsOf,
  skipLoudly,
  startGateway,
  teamHome,
} from "./support/index.js";

const work = { teammate: "scout", goal: "Count", wait_seconds: 60 };

it("refuses a nested assign, one while spawning is paused, and oversized arguments", async () => {
  const home = await teamHome({ scout: {} }, { model: { context_length: 50_000_000 } });
  addProbe(home);
  const gateway = await startGateway(home);
  const chat = chatOn(home, gateway, "first");

  onGoal(home, "Pass it on", async function* () {
    return (yield call("teammate_assign", work)).error;
  });
  expect((await chat.call("teammate_assign", { ...work, goal: "Pass it on" })).summary).toBe(
    "nested_teammate",
  );

  await chat.call("probe", { paused: true });
  expect((await chat.call("teammate_assign", work)).error).toBe("spawn_paused");
  await chat.call("probe", { paused: false });

  // The first passes the team's limit. The second, once escaped, passes that of a frame.
  for (const context of ["x ".repeat(500_001), "😀".repeat(1_400_000)]) {
    const reply = await chatOn(home, gateway, `big-${context.length}`).call("teammate_assign", {
      ...work,
      context,
    });
    expect(reply).toMatchObject({ ok: false, error: "arguments_too_large" });
  }

  expect(await runsOf(home)).toHaveLength(1);
  expect((await chat.call("teammate_assign", work)).status).toBe("succeeded");
});

it("offers only the roster when plugins are isolated from Hermes", async (context) => {
  const home = await teamHome({ scout: {} });
  if ((await home.run(["config", "get", "plugins.isolation"])).code !== 0)
    skipLoudly(context, "It has no plugins.isolation.");
  home.configure({ plugins: { isolation: "host" } });

  const [assigned, roster] = await oneShotChat(home).turn(async function* () {
    return [yield call("teammate_assign", work), yield call("teammates_roster")];
  });
  expect(assigned).toMatchObject({
    error: "unsupported_isolation",
    message: expect.stringContaining("isolation: in_process"),
  });
  expect(roster).toMatchObject({ ok: true, teammates: [{ name: "scout" }] });
  expect(home.model.requests[0].system).not.toContain("Your teammates");

  // With no packages, the advice to run `hermes teammates setup` would lead nowhere.
  rmSync(join(pluginFolder(home), "node_modules"));
  const beforeSetup = await oneShotChat(home).turn(async function* () {
    return [yield call("teammate_assign", work), yield call("teammates_roster")];
  });
  expect(beforeSetup).toEqual([assigned, assigned]);
});
