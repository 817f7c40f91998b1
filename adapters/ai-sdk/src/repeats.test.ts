import { expect, test } from "vitest";
import { outcomeOf, toolsetsOf } from "./testing/bench.js";
import { calls, type Move, says, startProvider } from "./testing/provider.js";

async function runSteps(moveAt: (step: number) => Move) {
  let count = 0;
  const toolsets = toolsetsOf({
    same: () => ({ nothing: "new" }),
    poll: () => `${++count}% done`,
    broken: () => Promise.reject(new Error(`Request ${++count} failed`)),
  });
  const { model, requests } = await startProvider((...args) => moveAt(requests.length - 1)(...args));
  const outcome = await outcomeOf({ model, toolsets });
  const told = requests.at(-1)?.body.messages.filter(({ content }) => content?.includes("You are repeating"));
  return { ...outcome, modelCalls: requests.length, told: told?.length };
}

const page = (number: number) => calls(["same", `{"page":${number}}`]);

test.each<[string, (step: number) => Move]>([
  ["one call", () => page(1)],
  [
    "one call with its arguments in any order",
    (step) => calls(["same", step % 2 ? '{"a":1,"b":2}' : '{"b":2, "a":1}']),
  ],
  ["two calls in turn", (step) => page(step % 2)],
  ["five calls in turn", (step) => page(step % 5)],
  ["two calls at once", () => calls(["same"], ["same", '{"page":2}'])],
  ["a call that fails in new words each time", () => calls(["broken"])],
  ["an unknown tool and a known one in turn", (step) => calls([step % 2 ? "same" : "shred"])],
])("a model that repeats %s is told once, and stopped within 25 calls", async (_name, moveAt) => {
  const { status, error, told, modelCalls } = await runSteps(moveAt);
  expect([status, error, told]).toEqual(["failed", expect.stringContaining("kept repeating"), 1]);
  expect(modelCalls).toBeLessThanOrEqual(25);
});

test.each<[string, (step: number) => Move]>([
  ["a poll whose result changes", () => calls(["poll"])],
  ["the same wait between polls", (step) => calls([step % 2 ? "poll" : "same"])],
  ["a second reading of twenty pages", (step) => page(step % 20)],
])("%s is left alone", async (_name, moveAt) => {
  const outcome = await runSteps((step) => (step < 40 ? moveAt(step) : says("Done.")));
  expect(outcome).toMatchObject({ status: "succeeded", told: 0 });
});

test("a model that heeds the notice finishes", async () => {
  const outcome = await runSteps((step) => (step < 6 ? page(1) : says("It is not there.")));
  expect(outcome).toMatchObject({ status: "succeeded", told: 1 });
});
