import assert from "node:assert/strict";
import type { Child, ChildStep } from "@hermes-teammates/team";
import { ANSWER, type Check, needs, PAUSE } from "./trial.js";

const STEERING = "Change of plan: look at the second folder.";

const keepsJournal: Check["skip"] = (_capabilities, subject) =>
  subject.keepsJournal ? null : "the subject does not set keepsJournal";

/** Gives the list that the child's steps are added to. */
function keep(child: Child, beforeCall: (steps: ChildStep[]) => string | null = () => null): ChildStep[] {
  const steps: ChildStep[] = [];
  assert(child.keepJournal, "The child has no keepJournal().");
  child.keepJournal({
    add: (step) => void steps.push(step),
    beforeCall: async () => beforeCall(steps),
    save: async () => {},
  });
  return steps;
}

function ofType<Type extends ChildStep["type"]>(
  steps: ChildStep[],
  type: Type,
): Extract<ChildStep, { type: Type }>[] {
  return steps.filter((step): step is Extract<ChildStep, { type: Type }> => step.type === type);
}

/** What a child that has `keepJournal` owes the team. */
export const journalChecks: Check[] = [
  {
    name: "a journal gets every step in order, the earlier ones too, by the time of the outcome",
    skip: keepsJournal,
    async verify(trial) {
      const [first, second] = trial.subject.fixtures.tools;
      const { child, model } = await trial.pause([{ call: first }, PAUSE, { call: second }, ANSWER]);
      const kept = keep(child);
      model.resume();
      await child.outcome;
      const steps = kept.filter(({ type }) => type !== "note");
      const round = (tool: string): string[] => ["model", `tool_call ${tool}`, `tool_result ${tool}`];
      assert.deepEqual(
        steps.map((step) => ("tool" in step ? `${step.type} ${step.tool}` : step.type)),
        [...round(first), ...round(second), "model"],
      );
      assert.equal(new Set(steps.map(({ index }) => index)).size, steps.length, "Two steps have one index.");
      assert.deepEqual(
        ofType(steps, "tool_result").map(({ callId }) => callId),
        ofType(steps, "tool_call").map(({ callId }) => callId),
      );
      assert.equal(ofType(steps, "model").at(-1)?.text, "Done.");
    },
  },
  {
    name: "a journal gets each call's own tokens",
    skip: (...given) => keepsJournal(...given) ?? needs("tokenReceipts")?.(...given) ?? null,
    async verify(trial) {
      const { tools, tokensPerCall } = trial.subject.fixtures;
      const { child } = await trial.launch([{ call: tools[0] }, ANSWER]);
      const steps = keep(child);
      await child.outcome;
      const each = [tokensPerCall.input, tokensPerCall.output];
      assert.deepEqual(
        ofType(steps, "model").map(({ tokens }) => [tokens?.tokensInput, tokens?.tokensOutput]),
        [each, each],
      );
    },
  },
  {
    name: "a journal hears once of a steer that the model has read",
    skip: (...given) => keepsJournal(...given) ?? needs("steer")?.(...given) ?? null,
    async verify(trial) {
      const call = { call: trial.subject.fixtures.tools[0] };
      const { child, model } = await trial.pause([PAUSE, call, call, ANSWER]);
      const steps = keep(child);
      await child.steer(STEERING);
      assert.deepEqual(ofType(steps, "steer_read"), []);
      model.resume();
      await child.outcome;
      assert.deepEqual(
        ofType(steps, "steer_read").map(({ message }) => message),
        [STEERING],
      );
    },
  },
  {
    name: "a capped child tells its calls, asks before the next, and makes none once refused",
    skip: keepsJournal,
    async verify(trial) {
      const call = { call: trial.subject.fixtures.tools[0] };
      const { child, model } = await trial.launch([PAUSE, call, call, call, ANSWER], { capped: true });
      keep(child, (steps) => (ofType(steps, "model").length >= 2 ? "The budget is spent." : null));
      model.resume();
      assert.notEqual((await child.outcome).status, "succeeded");
      assert.equal(model.calls.length, 2);
    },
  },
];
