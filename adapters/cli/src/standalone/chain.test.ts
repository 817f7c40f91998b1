import { expect, onTestFinished, test, vi } from "vitest";
import { project } from "../testing/project.js";

const steps = [
  { teammate: "scout", title: "Research" },
  { teammate: "writer", title: "Plan" },
];
const approving = { review: { approve: true } };

function answer({ prompt }) {
  if (prompt.includes("Fact two")) return "A plan from two facts.";
  if (prompt.includes("Dig deeper")) return "Fact two.";
  return prompt.includes("Fact one") ? "A plan." : "Fact one.";
}

async function chained(teammates, script = answer) {
  const made = await project({ teammates }, script);
  return { ...made, file: made.write("plan.yaml", { steps }) };
}

test("a chain stops at Review with 3, carries on once approved, and repeats nothing", async () => {
  const { cli, file, write, requests } = await chained({ scout: {}, writer: approving });
  const first = await cli("chain", file);
  expect(first).toMatchObject({ code: 3, stdout: "## Research (scout)\n\nFact one.\n" });
  expect((await cli("approve", first.stderr.match(/approve (tm_\w+)/)[1])).code).toBe(0);

  write("plan.yaml", JSON.stringify({ steps: [steps[0], { ...steps[1], after: [0] }] }));
  const second = await cli("chain", file);
  expect(second).toMatchObject({ code: 0, stdout: `${first.stdout}\n## Plan (writer)\n\nA plan.\n` });
  expect(await cli("chain", file)).toEqual({ ...second, stderr: expect.stringContaining("has finished") });
  expect(requests).toHaveLength(2);
  expect((await cli("chain", file, "--conversation", "again")).code).toBe(3);
});

test("request-changes does the rework when nothing is running, and the chain goes on from it", async () => {
  const { cli, file } = await chained({ scout: {}, writer: approving });
  const [, id] = (await cli("chain", file)).stderr.match(/request-changes (tm_\w+)/);
  const rework = await cli("request-changes", id, "Dig deeper");
  expect(rework).toMatchObject({ code: 3, stdout: "Fact two.\n" });
  await cli("approve", rework.stderr.match(/approve (tm_\w+)/)[1]);
  const { status, cards } = JSON.parse((await cli("chain", file, "--json")).stdout);
  expect([status, cards[1].result.text]).toEqual(["finished", "A plan from two facts."]);
});

test("with --wait, a question and a review are settled from another terminal", async () => {
  const { cli, start } = await chained({ scout: { can_ask: true }, writer: approving }, (request) =>
    /Dig deeper|Fact two/.test(request.prompt) ? answer(request) : "QUESTION: How far?",
  );
  const { says, ended } = start("chain", "plan.yaml", "--wait");
  const [, asker] = await says(/teammates message (tm_\w+)/);
  expect((await cli("message", asker, "Dig deeper")).stdout).toMatch(/^Answered/);
  await cli("approve", (await says(/teammates approve (tm_\w+)/))[1]);
  expect(await ended).toMatchObject({ code: 0, stdout: expect.stringContaining("A plan from two facts.") });
});

test("a failed card gives 1, and each later command tries it once more", async () => {
  const { cli, file, requests } = await chained({ scout: approving, writer: approving }, (request) =>
    requests.length <= 2 ? { status: 404, message: "No such model" } : answer(request),
  );
  for (const tries of [1, 2]) {
    expect(await cli("chain", file)).toEqual({
      code: 1,
      stdout: "",
      stderr: expect.stringContaining("No such model"),
    });
    expect(requests).toHaveLength(tries);
  }
  expect((await cli("chain", file)).code).toBe(0);
});

test.each([
  ["SIGINT", 130],
  ["SIGKILL", null],
])("after %s the chain carries on from the card that was working", async (signal, code) => {
  const { cli, start, file, requests } = await chained({ scout: approving, writer: approving }, (request) =>
    requests.length === 2 ? new Promise(() => running.child.kill(signal)) : answer(request),
  );
  const running = start("chain", "plan.yaml");
  expect((await running.ended).code).toBe(code);
  expect(await cli("chain", file)).toMatchObject({ code: 0, stdout: expect.stringContaining("A plan.") });
  expect(requests).toHaveLength(3);
});

test("a failed card is tried again although the clock was set back", async () => {
  const { cli, file, requests } = await chained({ scout: approving, writer: approving }, (request) =>
    requests.length === 1 ? { status: 404, message: "No such model" } : answer(request),
  );
  expect((await cli("chain", file)).code).toBe(1);
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() - 3_600_000, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  expect((await cli("chain", file)).code).toBe(0);
});

test("a file names the chain that it named in the first release", async () => {
  const { cli, file } = await chained({ scout: {}, writer: {} });
  expect(JSON.parse((await cli("chain", file, "--json")).stdout).chain_id).toBe("ch_284dd49ecccd3e58");
});

test("a review check runs in the file's folder, without the key", async () => {
  const probe = "process.exit(process.env.MODEL_PASS || !fs.existsSync('plan.yaml') ? 1 : 0)";
  const gated = { review: { check: [process.execPath, "-e", probe], max_rounds: 0, approve: true } };
  const { cli, file } = await chained({ scout: gated, writer: gated });
  expect((await cli("chain", file)).code).toBe(0);
});

test.each([
  ["", "plan.yaml: the file must be a map, as in steps:"],
  ["steps: []", "plan.yaml:1: steps must have a step"],
  [
    "steps:\n- teammate: scout\n  task: Look",
    "plan.yaml:3: steps.0.task is not a known key; the keys here are",
  ],
  ["steps:\n- teammate: scout\n  title: Fix issue #12", 'plan.yaml:3: YAML would drop the text from "#" on'],
  ["steps:\n- teammate:\u00a0scout\n  title: Look", "line 2 has a no-break space"],
  ["steps:\n- teammate: scout", "plan.yaml:2: steps.0.title is missing; add it"],
  ["steps:\n- {teammate: scot, title: A}", 'plan.yaml:2: steps.0.teammate "scot" is not in the roster'],
  [
    "steps:\n- {teammate: scout, title: A, after: [0]}",
    "plan.yaml:2: steps.0.after must be a list of earlier steps",
  ],
  [`steps:\n- {teammate: scout, title: ${"x".repeat(201)}}`, /plan.yaml: .*title of 1 to 200 characters/],
])("a faulty chain file is refused with its place and fix: %#", async (text, message) => {
  const { cli, write, requests } = await project();
  const { code, stderr } = await cli("chain", write("plan.yaml", text));
  expect([code, requests]).toEqual([1, []]);
  expect(stderr).toMatch(message);
});

test("a number sign is kept in quotes, and a comment is a comment", async () => {
  const { cli, write } = await project();
  const text = 'steps:\n#1\n- teammate: scout #main\n#2\n  title: "Fix #12" #3\n  body: Soon # 4 days\n#5\n';
  expect((await cli("chain", write("plan.yaml", text), "--dry-run")).stdout).toBe(
    "0. scout: Fix #12\n   Soon\n",
  );
});
