import { expect, it } from "vitest";
import {
  call,
  chatOn,
  httpError,
  onGoal,
  settings,
  startGateway,
  stepsOf,
  teamHome,
} from "./support/index.js";

const RULE = "Count the apples twice.";
const skill = (name) => `---\nname: ${name}\ndescription: About fruit\n---\n${RULE}\n`;
const rulesIn = ({ body }) => JSON.stringify(body).split(RULE).length - 1;

it("gives each teammate its own effort, skills and fallback models", async () => {
  const home = await teamHome(
    {
      deep: { reasoning_effort: "high", skills: ["apples"] },
      quick: { reasoning_effort: "none" },
      typo: { reasoning_effort: "hgih" },
      lacking: { skills: ["apples", "pears", "plums"] },
      steady: {
        model: "first",
        reasoning_effort: "high",
        skills: ["apples"],
        fallback: [{ model: "second" }, { model: "third" }, { model: "fourth", route: "side" }],
      },
      astray: { fallback: [{ model: "lost", route: "nowhere" }] },
    },
    { agent: { reasoning_effort: "low", api_max_retries: 1 }, skills: { disabled: ["plums"] } },
  );
  home.write("skills/apples/SKILL.md", skill("apples"));
  home.write("skills/plums/SKILL.md", skill("plums"));
  home.write("roles/guest.md", "---\nname: guest\nskills: apples, pears\n---\nBe kind.");
  const side = { base_url: `${home.model.url}/side/v1`, api_key: "test" };
  home.configure(settings({ roles_dir: `${home.path}/roles` }), {
    providers: { side },
    fallback_providers: [{ provider: "side", model: "the-chats" }],
  });
  const chat = chatOn(home, await startGateway(home), "first");
  const assign = (teammate, goal, more) =>
    chat.call("teammate_assign", { teammate, goal, wait_seconds: 120, ...more });
  const last = () => home.model.childRequests.at(-1);
  const sent = () => [last().body.reasoning_effort, rulesIn(last())];

  expect(await assign("deep", "Think")).toMatchObject({ status: "succeeded", unsupported: [] });
  expect(sent()).toEqual(["high", 1]);
  await assign("deep", "Think again", { follow_up: true });
  expect(last().body.messages).toContainEqual(expect.objectContaining({ content: "Did: Think" }));
  expect(sent()).toEqual(["high", 1]);
  await assign("quick", "Hurry");
  expect(sent()).toEqual(["none", 0]);
  expect((await assign("typo", "Guess")).warnings).toEqual([expect.stringMatching(/"hgih".*none, minimal/)]);
  expect(sent()).toEqual(["low", 0]);

  // A missing skill is a warning in a role file, and an error in the settings. A disabled one is missing.
  expect((await assign("guest", "Visit")).warnings).toEqual([expect.stringContaining("skills: pears.")]);
  expect(sent()).toEqual(["low", 1]);
  const missing = "cannot load these skills: pears, plums.";
  expect(await assign("lacking", "Try")).toMatchObject({
    ok: false,
    message: expect.stringContaining(missing),
  });
  expect(last().user).toBe("Visit");
  const { teammates, features } = await chat.call("teammates_roster");
  expect(teammates.filter((one) => one.on_this_host)).toMatchObject([
    { name: "lacking", on_this_host: { can_launch: false, problems: [expect.stringContaining(missing)] } },
  ]);

  // Overloaded after a tool call, then out of quota, then down. Only a Hermes with routes has a fourth.
  const failures = {
    first: httpError(529, "Overloaded"),
    second: httpError(402, "Insufficient credits"),
    third: features.route && httpError(500, "Internal server error"),
  };
  onGoal(home, "Harvest", ({ model, results }) =>
    model === "first" && results.length === 0
      ? call("terminal", { command: "echo picked | tee -a basket" })
      : failures[model] || "Harvested.",
  );
  const models = ["first", "second", "third", ...(features.route ? ["fourth"] : [])];
  const run = await assign("steady", "Harvest");
  expect(run).toMatchObject({ status: "succeeded", summary: "Harvested.", model: models.at(-1) });
  expect(run.warnings[0]).toMatch(/^second took over from first.*Overloaded/s);
  expect(last().path).toBe(`${features.route ? "/side" : ""}/v1/chat/completions`);
  expect(last().body.messages.filter(({ role }) => role === "tool")).toMatchObject([
    { content: expect.stringContaining("picked") },
  ]);
  expect(sent()).toEqual(["high", 1]);
  expect(home.read("../work/basket")).toBe("picked\n");
  const steps = await stepsOf(home, run.run_id);
  expect([...new Set(steps.flatMap(({ model }) => model ?? []))]).toEqual(models);

  onGoal(home, "Garble", () => httpError(400, "Malformed request"));
  expect(await assign("steady", "Garble")).toMatchObject({ status: "failed", model: "first" });
  expect(last().model).toBe("first");

  const parents = home.model.parentRequests.map((one) => `${one.body.reasoning_effort} ${rulesIn(one)}`);
  expect(new Set(parents)).toEqual(new Set(["low 0"]));

  const [doctor, check] = await Promise.all(["doctor", "check"].map((verb) => home.run(["teammates", verb])));
  for (const { code, stdout } of [doctor, check]) {
    expect(code).toBe(1);
    for (const words of [missing, "guest: Hermes cannot load", '"hgih" is ignored', "Fallback lost"])
      expect(stdout).toContain(words);
  }
  expect(doctor.stdout.match(/(?<=PROBLEM +roster: )\w+ \w+/g)).toEqual([
    "Teammate lacking",
    ...(features.route ? ["Fallback lost"] : []),
  ]);
});
