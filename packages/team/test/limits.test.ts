import { expect, test } from "vitest";
import { world } from "./support/world.js";

/** Takes ten steps, a second and 100 tokens each. */
async function scout(child) {
  for (let step = 1; step <= 10; step++) {
    child.step({ text: `Step ${step}`, usage: { tokensInput: 70, tokensOutput: 30 } });
    await child.sleep(1);
  }
  return "Done";
}

const limited = (limits, script = scout) =>
  world({ teammates: { scout: { limits } }, scripts: { scout: script } });

test.each([
  ["seconds", 3, /Step [34]/],
  ["api_calls", 3, /Step 4/],
  ["tokens", 250, /Step 3/],
])(
  "a run that passes limits.%s fails with the limit named and its progress kept",
  async (name, limit, latest) => {
    const w = await limited({ [name]: limit });
    expect(await w.run("scout", { kanban_task: await w.addCard() })).toMatchObject({
      status: "failed",
      error: expect.stringContaining(name),
      progress: { latest_text: expect.stringMatching(latest) },
      kanban_outcome: "blocked",
    });
    expect(w.host.children[0].state).toBe("cancelled");
  },
);

test("a run that only reaches its limits succeeds, and time in the host's queue is not counted", async () => {
  const w = await limited({ seconds: 11, api_calls: 10, tokens: 1000 }, (child) =>
    child.queue(100).then(() => scout(child)),
  );
  expect((await w.run("scout")).status).toBe("succeeded");
});

test("a child that finishes in spite of its limit still fails, and keeps its text", async () => {
  const w = await limited({ api_calls: 3 }, (child) => child.ignoreCancels() ?? scout(child));
  expect(await w.run("scout")).toMatchObject({ status: "failed", summary: "Done" });
});

test("a cancel that fails at the limit is tried again", async () => {
  const w = await limited({ seconds: 3 }, (child) => child.sleep(9999));
  w.faults.child.failNext("cancel");
  expect(await w.run("scout")).toMatchObject({ status: "failed", error: expect.stringContaining("seconds") });
});

test("the correction round shares the run's time, although it waits in the host's queue first", async () => {
  const answers = ["Prose", "{}"];
  const slowly = async (child) => {
    await child.queue(100);
    await child.sleep(40);
    return answers.shift();
  };
  const w = await world({
    teammates: { scout: { limits: { seconds: 60 }, output_schema: { type: "object" } } },
    scripts: { scout: slowly },
  });
  const before = w.clock.now();
  expect(await w.run("scout")).toMatchObject({ status: "failed", error: expect.stringContaining("seconds") });
  expect(w.clock.now() - before).toBe(260);
});
