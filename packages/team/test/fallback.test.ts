import { expect, test } from "vitest";
import { DOLLAR, paying } from "./support/paying.js";
import { failure } from "./support/world.js";

const FALLBACK = [{ model: "second", route: "backup" }, { model: "third" }];
const PRICES = {
  first: { input: 1, output: 0 },
  second: { input: 2, output: 0 },
  third: { input: 4, output: 0 },
};
const DOWN = { status: "failed", error: "HTTP 529: Overloaded.", modelUnavailable: true };

/** Each model reads a file, and then ends as `endings` says for it. */
function team(endings, { fields, ...options } = {}) {
  const scout = async (child) => {
    const { model } = child.request;
    await child.sleep(1);
    child.step({ usage: DOLLAR });
    child.useTool("read_file", { arguments: { by: model } });
    await child.sleep(1);
    return [endings[model]].flat().length > 1 ? endings[model].shift() : [endings[model]].flat()[0];
  };
  return paying({
    teammates: { scout: { model: "first", route: "main", fallback: FALLBACK, ...fields } },
    scripts: { scout },
    settings: { prices: PRICES },
    ...options,
  });
}

const tried = (w) => w.host.launches.map(({ model, route }) => `${model}@${route}`);

test("one run goes on with each fallback in order, and its record says which model did what", async () => {
  const w = await team({ first: DOWN, second: DOWN, third: "Done." });
  const run = await w.run("scout");
  expect(run).toMatchObject({ status: "succeeded", model: "third", api_calls: 3, cost_usd: 7 });
  expect(run.warnings[0]).toBe("second took over from first. HTTP 529: Overloaded.");
  expect(tried(w)).toEqual(["first@main", "second@backup", "third@main"]);
  expect(w.host.launches[2].context).toMatch(/"first"}: done\n.*"second"}: done/);
  const steps = await w.panel.steps(run.run_id);
  expect(steps.flatMap(({ model }) => model ?? [])).toEqual(["first", "second", "third"]);
});

test("a host that keeps transcripts goes on from the run's own", async () => {
  const w = await team({ first: DOWN, second: "Done." });
  w.host.canContinue = async () => true;
  const { run_id } = await w.run("scout");
  expect(w.host.launches[1].continues).toEqual({ runId: run_id, sameTask: true });
});

test("the run fails once all are down, and any other failure takes no fallback", async () => {
  const down = await team({ first: DOWN, second: DOWN, third: DOWN });
  expect(await down.run("scout")).toMatchObject({ status: "failed", error: DOWN.error });
  const refused = await team({ first: { status: "failed", error: "HTTP 400." } });
  expect(await refused.run("scout")).toMatchObject({ status: "failed" });
  expect(tried(refused)).toHaveLength(1);
});

test("a correction stays with the fallback, and a fallback carries on a correction", async () => {
  const w = await team({ first: DOWN, second: ["", DOWN], third: "Done." });
  expect(await w.run("scout")).toMatchObject({ status: "succeeded", api_calls: 4 });
  expect(tried(w)).toEqual(["first@main", "second@backup", "second@backup", "third@main"]);
  expect(w.host.launches[3].context).toContain("Finish the work");
});

test("a steer that the first model never read reaches the next", async () => {
  const w = await team({ first: DOWN, second: "Done." });
  const run = await w.assign("scout");
  await w.pass(1.5);
  await w.call("teammate_message", { run_id: run.run_id, message: "Be brief." });
  expect(await w.check(run, { wait_seconds: 60 })).not.toHaveProperty("undelivered_steers");
  expect(w.host.children[1].steers).toEqual(["Be brief."]);
});

test("a restarted team finds the fallback's child", async () => {
  const w = await team({ first: DOWN, second: "Done." });
  const run = await w.assign("scout");
  await w.pass(3.5);
  expect(await w.restart().check(run, { wait_seconds: 60 })).toMatchObject({
    status: "succeeded",
    api_calls: 2,
    cost_usd: 3,
  });
});

test("a host with no routes skips a fallback that names one, and says so", async () => {
  const w = await team({ first: DOWN, third: "Done." }, { capabilities: { route: null } });
  expect((await w.run("scout")).unsupported).toContain("fallback.route");
  expect(tried(w)).toEqual(["first@null", "third@null"]);
});

test("under a budget each fallback needs a price", async () => {
  const w = await team({}, { budget: { day: 9 }, fields: { fallback: [{ model: "local" }] } });
  expect(await w.run("scout")).toMatchObject(
    failure("config_error", { message: expect.stringContaining('"local" has no price') }),
  );
});

test.each([["second"], [["second"]], [[{ route: "backup" }]], [[{ model: "second", rout: "backup" }]]])(
  "a fallback of %j makes its teammate invalid",
  async (fallback) => {
    const w = await team({}, { fields: { fallback } });
    expect(await w.run("scout")).toMatchObject(
      failure("config_error", { message: expect.stringContaining("fallback") }),
    );
  },
);
