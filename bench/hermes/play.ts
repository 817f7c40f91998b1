import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { Home, Json, ModelRequest, Turn } from "../../adapters/hermes/e2e/support/index.js";
import type { Arm, Pair } from "../measuring/index.js";
import { oneShot } from "./homes.js";
import type { Scenario, Task } from "./scenarios.js";
import { FINAL_ANSWER } from "./texts.js";

const OWN_TOOLS: Pair<RegExp> = {
  baseline: /^delegate_task$/,
  ours: /^(teammates?_\w+|tool_(search|describe|call))$/,
};
const SUCCESS = ["completed", "succeeded", "done"];
/** A parent that approves reads each result while its card is in Review. */
const TO_APPROVE = ["review"];

export interface Played {
  /** The parent's, as they were sent. */
  requests: ModelRequest[];
  /** The finished rows that the parent read, one for each task. */
  rows: Json[];
  ms: number;
}

export interface PlayOptions {
  /** How long the model takes over each request. */
  latencyMs?: number;
  /** Sends the user's message and gives the answer. */
  send?: (home: Home) => Promise<string>;
}

/** One turn of a scenario in one arm. Throws unless all the work was really done. */
export async function play(
  scenario: Scenario,
  arm: Arm,
  home: Home,
  { latencyMs = 0, send = oneShot }: PlayOptions = {},
): Promise<Played> {
  const { model } = home;
  const { tasks } = scenario;
  let rows: Json[] = [];
  model.requests.length = 0;
  model.parent = async function* (): Turn {
    const calls = scenario[arm](tasks);
    await sleep(latencyMs);
    let step = calls.next();
    while (!step.done) {
      const reply = yield step.value;
      await sleep(latencyMs);
      step = calls.next(reply);
    }
    rows = step.value;
    return FINAL_ANSWER;
  };
  model.child = async (request) => {
    await sleep(latencyMs);
    const task = tasks.find(({ brief }) => isGiven(request, brief));
    assert(task, `A child got no whole brief: ${request.user}`);
    return task.result;
  };

  const began = performance.now();
  const answer = await send(home);
  const ms = performance.now() - began;

  model.check();
  assert.equal(answer, FINAL_ANSWER);
  const approves = scenario.kanban && arm === "ours";
  requireWorkDone(tasks, model.childRequests, rows, approves ? TO_APPROVE : SUCCESS);
  const foreign = model.parentRequests
    .flatMap(({ tools }) => tools)
    .filter((name) => !(approves && name.startsWith("kanban_")))
    .find((name) => !OWN_TOOLS[arm].test(name));
  assert(!foreign, `The ${arm} arm was offered ${foreign}.`);
  return { requests: model.parentRequests, rows, ms };
}

function requireWorkDone(tasks: Task[], children: ModelRequest[], rows: Json[], statuses: string[]): void {
  assert.equal(children.length, tasks.length, `${children.length} children ran for ${tasks.length} tasks.`);
  for (const [index, { title, brief, needs = "", result }] of tasks.entries()) {
    const row = rows?.[index];
    assert(
      children.some((child) => isGiven(child, brief) && isGiven(child, needs)),
      `No child got all that "${title}" needs.`,
    );
    assert(
      statuses.includes(row?.status) && row.summary === result,
      `The result of "${title}" did not arrive whole: ${JSON.stringify(row)}`,
    );
  }
}

function isGiven({ system, user }: ModelRequest, text: string): boolean {
  return system.includes(text) || user.includes(text);
}
