import assert from "node:assert/strict";
import { ANSWER, type Check, needs, type Trial } from "./trial.js";

function callEveryTool(trial: Trial): { call: string }[] {
  const { tools, otherTool } = trial.subject.fixtures;
  return [...tools, otherTool].map((call) => ({ call }));
}

/** What a child is given, and what it may use. */
export const launchChecks: Check[] = [
  {
    name: "the model gets the goal and the whole context",
    async verify(trial) {
      const context = `${'Notes: "naïve" <b>&</b> 日本語 🙂\n'.repeat(400)}End of notes.`;
      const { prompt } = await trial.complete([ANSWER], { context });
      assert(prompt.includes(context), "The context was cut or changed.");
    },
  },
  {
    name: "null toolsets inherit the parent's tools",
    async verify(trial) {
      const calls = callEveryTool(trial);
      await trial.complete([...calls, ANSWER]);
      await trial.assertToolsRun(calls.map(({ call }) => call));
    },
  },
  {
    name: "toolsets narrow what is offered and what runs",
    async verify(trial) {
      const { toolset, tools, otherTool } = trial.subject.fixtures;
      const { tools: offered } = await trial.complete([...callEveryTool(trial), ANSWER], {
        toolsets: [toolset],
      });
      assert.deepEqual(
        [...tools, otherTool].filter((tool) => offered.includes(tool)),
        tools,
      );
      await trial.assertToolsRun(tools);
    },
  },
  {
    name: "a denied tool does not run, even if it is also allowed",
    skip: needs("toolRules"),
    async verify(trial) {
      const { tools, otherTool } = trial.subject.fixtures;
      await trial.complete([...callEveryTool(trial), ANSWER], {
        tools: { allow: [...tools, otherTool], deny: [tools[1]] },
      });
      await trial.assertToolsRun([tools[0], otherTool]);
    },
  },
  {
    name: "a deny pattern works without an allow list",
    skip: needs("toolRules"),
    async verify(trial) {
      const { tools, otherTool } = trial.subject.fixtures;
      await trial.complete([...callEveryTool(trial), ANSWER], {
        tools: { allow: null, deny: [`${otherTool}*`] },
      });
      await trial.assertToolsRun(tools);
    },
  },
  {
    name: "only allowed tools run, and an empty allow list allows none",
    skip: needs("toolRules"),
    async verify(trial) {
      const [tool] = trial.subject.fixtures.tools;
      await trial.complete([{ call: tool }, ANSWER], { tools: { allow: [], deny: [] } });
      await trial.assertToolsRun([]);
      await trial.complete([...callEveryTool(trial), ANSWER], { tools: { allow: [tool], deny: [] } });
      await trial.assertToolsRun([tool]);
    },
  },
  choiceCheck("model"),
  { ...choiceCheck("route"), skip: needs("route") },
  { ...choiceCheck("reasoningEffort"), skip: needs("reasoningEffort") },
];

function choiceCheck(setting: "model" | "route" | "reasoningEffort"): Check {
  return {
    name: `the requested ${setting} is used, for that child only`,
    async verify(trial) {
      const { fixtures } = trial.subject;
      const chosen = await trial.complete([ANSWER], { [setting]: fixtures[setting] });
      assert.equal(chosen[setting], fixtures[setting]);
      const next = await trial.complete([ANSWER]);
      assert.notEqual(next[setting], fixtures[setting]);
    },
  };
}
