import assert from "node:assert/strict";
import { ANSWER, type Check, needs, PAUSE } from "./trial.js";

const STEERING = "Change of plan: look at the second folder.";

/** Steering and cancelling, and that each reaches only its own child. */
export const controlChecks: Check[] = [
  {
    name: "steering reaches the next step, of that child only",
    skip: needs("steer"),
    async verify(trial) {
      const steps = [PAUSE, { call: trial.subject.fixtures.tools[0] }, ANSWER];
      const [steered, other] = await Promise.all([trial.pause(steps), trial.pause(steps)]);
      assert.equal((await steered.child.steer(STEERING)).accepted, true);
      for (const { model, child } of [other, steered]) {
        model.resume();
        assert.equal((await child.outcome).status, "succeeded");
      }
      assert(steered.model.calls[1]?.prompt.includes(STEERING), "The next model call lacked the message.");
      assert(
        !other.model.calls.some(({ prompt }) => prompt.includes(STEERING)),
        "Another child got the message.",
      );
    },
  },
  {
    name: "steering after the end is refused",
    async verify(trial) {
      const { child } = await trial.launch([ANSWER]);
      await child.outcome;
      assert.equal((await child.steer(STEERING)).accepted, false);
    },
  },
  {
    name: "a cancel ends that child only, before its next model call",
    async verify(trial) {
      const steps = [PAUSE, { call: trial.subject.fixtures.tools[0] }, ANSWER];
      const [stopped, other] = await Promise.all([trial.pause(steps), trial.pause(steps)]);
      const { accepted, alreadyTerminal } = await stopped.child.cancel("No longer needed.");
      assert.deepEqual({ accepted, alreadyTerminal }, { accepted: true, alreadyTerminal: false });
      stopped.model.resume();
      other.model.resume();
      assert.equal((await stopped.child.outcome).status, "cancelled");
      assert.equal((await other.child.outcome).status, "succeeded");
      assert.equal(stopped.model.calls.length, 1);
    },
  },
  {
    name: "a cancel after the end says so and changes nothing",
    async verify(trial) {
      const { child } = await trial.launch([ANSWER]);
      const before = structuredClone(await child.outcome);
      const { accepted, alreadyTerminal } = await child.cancel("Too late.");
      assert.deepEqual({ accepted, alreadyTerminal }, { accepted: false, alreadyTerminal: true });
      assert.deepEqual(await child.outcome, before);
    },
  },
  {
    name: "concurrent children keep their own context, tools, answer and receipt",
    async verify(trial) {
      const { toolset, otherTool } = trial.subject.fixtures;
      const [wide, narrow] = await Promise.all([
        trial.pause([PAUSE, { call: otherTool }, { call: otherTool }, { answer: "Wide." }], {
          context: "Wide notes.",
        }),
        trial.pause([PAUSE, { call: otherTool }, { answer: "Narrow." }], {
          context: "Narrow notes.",
          toolsets: [toolset],
        }),
      ]);
      narrow.model.resume();
      wide.model.resume();
      const outcomes = await Promise.all([wide.child.outcome, narrow.child.outcome]);
      assert.deepEqual(
        outcomes.map(({ text }) => text),
        ["Wide.", "Narrow."],
      );
      assert.deepEqual(
        outcomes.map(({ usage }) => usage.apiCalls),
        [3, 2],
      );
      await trial.assertToolsRun([otherTool, otherTool]);
      for (const [own, other] of [
        [wide, narrow],
        [narrow, wide],
      ] as const) {
        const leaked = own.model.calls.some(({ prompt }) => prompt.includes(other.request.context));
        assert(!leaked, "A child saw another's context.");
      }
    },
  },
];
