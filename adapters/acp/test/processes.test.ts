import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { isRunning } from "./support/scripted.js";
import { scripted } from "./support/team.js";

const PATIENCE = { timeout: 20_000 };

test("a stopped agent that says it has finished stays cancelled, and is granted nothing more", async () => {
  const t = await scripted(
    {
      prompt: async (a) => {
        await a.cancelled;
        a.note({ got: await a.ask({ kind: "read" }) });
        return "All done.";
      },
    },
    { agent: { allow: ["read"] } },
    { limits: { graceSeconds: 20 } },
  );
  const run = await t.begin();
  await expect.poll(t.prompts, PATIENCE).toHaveLength(1);
  expect(await t.call("message", { run_id: run.run_id, message: "Hi" })).toMatchObject({
    error: "unsupported",
    message: expect.stringContaining("cannot be steered"),
  });
  await t.call("stop", { run_id: run.run_id });
  expect(await t.wait(run)).toMatchObject({ status: "cancelled" });
  expect(t.log().at(-1)).toEqual({ got: "cancelled" });
});

test("one that ignores a stop and SIGTERM is killed, with its children", async () => {
  const t = await scripted({
    prompt: (a) => {
      process.on("SIGTERM", () => {});
      console.error("still waiting for the model");
      a.leaveChild();
      return a.hang();
    },
  });
  const run = await t.begin();
  await expect.poll(t.pids, PATIENCE).toHaveLength(2);
  await t.call("stop", { run_id: run.run_id });
  expect(await t.wait(run)).toMatchObject({
    status: "cancelled",
    warnings: ["Its last output: still waiting for the model"],
  });
  await expect.poll(() => t.pids().filter(isRunning)).toEqual([]);
});

test("a child of its own has time to save its work, although the agent exits at once", async () => {
  const t = await scripted(
    {
      prompt: async (a) => {
        a.leaveChild({ script: "trap 'sleep 0.3; touch saved; exit' TERM; touch ready; sleep 600 & wait" });
        while (!a.fs.existsSync("ready")) await a.sleep(20);
        return "Done.";
      },
    },
    {},
    { limits: { graceSeconds: 5 } },
  );
  expect(await t.run()).toMatchObject({ status: "succeeded" });
  expect(readdirSync(t.repo)).toContain("saved");
});

test.each([
  [
    "dies while a child holds its output",
    { prompt: (a) => a.leaveChild() ?? console.error("out of memory") ?? process.exit(3) },
    {},
    /exited with 3\. Retry the run.*out of memory/,
  ],
  [
    "is no ACP agent",
    { initialize: () => console.log("Usage: tool") ?? process.exit(2) },
    {},
    /ACP mode.*Usage: tool/,
  ],
  [
    "stalls at its login",
    { new: (a) => console.error("Open this link") ?? a.hang() },
    { startSeconds: 2 },
    /no session within 2 seconds.*login.*Open this link/,
  ],
  [
    "stalls in mid-turn",
    { prompt: (a) => console.error("retrying") ?? a.hang() },
    { silenceSeconds: 0.5 },
    /sent nothing for 0.5 seconds.*retrying/,
  ],
  [
    "needs a login",
    {
      initialize: () => ({ authMethods: [{ id: "a", name: "Log in", description: "Run `tool login`" }] }),
      new: () => Promise.reject({ code: -32000, message: "Authentication required" }),
    },
    {},
    /needs a login.*agent.pass_env.*Run `tool login`/,
  ],
  ["speaks another version", { initialize: () => ({ protocolVersion: 9 }) }, {}, /speaks version 9/],
])(
  "an agent that %s fails with what to do, and leaves nothing running",
  async (_name, handlers, limits, error) => {
    const t = await scripted(handlers, {}, { limits });
    expect(await t.run()).toMatchObject({ status: "failed", error: expect.stringMatching(error) });
    await expect.poll(() => t.pids().filter(isRunning)).toEqual([]);
  },
);

test("limits.seconds holds while it starts", async () => {
  const t = await scripted({ initialize: (a) => a.hang() }, { limits: { seconds: 1 } });
  expect(await t.run()).toMatchObject({ status: "failed", error: expect.stringContaining("limits.seconds") });
});

test.each([
  [{ agent: { command: "no-such-agent" } }, '"no-such-agent", which is not on the PATH. Install it'],
  [{ agent: { pass_env: ["NOT_SET_ANYWHERE"] } }, "needs NOT_SET_ANYWHERE, which is not set"],
  [{ limits: { api_calls: 5 } }, "Replace limits.api_calls with limits.seconds"],
  [{ limits: { tokens: 5 } }, "counts no tokens"],
])("with %j it cannot launch, and the roster says so without starting it", async (fields, problem) => {
  const t = await scripted({}, fields);
  expect(await t.begin()).toMatchObject({ ok: false, message: expect.stringContaining(problem) });
  expect((await t.panel.overview()).teammates[0].on_this_host.problems).toEqual([
    expect.stringContaining(problem),
  ]);
  expect(t.pids()).toEqual([]);
});
