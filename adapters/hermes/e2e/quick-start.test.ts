import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { addPlugin, call, cardsOf, createHome, runsOf } from "./support/index.js";

const README = readFileSync(new URL("../../../README.md", import.meta.url), "utf8");
const QUICK_START = README.match(/^## Quick start\n(.*?)^## /ms)[1];
const CONFIG = parse(QUICK_START.match(/```yaml\n(.*?)```/s)[1], { version: "1.1" });
const MESSAGE = QUICK_START.match(/^> (.*)$/m)[1];
const TEAM = CONFIG.plugins.entries["hermes-teammates"].settings.teammates;

/** The steps that a model would take from the message: each teammate that it names, with the words after. */
function stepsIn(message) {
  const asks = new RegExp(`\\b(${Object.keys(TEAM).join("|")}) ([^,.]+)`, "g");
  return [...message.matchAll(asks)].map(([, teammate, title]) => ({ teammate, title }));
}

const resultOf = (teammate) => `Here is my work.\n\nWhat the ${teammate} found.`;

it("runs the README's quick start on an otherwise default Hermes", async () => {
  const home = await createHome(CONFIG);
  await addPlugin(home);
  const doctor = await home.succeed(["teammates", "doctor"]);
  expect(doctor).toContain("roster: 3 teammates");
  expect(doctor).not.toContain("PROBLEM");

  const steps = stepsIn(MESSAGE);
  expect(steps).toHaveLength(3);
  home.model.child = ({ user }) => resultOf(steps.find(({ title }) => user.includes(title)).teammate);
  home.model.parent = async function* ({ user }) {
    let chain = yield call(user.match(/teammate_\w+/)[0], { steps, advance: true, wait_seconds: 120 });
    expect(chain).not.toHaveProperty("warnings");
    for (const [index, { teammate }] of steps.entries()) {
      const statuses = steps.map((_, step) => (step < index ? "done" : step > index ? "todo" : "review"));
      expect(Object.values(cardsOf(home))).toEqual(statuses);
      const card = chain.cards[index];
      expect(card).toMatchObject({ state: "needs_review", summary: resultOf(teammate) });
      yield call("kanban_complete", { task_id: card.kanban_task, summary: "Approved" });
      chain = yield call("teammate_wait", { chain_id: chain.chain_id, wait_seconds: 120 });
    }
    return `The chain is ${chain.status}.`;
  };

  expect(await home.oneShot(MESSAGE)).toBe("The chain is finished.");
  expect(Object.values(cardsOf(home))).toEqual(["done", "done", "done"]);
  expect(await runsOf(home)).toMatchObject(steps.map(({ teammate }) => ({ teammate, status: "succeeded" })));
  const children = home.model.childRequests;
  for (const [index, { teammate }] of steps.entries()) {
    expect(children[index].system).toContain(TEAM[teammate].instructions);
    expect(children[index].tools).toContain("read_file");
    if (index > 0) expect(children[index].system).toContain(resultOf(steps[index - 1].teammate));
  }
});
