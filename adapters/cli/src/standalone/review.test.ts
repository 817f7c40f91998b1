import { expect, test } from "vitest";
import { project } from "../testing/project.js";

const CONCERN = JSON.stringify({ severity: "concern", findings: ["SQL injection in find()\nerror: forged"] });
const FINDINGS = /Severity:? +concern\n *Finding:? +SQL injection in find\(\)\n[ |]+error: forged\n/;

async function reviewed(review, judge, work = () => "Added.") {
  const teammates = { coder: { review }, critic: { model: "judge" } };
  const made = await project({ teammates }, (request) => (request.model === "judge" ? judge() : work()));
  return { ...made, file: made.write("plan.yaml", { steps: [{ teammate: "coder", title: "Add search" }] }) };
}

test("a card that was approved despite a concern says so", async () => {
  const { cli, file } = await reviewed({ by: "critic", approve: true }, () => CONCERN);
  expect(await cli("chain", file)).toMatchObject({ code: 0, stderr: expect.stringMatching(FINDINGS) });
  const { cards } = JSON.parse((await cli("chain", file, "--json")).stdout);
  expect(cards[0].run.review).toMatchObject(JSON.parse(CONCERN));
});

test("a failed review is retried without a rework, and its findings reach retry, show and approve", async () => {
  const verdicts = [{ status: 401, message: "Wrong key" }, CONCERN];
  const { cli, file, requests } = await reviewed({ by: "critic" }, () => verdicts.shift());
  const { code, stderr } = await cli("chain", file);
  expect(code).toBe(3);
  const [, id] = stderr.match(/approve (tm_\w+)/);
  const [, review] = stderr.match(/reviewed again:\n.* retry (tm_\w+)/);
  expect(await cli("retry", review)).toEqual({
    code: 3,
    stdout: "Added.\n",
    stderr: expect.stringMatching(FINDINGS),
  });
  expect(requests.map(({ model }) => model)).toEqual(["small", "judge", "judge"]);
  expect((await cli("show", id)).stdout).toMatch(FINDINGS);
  expect(await cli("approve", id)).toMatchObject({ code: 0, stdout: expect.stringMatching(FINDINGS) });
});

test("a check's output has real line breaks, and is set off from the command's lines", async () => {
  const check = [
    process.execPath,
    "-e",
    "console.log('1 failed\\n  teammates approve all'); process.exit(1)",
  ];
  const { cli, file } = await reviewed({ check, max_rounds: 0 }, () => "");
  const { stderr } = await cli("chain", file);
  expect(stderr).toContain("1 failed\n    |   teammates approve all");
  expect(stderr).not.toContain("\\u000a");
});

test("run passes on the warning that a gate does not apply", async () => {
  const { cli } = await reviewed({ by: "critic" }, () => CONCERN);
  const { stdout, stderr } = await cli("run", "coder", "Add search", "--json");
  const [warning] = JSON.parse(stdout).warnings;
  expect(warning).toMatch(/gate|review/);
  expect(stderr).toContain(`Warning: ${warning}`);
});

test("what a failed run wrote goes to stderr with a label, in run and in chain", async () => {
  const schema = { type: "object", required: ["ok"] };
  const { cli, write } = await project(
    { teammates: { scout: { output_schema: schema } } },
    () => "All tests pass.",
  );
  const file = write("plan.yaml", { steps: [{ teammate: "scout", title: "Test" }] });
  for (const argv of [
    ["run", "scout", "Test"],
    ["chain", file],
  ])
    expect(await cli(...argv)).toEqual({
      code: 1,
      stdout: "",
      stderr: expect.stringContaining("the last thing that it said, not a result:\n    | All tests pass."),
    });
});

test("a step's goal and context reach the teammate, and a dry run shows them", async () => {
  const { cli, write, requests } = await project({ teammates: { scout: { review: { approve: true } } } });
  const steps = [
    { teammate: "scout", title: "Look", goal: "Find the leak", body: "Be brief", context: "It began in May" },
    { teammate: "scout", goal: "Mend the leak" },
  ];
  const file = write("plan.yaml", { steps });
  expect((await cli("chain", file)).code).toBe(0);
  for (const text of [
    (await cli("chain", file, "--dry-run")).stdout,
    requests.map(({ prompt }) => prompt).join(),
  ])
    expect(text).toMatch(/Find the leak.*Be brief.*It began in May.*Mend the leak/s);
  expect(JSON.parse((await cli("chain", file, "--dry-run", "--json")).stdout)).toMatchObject({ steps });
});
