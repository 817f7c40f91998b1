import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { addPlugin, call, cardsOf, createHome, settings, TOOL_SEARCH_OFF } from "./support/index.js";

const README = readFileSync(new URL("../../../README.md", import.meta.url), "utf8");
const QUICK_START = README.match(/^## Quick start\n(.*?)^## /ms)[1];
const [CONFIG, OTHER_WAY] = [...QUICK_START.matchAll(/```yaml\n(.*?)```/gs)].map(([, yaml]) =>
  parse(yaml, { version: "1.1" }),
);
const MESSAGE = QUICK_START.match(/^> (.*)$/m)[1];
const TEAM = CONFIG.plugins.entries["hermes-teammates"].settings.teammates;

/** The steps that a model would take from the message: each teammate that it names, with the words after. */
function stepsIn(message) {
  const asks = new RegExp(`\\b(${Object.keys(TEAM).join("|")}) ([^,.]+)`, "g");
  return [...message.matchAll(asks)].map(([, teammate, title]) => ({ teammate, title }));
}

const STEPS = stepsIn(MESSAGE);
const resultOf = ({ title }) => `Here is my work.\n\nWhat I found when asked to ${title}.`;

async function homeWith(...overrides) {
  const home = await createHome(CONFIG, ...overrides);
  await addPlugin(home);
  const doctor = await home.succeed(["teammates", "doctor"]);
  expect(doctor).toContain("roster: 3 teammates");
  expect(doctor).not.toContain("PROBLEM");
  home.model.child = ({ user }) =>
    user.startsWith("Review")
      ? '{"severity": "none", "findings": []}'
      : resultOf(STEPS.find(({ title }) => user.includes(title)));
  return home;
}

it("runs the README's quick start on an otherwise default Hermes", async () => {
  const home = await homeWith();
  expect(STEPS).toHaveLength(3);
  home.model.parent = async function* ({ user, body }) {
    expect(JSON.stringify(body)).not.toMatch(/teammate_approve|kanban_complete/);
    const chain = yield call(user.match(/teammate_\w+/)[0], {
      steps: STEPS,
      advance: true,
      wait_seconds: 120,
    });
    expect(chain).not.toHaveProperty("warnings");
    expect(chain.cards).toMatchObject(
      STEPS.map((step) => ({ summary: resultOf(step), review: { by: "teammate reviewer" } })),
    );
    return `The chain is ${chain.status}.`;
  };

  expect(await home.oneShot(MESSAGE)).toBe("The chain is finished.");
  expect(Object.values(cardsOf(home))).toEqual(["done", "done", "done"]);
  const children = home.model.childRequests;
  for (const [index, step] of STEPS.entries()) {
    const [work, review] = children.slice(2 * index);
    expect(work.system).toContain(TEAM[step.teammate].instructions);
    expect(work.tools).toContain("write_file");
    if (index > 0) expect(work.system).toContain(resultOf(STEPS[index - 1]));
    expect(review.system).toContain(resultOf(step));
    expect(review.tools.toSorted()).toEqual(TEAM.reviewer.tools.allow);
  }
  // A provider can cache all that comes before a run's own text.
  const [first, last] = [children[1], children[5]].map(({ system }) => system.split("\n\n<tm:")[0]);
  expect(last).toBe(first);
  expect(children[5].system).toMatch(/<\/tm:[\w-]+>$/);
});

it("runs it the other way, where the chat approves each card", async () => {
  // With no toolsets of its own, the writer inherits the chat's.
  const teammates = { scout: { review: undefined }, writer: { review: undefined, toolsets: undefined } };
  const home = await homeWith(settings({ ...OTHER_WAY, teammates }), TOOL_SEARCH_OFF);
  home.model.parent = async function* ({ system, tools }) {
    expect(system).toContain("teammate_approve {run_id, wait_seconds}");
    expect(tools).toContain("teammate_approve");
    expect(tools).not.toContain("kanban_complete");
    let chain = yield call("teammate_chain", { steps: STEPS, advance: true, wait_seconds: 120 });
    expect(chain).not.toHaveProperty("warnings");
    for (const [index, step] of STEPS.entries()) {
      const statuses = STEPS.map((_, at) => (at < index ? "done" : at > index ? "todo" : "review"));
      expect(Object.values(cardsOf(home))).toEqual(statuses);
      const shown = chain.cards.filter(({ summary }) => summary);
      expect(shown).toMatchObject([{ state: "needs_review", summary: resultOf(step) }]);
      chain = yield call("teammate_approve", { run_id: shown[0].run_id, wait_seconds: 120 });
    }
    return `The chain is ${chain.status}.`;
  };

  expect(await home.oneShot(MESSAGE)).toBe("The chain is finished.");
  expect(Object.values(cardsOf(home))).toEqual(["done", "done", "done"]);
  const { tools } = home.model.childRequests[1];
  expect(tools).toContain("terminal");
  expect(tools.filter((tool) => tool.startsWith("teammate"))).toEqual([]);
});
