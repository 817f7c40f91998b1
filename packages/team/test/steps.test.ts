import { expect, test } from "vitest";
import { served } from "./support/served.js";
import { forever, inTurn } from "./support/world.js";

const KEY = "sk-live-0123456789abcdefghijklmnop";

async function reading(child) {
  await child.sleep(1);
  child.step({ text: "I will read it.", usage: { tokensInput: 10, tokensOutput: 2 } });
  child.useTool("read_file", { arguments: { path: "a.txt" }, result: "Hello" });
  child.useTool("patch", { arguments: { path: "b.txt" }, result: "No such file.", failed: true });
  await child.sleep(10);
  child.step({ text: "Read." });
  await child.sleep(10);
  return "Read.";
}

test("steps can be read as they happen, and show which steer was read", async () => {
  const w = await served({ scripts: { scout: reading } });
  const { run_id } = await w.assign("scout");
  await w.pass(2);
  expect(await w.panel.steps(run_id)).toMatchObject([
    {
      number: 1,
      type: "model",
      text: "I will read it.",
      model: "scripted",
      tokens_input: 10,
      tokens_output: 2,
    },
    { type: "tool_call", tool: "read_file", arguments: '{"path":"a.txt"}' },
    { type: "tool_result", result: "Hello", failed: false },
    { type: "tool_call", tool: "patch" },
    { number: 5, type: "tool_result", result: "No such file.", failed: true },
  ]);
  await w.call("teammate_message", { run_id, message: "In time" });
  await w.pass(10);
  await w.call("teammate_message", { run_id, message: "Too late" });
  await w.pass(10);
  expect(await w.panel.steps(run_id, { after: 5 })).toMatchObject([
    { type: "steer", message: "In time" },
    { type: "steer_read", message: "In time" },
    { type: "model" },
    { type: "steer", message: "Too late" },
  ]);
  expect((await w.panel.run(run_id)).step_count).toBe(9);
});

test("a huge step is cut visibly, and a secret is masked wherever the cut falls", async () => {
  const fillers = [7960, 7975, 7990];
  const w = await served({
    scripts: {
      scout: (child) => {
        for (const filler of fillers)
          child.useTool("read_file", {
            arguments: { KEY },
            result: `${" ".repeat(filler)}${KEY} ${"x ".repeat(500_000)}`,
          });
        return "Done.";
      },
    },
  });
  w.host.secrets = async () => ({ values: [KEY], variables: {} });
  const { run_id } = await w.run("scout");
  const stored = await w.ledger.steps(run_id);
  expect(JSON.stringify(stored)).not.toContain("sk-");
  expect(stored[1].value.result).toHaveLength(16_000);
  expect(stored[1].value.result).toMatch(/\[… \d+ characters omitted\]/);
});

test("steps that the ledger refused are written later, once and in order", async () => {
  const w = await served({ scripts: { scout: reading } });
  const run = await w.assign("scout");
  w.faults.ledger.failNext("update", 2, { kind: "lose_reply" });
  await w.pass(5);
  w.faults.ledger.failNext("update", Infinity);
  await w.pass(30);
  w.faults.ledger.clear();
  expect(await w.check(run, { wait_seconds: 60 })).toMatchObject({ status: "succeeded" });
  await w.pass(120);
  expect((await w.panel.steps(run.run_id)).map(({ type }) => type[0] + type.at(-1))).toEqual([
    "ml",
    "tl",
    "tt",
    "tl",
    "tt",
    "ml",
  ]);
});

test("a retry with no transcript is told of the calls already made, and its record says so", async () => {
  const w = await served({ scripts: { scout: inTurn(reading, forever, "Done.") } });
  const first = await w.assign("scout");
  await w.pass(3);
  await w.call("teammate_stop", { run_id: first.run_id });
  const second = await w.call("teammate_assign", { retry_run_id: first.run_id });
  w.host.children[1].finish({ status: "failed" });
  await w.pass(1);
  const third = await w.call("teammate_assign", { retry_run_id: second.run_id, wait_seconds: 60 });
  expect(w.host.launches[2].context).toContain(
    '- read_file {"path":"a.txt"}: done\n- patch {"path":"b.txt"}: failed',
  );
  expect(await w.check(third)).toMatchObject({ resumed: "digest" });
  expect(await w.check(first)).not.toHaveProperty("resumed");
});

test("a run that went on from earlier messages shows what those runs were given", async () => {
  const w = await served({ teammates: { scout: { instructions: "Be brief." } } });
  w.host.canContinue = async () => true;
  const first = await w.run("scout");
  const second = await w.run("scout", { follow_up: true, goal: "More" });
  const { run, launch } = await w.panel.run((await w.run("scout", { follow_up: true })).run_id);
  expect(run.resumed).toBe("transcript");
  expect(launch.earlier).toEqual([
    { run_id: first.run_id, goal: "Look", context: "Be brief." },
    { run_id: second.run_id, goal: "More", context: "" },
  ]);
});
