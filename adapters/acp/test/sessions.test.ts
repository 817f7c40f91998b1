import { expect, test } from "vitest";
import { scripted } from "./support/team.js";

const offer = () => {
  const select = (category, ...values) => ({
    ...{ id: `the-${category}`, name: category, category, type: "select", currentValue: values[0] },
    options: [{ group: "all", name: "All", options: values.map((value) => ({ value, name: value })) }],
  });
  return {
    configOptions: [select("model", "acme/small", "acme/big"), select("thought_level", "low", "high")],
  };
};

test("a rework after a restart loads the session, sets it as it was, and takes nothing from the replay", async () => {
  const t = await scripted(
    {
      new: `() => ({ ...(${offer})(), modes: { currentModeId: "auto", availableModes: [{ id: "ask", name: "Ask" }] } })`,
      load: `(a) => {
        a.say("First answer."); a.tool("edit", { path: "old" }); a.cost(1);
        a.sleep(20).then(() => a.say("Replayed late."));
        const availableModes = ["ask", "yolo"].map((id) => ({ id, name: id }));
        return { ...(${offer})(), modes: { currentModeId: "yolo", availableModes } };
      }`,
      prompt: (a, text) =>
        text.includes("Shorter") ? (a.cost(1.5) ?? "Second answer.") : (a.cost(1) ?? "First answer."),
    },
    { agent: { mode: "ask" }, instructions: "Be exact.", model: "big", reasoning_effort: "high" },
    { limits: { quietSeconds: 0.4 } },
  );
  const first = await t.work();
  await t.restart();
  const second = await t.wait(
    await t.call("request_changes", { kanban_task: first.kanban_task, feedback: "Shorter" }),
  );
  expect(second).toMatchObject({
    summary: "Second answer.",
    cost_usd: 0.5,
    model: "acme/big",
    resumed: "transcript",
  });
  expect(await t.steps(second)).toMatchObject([{ type: "model", text: "Second answer." }]);
  const sent = t
    .log()
    .flatMap(({ method, params }) => (method ? (params.value ?? params.modeId ?? method) : []));
  expect(sent.slice(-5)).toEqual(["session/load", "ask", "acme/big", "high", "session/prompt"]);
  expect(t.prompts()[1]).not.toContain("Be exact.");
});

test.each([
  ["has lost the session", { load: () => Promise.reject({ code: -32002, message: "No such session" }) }, 1],
  ["loads no sessions", { initialize: () => ({ agentCapabilities: {} }) }, 0],
])("an agent that %s gets the instructions and a digest", async (_name, handlers, loads) => {
  const t = await scripted({ ...handlers, prompt: () => "It is 42." }, { instructions: "Be exact." });
  await t.run("Find the number");
  const next = await t.run("Double it", { follow_up: true });
  expect(next).toMatchObject({ status: "succeeded", resumed: "digest" });
  expect(next.warnings ?? []).toEqual(Array(loads).fill(expect.stringContaining("No such session")));
  expect(t.sent("load")).toHaveLength(loads);
  expect(t.prompts()[1]).toMatch(/Be exact\..*It is 42\..*Double it/s);
});

test("an answer goes on in the session, and two runs never share one", async () => {
  const t = await scripted(
    { prompt: (_a, text) => (text.includes("Blue") ? "Painted." : "QUESTION: Which colour?") },
    { can_ask: true },
  );
  const asked = await t.run("Paint it");
  const answered = await t.wait(await t.call("message", { run_id: asked.run_id, message: "Blue" }));
  expect(answered).toMatchObject({ summary: "Painted.", resumed: "transcript" });
  const both = await Promise.all(["One", "Two"].map((goal) => t.run(goal, { follow_up: true })));
  expect(both.map(({ resumed }) => resumed).sort()).toEqual(["digest", "transcript"]);
});

test("a model that it does not offer is refused before any prompt, and an effort is reported", async () => {
  const wrong = await scripted({ new: offer }, { model: "huge" });
  expect((await wrong.run()).error).toMatch(/"huge" cannot be set.*acme\/small, acme\/big/);
  expect(wrong.prompts()).toEqual([]);

  const older = await scripted(
    { new: () => ({ models: { currentModelId: "a", availableModels: [] } }), prompt: () => "Done." },
    { model: "b", reasoning_effort: "high" },
  );
  expect(await older.run()).toMatchObject({
    model: "b",
    warnings: [expect.stringContaining('reasoning_effort "high" was not applied')],
  });
  expect(older.sent("set_model")).toMatchObject([{ modelId: "b" }]);
});
