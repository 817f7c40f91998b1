import { expect, test } from "vitest";
import { calls, paying } from "./support/paying.js";
import { CHAT, failure } from "./support/world.js";

const AGENT = { command: "opencode", args: ["acp"], env: { TOKEN: "hunter2" } };

/** Gives the host another runner for outside agents, which cannot steer and knows no cost. */
function addRunner(host) {
  const scripts = { outsider: calls(2, "From outside.", {}) };
  const runner = host.spawnPeer({
    scripts,
    hasChats: false,
    capabilities: { steer: null, route: null, uncounted: true },
  });
  host.runnerFor = ({ agent }) => agent && runner;
  return runner;
}

const team = (fields, options) =>
  paying({ teammates: { outsider: { agent: AGENT, ...fields } }, ...options });

test("one team mixes an outside agent with ordinary teammates, and reports what each cannot do", async () => {
  const w = await team({ route: "other" });
  const runner = addRunner(w.host);
  const run = await w.assign("outsider");
  expect(await w.call("teammate_message", { run_id: run.run_id, message: "Hi" })).toMatchObject(
    failure("unsupported"),
  );
  expect(await w.check(run, { wait_seconds: 9 })).toMatchObject({
    summary: "From outside.",
    unsupported: ["route"],
  });
  expect(await w.run("scout")).toMatchObject({ summary: "Found it." });
  expect([runner.launches.length, w.host.launches.length]).toEqual([1, 1]);
  expect(JSON.stringify(await w.roster({ teammate: "outsider" }))).not.toContain("hunter2");
});

test("a host with no runner for it never runs it as an ordinary teammate", async () => {
  const w = await team();
  expect(await w.run("outsider")).toMatchObject(failure("unsupported"));
  expect((await w.panel.overview()).teammates.at(-1).on_this_host.can_launch).toBe(false);
});

test("under a budget it works, and is named as uncounted", async () => {
  const w = await team({}, { budget: { day: 1 }, settings: { prices: {} } });
  addRunner(w.host);
  const run = await w.run("outsider");
  expect(run).toMatchObject({
    status: "succeeded",
    warnings: [expect.stringContaining("no budget has counted it")],
  });
  expect((await w.panel.overview()).teammates.at(-1).on_this_host).toMatchObject({
    can_launch: true,
    warnings: [expect.stringContaining("uncounted")],
  });
});

test.each([
  [{}, "ready"],
  [{ limits: { seconds: 60 } }, "review"],
])("with %j, a service leaves its card %s", async (fields, status) => {
  const w = await team(fields);
  addRunner((await w.serve()).host);
  const id = await w.addCard({ title: "@outsider Fix it" });
  await w.pass(10);
  expect(await w.statusOf(id)).toBe(status);
});

test.each([
  [{ tools: { deny: ["terminal"] } }, "tools cannot be enforced"],
  [{ toolsets: ["file"] }, "toolsets do not apply"],
  [{ agent: { args: ["acp"] } }, "agent.command is missing"],
  [{ agent: "opencode" }, "agent must be a map"],
  [{ agent: { ...AGENT, allow: ["write"] } }, "must be one of read, edit"],
  [{ agent: { ...AGENT, alow: [] } }, 'did you mean "allow"'],
  [{ agent: { ...AGENT, env: { KEY: "$KEY" } } }, "list the variable in pass_env"],
])("%j makes it invalid", async (fields, message) => {
  const w = await team(fields);
  expect(await w.run("outsider", {}, { conversation: CHAT })).toMatchObject(
    failure("config_error", { message: expect.stringContaining(message) }),
  );
});

test("an agent is not given the webhook's secret", async () => {
  const notify = { webhook: "http://127.0.0.1:9/", secret_env: "HOOK" };
  const w = await team({ agent: { ...AGENT, pass_env: ["HOOK"] } }, { settings: { notify } });
  expect(await w.run("outsider")).toMatchObject(
    failure("config_error", { message: expect.stringContaining("no agent gets") }),
  );
});
