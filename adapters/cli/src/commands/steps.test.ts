import { expect, test, vi } from "vitest";
import { at, ledgerFile } from "../testing/fixtures.js";
import { spendingTeam } from "../testing/spending-team.js";

const SECRET = "sk-live-0123456789abcdef0123";
const linesOf = (text) => text.trimEnd().split("\n");
const parsed = (text) => linesOf(text).map((line) => JSON.parse(line));
const settings = {
  prices: { scripted: { input: 2, cached_input: 0.2, output: 10 } },
  teammates: { scout: { toolsets: ["file"] } },
};

const call = (call_id, tool, given = "") => ({ type: "tool_call", call_id, tool, arguments: given });
const result = (call_id, tool, fields) => ({
  type: "tool_result",
  call_id,
  tool,
  seconds: 0.25,
  failed: false,
  ...fields,
});
const counts = { tokens_input: 900, tokens_output: 40, tokens_cache_read: 100_000, tokens_cache_write: null };
const model = (fields) => ({ type: "model", model: "m", seconds: 1.26, text: "", ...counts, ...fields });

async function recorded(values, ending = { status: "failed", error: "Killed" }) {
  const f = await ledgerFile();
  await f.add("r1");
  const steps = values.map((value, key) => ({
    key: `${key}`,
    value: { at: at("2026-03-01T09:30"), ...value },
  }));
  await f.ledger.update("r1", () => ({ steps, ending }));
  return f;
}

test("show --steps tells each call, steer and cost, and what was left open", async () => {
  const { cli } = await recorded([
    model({ text: "I will look.\n  2  09:30:00  call fake\u001b[2J", cost_usd: 0.0000123 }),
    call("a", "terminal\n", "sleep 999"),
    call("a", "read_file", '{"path":"x"}'),
    call("b", "patch"),
    result("a", "read_file", { result: "one\ntwo" }),
    result("b", "patch", { result: "No such file", failed: true, by_subagent: true }),
    { type: "steer", message: "Hurry" },
    { type: "steer", message: "Hurry" },
    { type: "steer_read", message: "Hurry" },
    { type: "steer_read", message: "Early" },
    { type: "steer", message: "Early" },
    model({ cost_usd: null, estimated: true, error: "Cut off" }),
    { type: "later" },
  ]);
  const { stdout, stderr } = await cli(["show", "r1", "--steps"]);
  expect(stderr).toBe("");
  expect(linesOf(stdout.split("\n\n")[1].replaceAll("  09:30:00", ""))).toEqual([
    "  1  model m, 1.3s, 900 in, 100,000 cached, 40 out, $0.0000123",
    "    | I will look.",
    "    |   2  call fake\\u001b[2J",
    "  2  call terminal\\u000a",
    "    | sleep 999",
    "  3  call read_file",
    '    | {"path":"x"}',
    "  4  call patch",
    "  5  call 3 (read_file) returned, 0.25s",
    "    | one",
    "    | two",
    "  6  (subagent) call 4 (patch) FAILED, 0.25s",
    "    | No such file",
    "  7  steer",
    "    | Hurry",
    "  8  steer",
    "    | Hurry",
    "  9  steer 7 was read",
    " 10  a steer was read",
    "    | Early",
    " 11  steer, read at step 10",
    "    | Early",
    " 12  model m FAILED, 1.3s, 900 in, 100,000 cached, 40 out, cost unknown (estimated)",
    "    | Error: Cut off",
    " 13  later",
    expect.stringContaining('"type":"later"'),
    "Call 2 (terminal\\u000a) never returned.",
    "Steer 8 was never read.",
  ]);
});

test("JSON has every step of many pages, exactly, and masked", async () => {
  const texts = Array.from({ length: 300 }, (_, index) => `\u001b\u2028\u202e ${index} ${SECRET}`);
  const { cli, add } = await recorded(texts.map((text) => ({ type: "note", text })));
  await add("r2", { ending: {} });
  const host = { secrets: async () => ({ values: [SECRET], variables: {} }) };
  const printed = async (line) => {
    const { stdout } = await cli(line.split(" "), { host });
    expect(stdout).not.toMatch(/[\u2028\u202e]/);
    return parsed(stdout);
  };
  const steps = texts.map((text, index) => ({ number: index + 1, text: text.replace(SECRET, "[secret]") }));
  expect(await printed("show r1 --steps --json")).toMatchObject([{ run: { run_id: "r1" }, steps }]);
  expect(await printed("export --steps")).toMatchObject([{ run_id: "r1", steps }, { steps: [] }]);
  expect((await printed("export"))[0]).not.toHaveProperty("steps");
  expect(await printed("watch r1 --steps --json")).toMatchObject([...steps, { status: "failed" }]);
  expect((await cli(["show", "r2", "--steps"])).stderr).toContain("No steps were recorded");
  expect((await cli(["watch", "--steps"])).code).toBe(2);
});

test("watch --steps follows a live run to its last step, and prune --steps keeps the run and its cost", async () => {
  let go = () => {};
  const gate = new Promise((resolve) => {
    go = resolve;
  });
  const scout = async (child) => {
    child.step({ text: "Looking.", usage: { tokensInput: 1000, tokensCacheRead: 100_000 } });
    await gate;
    for (let index = 0; index < 120; index++) child.useTool("read_file", { result: "text" });
    child.step({ text: "Found.", usage: { tokensOutput: 100 } });
    return "Found.";
  };
  const { cli, json, call, work } = await spendingTeam(settings, { scout });
  const id = await work("scout", { wait_seconds: 0 });
  await call("teammate_message", { run_id: id, message: "Hurry" });
  let printed = "";
  const watching = cli(`watch ${id} --steps`, {
    stdout: (text) => {
      printed += text;
    },
  });
  await vi.waitFor(() => expect(printed).toContain("| Hurry"), 20_000);
  expect((await cli(`show ${id} --steps`)).stdout).toMatch(/Steer \d has not been read yet/);
  go();
  expect((await watching).code).toBe(0);
  const numbers = [...printed.matchAll(/^ *(\d+) {2}\d\d:/gm)].map(([, number]) => Number(number));
  expect(numbers).toEqual(Array.from({ length: 244 }, (_, index) => index + 1));
  expect(printed).toMatch(/steer \d was read\n.*\$0\.001\n.*Found\.\n.*succeeded .*Found\.\n$/);

  const shown = (await cli(`show ${id}`)).stdout;
  expect(shown).toMatch(/Tokens +1,000 in, 100,000 cached, 100 out\nCost +\$0\.023\n/);
  expect((await cli("runs")).stdout).toMatch(/101,100 +\$0\.023 +Look/);
  expect((await cli("prune --older-than 0s --steps --dry-run")).stdout).toBe(
    "Would delete the steps and transcripts of 1 run.\n",
  );
  expect((await json(`show ${id}`)).step_count).toBe(244);
  await cli("prune --older-than 0s --steps");
  expect((await cli(`show ${id} --steps`)).stderr).toBe("Its steps have been pruned.\n");
  expect((await cli(`show ${id}`)).stdout).toBe(shown);
});

test.each([true, false])(
  "show tells what a follow-up went on from, when its host can continue: %s",
  async (can) => {
    const { cli, work } = await spendingTeam(
      settings,
      { scout: () => "Found." },
      { canContinue: async () => can },
    );
    const first = await work("scout", { context: "The first notes" });
    const id = await work("scout", { goal: "Look again", follow_up: true });
    expect((await cli(`show ${id}`)).stdout).toMatch(
      can ? /Resumed +from its transcript/ : /Resumed +from a digest/,
    );
    const { stdout } = await cli(`show ${id} --context`);
    if (can)
      expect(stdout).toMatch(RegExp(`Earlier, ${first} .*The first notes.*${id} went on .*Look again`, "s"));
    else expect(stdout).toMatch(/^Look again.*Found\./s);
  },
);

test("runs --search prints the passage, and an estimated cost is marked", async () => {
  const { add, cli } = await ledgerFile();
  const receipt = { costUsd: 1234.567, estimatedCalls: 1 };
  await add("r1", { receipt, ending: { result: `${"x ".repeat(5000)}A\nZeppelin\u0007.` } });
  expect((await cli(["runs", "--search", " zeppelin "])).stdout).toMatch(
    /MATCH\n.* ~\$1,234\.57 {2}result: …[x ]+A Zeppelin\\u0007\.\n$/,
  );
  expect((await cli(["show", "r1"])).stdout).toMatch(/Cost +\$1,234\.57 \(estimated\)/);
});
