import { expect, test, vi } from "vitest";
import { project } from "../testing/project.js";
import { followProject } from "./follow-project.js";
import { configOf, readProject } from "./project.js";

/** A scripted call costs a dollar. */
const prices = { small: { input: 10_000, output: 0 } };
const never = () => ({ call: "nowhere" });

test("a run shows its cost, a budget stops one and refuses the next, and both exit with 1", async () => {
  let answer = () => "Done.";
  const { cli, requests } = await project({ prices, budget: { day: 2.5 } }, () => answer());
  expect((await cli("run", "scout", "Look")).stderr).toMatch(/succeeded +\[\$1\.00\] Done.\n$/);
  answer = never;
  const stopped = await cli("run", "scout", "Look");
  expect(stopped).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(/\[\$2\.00\].*is spent/),
  });
  const refused = await cli("run", "scout", "Look", "--json");
  expect([refused.code, JSON.parse(refused.stdout).error]).toEqual([1, "over_budget"]);
  expect(requests).toHaveLength(3);
});

test.each([
  ["between its cards", () => "Done."],
  ["during a run", never],
])(
  "a chain whose budget runs out %s ends with the reason, and goes on once it is raised",
  async (_when, first) => {
    let answer = first;
    const teammates = { scout: { review: { check: [process.execPath, "-e", ""], approve: true } } };
    const { cli, write, endpoint, requests } = await project({ prices, teammates, budget: { day: 1 } }, () =>
      answer(),
    );
    const file = write("chain.yaml", {
      steps: ["One", "Two"].map((title) => ({ teammate: "scout", title })),
    });
    for (const flags of [["--wait"], []])
      expect(await cli("chain", file, ...flags)).toMatchObject({
        code: 1,
        stderr: expect.stringContaining("is spent"),
      });
    expect(JSON.parse((await cli("runs", "--json")).stdout)).toHaveLength(1);
    expect(requests).toHaveLength(1);
    answer = () => "Done.";
    write("teammates.yaml", { endpoint, prices, teammates, budget: { day: 10 } });
    expect((await cli("chain", file)).code).toBe(0);
  },
);

test("a chain does not wait for a reviewer that its budget keeps from starting", async () => {
  const teammates = { scout: { budget: { card: 1 }, review: { by: "judge", approve: true } }, judge: {} };
  const { cli, write } = await project({ prices, teammates });
  const file = write("chain.yaml", { steps: [{ teammate: "scout", title: "One" }] });
  expect(await cli("chain", file, "--wait")).toMatchObject({
    code: 3,
    stderr: expect.stringContaining("is spent"),
  });
});

const HEAD = 'endpoint: {base_url: "http://127.0.0.1:1", model: small}\nteammates:\n  scout:\n';

test.each([
  ["    model: a\nbudget:\n  week: 9\n  day: lots\n", ":7: budget.day cannot be read"],
  [
    "    model: a\nprices:\n  gpt-4.1:\n    input: 2\n    output: ten\n",
    ":8: prices.gpt-4.1.output cannot be read",
  ],
  ["    model: a\nbudgte: {day: 1}\n", ":5: budgte is not a known key"],
  ["    budget:\n      card: -1\n", ":5: teammates.scout.budget.card must be"],
  ["    budget:\n      dya: 5\n", ":5: teammates.scout.budget.dya is not a known key"],
  ["    limits:\n      usd: free\n", ":5: teammates.scout.limits.usd must be"],
])("%j starts no run, and the error gives its line", async (text, error) => {
  const { cli, write, requests } = await project();
  write("teammates.yaml", HEAD + text);
  expect(await cli("run", "scout", "Look")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(error),
  });
  expect(requests).toEqual([]);
});

const PLAIN = "    model: a\n";
const CAPPED = `${PLAIN}budget: {day: 5}\n`;

test.each([
  [PLAIN, `${PLAIN}budget: {day: lots}\n`, true],
  [PLAIN, `${PLAIN}budgte: {day: 1}\n`, true],
  [PLAIN, `${PLAIN}budget: {day: 1\n`, true],
  [PLAIN, "    budget: {dya: 1}\n", true],
  [CAPPED, `${PLAIN}budget: {day: 1}\nlane: none\n`, true],
  [CAPPED, "    model: [", true],
  [CAPPED, `${CAPPED}lane: none\n`, false],
  [PLAIN, "    model: [", false],
])("a service whose file goes from %j to %j holds its launches: %s", async (good, faulty, isHeld) => {
  const { write, config } = await project();
  const current = followProject(readProject(write("teammates.yaml", HEAD + good)), vi.fn());
  const problem = () => configOf(current()).moneyProblem;
  expect(problem()).toBeUndefined();
  write("teammates.yaml", HEAD + faulty);
  expect(problem()).toEqual(isHeld ? expect.stringContaining(`${config} has a fault`) : undefined);
  write("teammates.yaml", `${HEAD}${PLAIN}budget: {day: 50}\n`);
  expect([problem(), configOf(current()).settings.budget]).toEqual([undefined, { day: 50 }]);
});
