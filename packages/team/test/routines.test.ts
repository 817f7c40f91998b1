import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describeTools, readConfig } from "@hermes-teammates/team";
import { expect, test } from "vitest";
import { served } from "./support/served.js";
import { failure, forever, inTurn, tempFolder, times } from "./support/world.js";

const TRUSTED = { toolsets: ["file"], review: { approve: true } };
const STEPS = [
  { teammate: "scout", title: "Research {{ topic }}" },
  { teammate: "writer", title: "Write it up", body: "For {{reader}}." },
];
const BRIEF = { inputs: { topic: { default: "pricing" }, reader: null }, steps: STEPS };
const daily = (cron = "0 7 * * *") => ({
  schedule: { cron, timezone: "Europe/Paris" },
  steps: [{ teammate: "scout", title: "Look" }],
});

const withRoutine = (brief, options = {}) =>
  served({
    teammates: { scout: TRUSTED, writer: TRUSTED },
    ...options,
    settings: { routines: { brief }, notify: { to: "chat:1" }, ...options.settings },
  });

/** Sets the clock, and gives the services a moment. */
async function at(w, time, seconds = 5) {
  w.clock.jump(Date.parse(time) / 1000 - w.clock.now());
  await w.pass(seconds);
}

test("each start is a new chain, with its inputs put in once, and its result is sent", async () => {
  const w = await withRoutine(BRIEF);
  const start = (inputs) => w.call("teammate_chain", { routine: "brief", inputs, wait_seconds: 60 });
  const long = `${"bees ".repeat(60)}\nand $& {{reader}}`;
  const replies = [await start({ reader: 7 }), await start(JSON.stringify({ reader: "me", topic: long }))];
  expect(replies.map(({ status }) => status)).toEqual(["finished", "finished"]);
  expect(replies[0].chain_id).not.toBe(replies[1].chain_id);
  expect(w.host.launches[0].goal).toBe("Research pricing");
  expect(w.host.launches[1].context).toContain("For 7.");
  expect(w.host.launches[2].context).toContain("and $& {{reader}}");
  await w.pass(1);
  expect(w.messages()).toEqual(times(2, () => expect.stringMatching(/brief has finished\.\n\n> Wrote it\./)));
  expect((await w.roster()).routines).toEqual([
    { name: "brief", description: "", inputs: ["topic?", "reader"] },
  ]);
});

test.each([
  [{ routine: "breif" }, "unknown_routine", "Routines: brief"],
  [{ routine: "brief" }, "invalid_input", "needs the input reader"],
  [{ routine: "brief", inputs: { reader: "me", topci: "x" } }, "invalid_input", "Inputs: topic, reader"],
  [{ routine: "brief", steps: STEPS }, "invalid_chain", "not both"],
])("%j is refused before any card is made", async (args, code, words) => {
  const w = await withRoutine(BRIEF);
  expect(await w.call("teammate_chain", args)).toEqual(
    failure(code, { message: expect.stringContaining(words) }),
  );
  expect(await w.board.listOpenCards("default", "teammates")).toEqual([]);
});

test.each([
  [{ steps: [] }, "steps must have a step"],
  [{ steps: times(33, () => STEPS[1]) }, "at most 32 steps"],
  [{ ...BRIEF, shedule: "@daily" }, "shedule is not one of description"],
  [{ steps: STEPS }, "uses {{topic}}, which is not one of its inputs"],
  [{ steps: [{ teammate: "{{who}}", title: "x" }] }, "not one of the teammates"],
  [{ steps: [{ teammate: "scout" }] }, "needs a title or a goal"],
  [{ ...BRIEF, schedule: "@daily" }, "its input reader needs a default"],
  [daily("0 7 * *"), "its cron must be a pattern"],
  [daily("0 0 31 2 *"), "never comes"],
  [{ ...daily(), schedule: { cron: "@daily", timezone: "Paris" } }, "its timezone must be"],
  [{ ...BRIEF, inputs: ["topic"] }, "inputs must be a map, such as"],
  ["brief", "must be a map"],
])("a faulty routine is named with its fault, and spoils no other (%#)", (bad, words) => {
  const settings = { teammates: { scout: {}, writer: {} }, routines: { bad, good: BRIEF } };
  const { routines, errors } = readConfig(settings, ".");
  expect(errors.join(" ")).toContain(words);
  expect(routines).toMatchObject({ valid: [{ name: "good" }], invalid: [{ name: "bad" }] });
});

test("a routine can be a file, and one that is defined twice is neither", async () => {
  const home = tempFolder();
  const text = "\ufeffsteps:\r\n  - {teammate: scout, title: Look}\r\n";
  for (const name of ["weekly.yaml", "brief.yml", ".#weekly.yaml", "README.md"])
    writeFileSync(join(home, name), text);
  const w = await withRoutine(BRIEF, { home, settings: { routines_dir: "." } });
  expect((await w.panel.routines()).map(({ name }) => name)).toEqual(["weekly"]);
  expect(await w.call("teammate_chain", { routine: "brief" })).toEqual(failure("config_error"));
});

test("a schedule fires once however many services run, and never early", async () => {
  const w = await withRoutine(daily("0 7 1 * *"));
  await at(w, "2027-01-01T06:30Z");
  await Promise.all([w.serve(), w.serve(), w.serve()]);
  await w.pass(1);
  await at(w, "2027-02-01T05:59:50Z");
  expect(w.launches()).toEqual([]);
  await w.pass(30);
  expect(w.launches()).toHaveLength(1);
  expect(await w.panel.routines()).toMatchObject([
    {
      last_firing: { at: Date.parse("2027-02-01T06:00Z") / 1000, chain_id: expect.any(String) },
      next_firing: Date.parse("2027-03-01T06:00Z") / 1000,
    },
  ]);
  await at(w, "2027-02-01T05:59:50Z", 30);
  expect(w.launches()).toHaveLength(1);
});

test("after three days a routine catches up once, and the rest are counted", async () => {
  const w = await withRoutine(daily());
  await at(w, "2027-01-04T05:00Z");
  const { kill } = await w.serve();
  await w.pass(1);
  kill();
  await at(w, "2027-01-06T12:00Z");
  await w.serve();
  await w.pass(60);
  expect(w.launches()).toHaveLength(1);
  expect(await w.panel.routines()).toMatchObject([{ skips: 2, last_firing: { missed: 2 } }]);
});

test.each([
  ["repeats fires once", "2026-10-25T00:00Z", ["00:30"]],
  ["skips fires as the clocks go forward", "2027-03-28T00:00Z", ["01:00"]],
])("a time that daylight saving %s", async (_rule, midnight, expected) => {
  const w = await withRoutine(daily("30 2 * * *"));
  await at(w, midnight);
  await w.serve();
  for (const step of times(12, Number))
    await at(w, new Date(Date.parse(midnight) + step * 900_000).toISOString());
  const started = (await w.runs()).map(({ createdAt }) =>
    new Date(createdAt * 1000).toISOString().slice(11, 16),
  );
  expect(started).toEqual(expected);
});

test("a routine never overlaps itself, says so once, and fires again after a failure", async () => {
  const w = await withRoutine(daily("* * * * *"), { scripts: { scout: inTurn(forever, "Found it.") } });
  const { host } = await w.serve();
  await w.pass(300);
  expect(w.launches()).toHaveLength(1);
  expect(w.messages()).toEqual([expect.stringContaining("Routine brief was skipped")]);
  host.children[0].finish({ status: "failed", error: "It broke." });
  await w.pass(62);
  expect((await w.runs()).map(({ status }) => status).slice(0, 2)).toEqual(["failed", "succeeded"]);
});

test("a firing that its service did not outlive is reported, and never repeated", async () => {
  const w = await withRoutine(daily());
  await at(w, "2027-01-04T05:59Z");
  const first = await w.serve();
  w.faults.board.failNext("findCard", 1, { kind: "hang" });
  await w.pass(70);
  first.kill();
  w.faults.board.clear();
  await w.serve();
  await w.pass(60);
  expect(w.launches()).toEqual([]);
  expect(w.messages()).toEqual([expect.stringContaining("Routine brief did not start")]);
  expect(await w.inbox()).toMatchObject([{ id: "routine:brief", commands: ["start brief"] }]);
});

test("a paused routine is skipped, and does not catch up when it is resumed", async () => {
  const w = await withRoutine(daily());
  await at(w, "2027-01-04T05:00Z");
  await w.serve();
  expect(await w.panel.pause("breif")).toEqual(failure("unknown_routine"));
  await w.panel.pause("brief");
  await at(w, "2027-01-04T09:00Z");
  await w.panel.resume("brief");
  await w.pass(60);
  expect(w.launches()).toEqual([]);
  await at(w, "2027-01-05T06:00Z");
  expect(w.launches()).toHaveLength(1);
});

test("the tool lists its arguments for routines only when asked to", () => {
  const listed = (options) => describeTools(options).find(({ name }) => name === "teammate_chain").parameters;
  expect(listed().properties.routine).toBeUndefined();
  expect(listed({ withRoutines: true })).toMatchObject({
    properties: { routine: {}, inputs: { type: "object" } },
  });
  expect(listed({ withRoutines: true }).required).toBeUndefined();
});

test("a routine's result is sent although its caller closes the team at once", async () => {
  const w = await withRoutine(daily());
  const finished = w.begin("teammate_chain", { routine: "brief", wait_seconds: 60 });
  await w.pass(0.5);
  w.faults.ledger.failNext("chain", 9, { kind: "delay", seconds: 1 });
  await w.person(finished.then(() => w.team.close()));
  expect(w.messages()).toEqual([expect.stringContaining("has finished")]);
});

test.each([
  ["waits for its retry", 1, ["task", "retry"]],
  ["was left to a person before retries were allowed", 0, ["task", "task"]],
])("a routine does not overlap a firing that was interrupted and %s", async (_case, retries, kinds) => {
  const settings = { retry_interrupted: retries };
  const w = await withRoutine(daily(), { scripts: { scout: forever }, settings });
  await at(w, "2027-01-04T05:59Z");
  const first = await w.serve();
  await w.pass(1);
  await at(w, "2027-01-04T06:00Z");
  first.kill();
  await at(w, retries ? "2027-01-05T09:00Z" : "2027-01-04T09:00Z");
  await w.serve();
  await w.pass(2);
  w.settings.retry_interrupted = 1;
  if (!retries) await at(w, "2027-01-05T06:00Z");
  expect((await w.runs()).map(({ kind }) => kind)).toEqual(kinds);
});

test("a routine that has become faulty says so when its time comes, and fires once it is mended", async () => {
  const w = await withRoutine(daily());
  await at(w, "2027-01-04T05:00Z");
  await w.serve();
  await w.pass(1);
  w.settings.routines = { brief: { ...daily(), steps: [{ teammate: "scuot", title: "Look" }] } };
  await w.pass(1);
  expect(await w.inbox()).toEqual([]);
  await at(w, "2027-01-04T06:00Z");
  expect(w.messages()).toEqual([expect.stringMatching(/brief did not start.*scuot/s)]);
  expect(await w.inbox()).toMatchObject([{ id: "routine:brief" }]);
  w.settings.routines = { brief: daily() };
  await w.pass(5);
  expect(w.launches()).toHaveLength(1);
  expect(await w.inbox()).toEqual([]);
});

test("a firing that meets a fault of the board names that fault", async () => {
  const w = await withRoutine(daily(), { scripts: { scout: inTurn({ status: "failed", error: "No." }) } });
  await at(w, "2027-01-04T05:00Z");
  await w.serve();
  await w.pass(1);
  await at(w, "2027-01-04T06:00Z");
  w.board.getCard = () => Promise.reject(new Error("The disk is full."));
  await at(w, "2027-01-05T06:00Z");
  expect(w.messages().at(-1)).toMatch(/brief did not start.*disk is full/s);
});
