import assert from "node:assert/strict";
import { ANSWER, type Check, needs, PAUSE, progressWhere } from "./trial.js";

/** What a child reports. */
export const outcomeChecks: Check[] = [
  {
    name: "the outcome holds the whole answer",
    async verify(trial) {
      const lines = Array.from(
        { length: 2000 },
        (_, index) => `Finding ${index}: "naïve" \\ 日本語 🙂 and so on.`,
      );
      const answer = lines.join("\n");
      const { child } = await trial.launch([{ answer }]);
      const { status, text } = await child.outcome;
      assert.equal(status, "succeeded");
      assert(
        text === answer,
        `The answer was cut or changed: ${text?.length} of ${answer.length} UTF-16 units.`,
      );
    },
  },
  {
    name: "a model's failure is an outcome that names the cause",
    async verify(trial) {
      const { child } = await trial.launch([{ fail: "the model is out of order" }]);
      await assert.doesNotReject(child.outcome);
      const { status, error } = await child.outcome;
      assert.equal(status, "failed");
      assert.match(error ?? "", /the model is out of order/);
    },
  },
  {
    name: "progress names the tools used, and a late listener hears the latest",
    async verify(trial) {
      const { tools } = trial.subject.fixtures;
      const { child, model } = await trial.pause([PAUSE, { call: tools[0] }, { call: tools[1] }, ANSWER]);
      const live = progressWhere(child, (progress) => progress.tools.length >= tools.length);
      model.resume();
      assert.deepEqual((await live).tools, tools);
      await child.outcome;

      const late = await trial.pause([{ call: tools[0] }, PAUSE, ANSWER]);
      const hasAdvanced = (): Promise<unknown> =>
        progressWhere(
          late.child,
          ({ tools, usage, queued }) => tools.length === 1 && Number(usage.apiCalls) >= 1 && !queued,
        );
      // The first listener may have come in time for the change itself. The second cannot have.
      await hasAdvanced();
      await hasAdvanced();
      late.model.resume();
      await late.child.outcome;
    },
  },
  {
    name: "the receipt counts model calls",
    async verify(trial) {
      const [call] = trial.subject.fixtures.tools;
      const { child } = await trial.launch([{ call }, ANSWER]);
      assert.equal((await child.outcome).usage.apiCalls, 2);
    },
  },
  {
    name: "tokens are totals so far, in progress and in the receipt",
    skip: needs("tokenReceipts"),
    async verify(trial) {
      const { tools, tokensPerCall } = trial.subject.fixtures;
      const { child, model } = await trial.pause([{ call: tools[0] }, { call: tools[1] }, PAUSE, ANSWER]);
      await progressWhere(child, ({ usage }) => usage.tokensInput === 2 * tokensPerCall.input);
      model.resume();
      const { usage } = await child.outcome;
      assert.deepEqual(
        [usage.tokensInput, usage.tokensOutput],
        [3 * tokensPerCall.input, 3 * tokensPerCall.output],
      );
    },
  },
  {
    name: "adopt gives a child, running or ended, until it is released",
    skip: (_capabilities, { host }) => (host.adopt ? null : "the host has no adopt()"),
    async verify(trial) {
      const { child, model, request } = await trial.pause([PAUSE, { answer: "Adopted." }]);
      const adopt = async (): Promise<typeof child | undefined> =>
        (await trial.subject.host.adopt?.())?.get(request.key);
      const running = await adopt();
      model.resume();
      assert.equal((await running?.outcome)?.text, "Adopted.");
      assert.equal((await (await adopt())?.outcome)?.text, "Adopted.");
      child.release();
      assert.equal(await adopt(), undefined);
    },
  },
  {
    name: "isAlive is true for the host's own process, and when in doubt",
    async verify({ subject: { host } }) {
      assert.equal(await host.isAlive(host.owner), true);
      assert.equal(await host.isAlive("a name that no host gave"), true);
    },
  },
  {
    name: "isAlive is false for a process that has ended",
    skip: (_capabilities, subject) => (subject.deadOwner ? null : "the subject has no deadOwner()"),
    async verify({ subject }) {
      const owner = await subject.deadOwner?.();
      assert(owner, "deadOwner() gave no name.");
      assert.equal(await subject.host.isAlive(owner), false);
    },
  },
  {
    name: "isProvenAlive is false for a stranger, and for a process that is gone",
    skip: (_capabilities, { host }) => (host.isProvenAlive ? null : "the host has no isProvenAlive()"),
    async verify({ subject }) {
      assert.equal(await subject.host.isProvenAlive?.("a name that no host gave"), false);
      const dead = await subject.deadOwner?.();
      if (dead) assert.equal(await subject.host.isProvenAlive?.(dead), false);
    },
  },
];
