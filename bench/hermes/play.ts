import assert from "node:assert/strict";
import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import {
  call,
  type Home,
  type Json,
  type ModelRequest,
  type Turn,
} from "../../adapters/hermes/e2e/support/index.js";
import type { Arm } from "../measuring/index.js";
import type { Exchange } from "./bill.js";
import { oneShot } from "./homes.js";
import type { Scenario } from "./scenarios.js";
import { FINAL_ANSWER, fileText, REVIEW_OPENING, VERDICT } from "./texts.js";

export const ROUTINE = "assess";

const SHARED_TOOLS = ["delegate_task", "read_file", "write_file", "patch", "search_files"];
const OUR_TOOLS = /^(teammates?_\w+|tool_(search|describe|call))$/;
const SUCCESS = ["completed", "succeeded", "done"];
/** A parent that approves reads each result while its card is in Review. */
const TO_APPROVE = ["review"];

export interface Played {
  /** The parent's, as they were sent. */
  requests: ModelRequest[];
  /** The parent's and the children's, with their answers. */
  exchanges: Exchange[];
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
  const { tasks, passesOn, reads = 0 } = scenario;
  const files = Array.from({ length: reads }, (_, n) => home.write(`../work/report-${n}.md`, fileText(n)));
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
    return passesOn ? rows.map(passedOn).join("\n\n") : FINAL_ANSWER;
  };
  model.child = async function* (request): Turn {
    await sleep(latencyMs);
    if (isReview(request)) return VERDICT;
    const task = tasks.find(({ brief }) => isGiven(request, brief));
    assert(task, `A child got no whole brief: ${request.user}`);
    for (const [n, file] of files.entries())
      assert(JSON.stringify(yield call("read_file", { path: basename(file) })).includes(fileText(n)));
    return task.result;
  };

  const began = performance.now();
  if (scenario.routine && arm === "ours")
    rows = JSON.parse(await home.succeed(["teammates", "start", ROUTINE, "--json"])).cards.map(
      ({ run }: Json) => run,
    );
  else {
    const answer = await send(home);
    model.check();
    assert.equal(answer, passesOn ? tasks.map(({ result }) => result).join("\n\n") : FINAL_ANSWER);
  }
  const ms = performance.now() - began;

  const launches = model.childRequests.filter(({ results }) => results.length === 0);
  requireWorkDone(scenario, launches, rows, scenario.approves && arm === "ours" ? TO_APPROVE : SUCCESS);
  const foreign = model.parentRequests
    .flatMap(({ tools }) => tools)
    .find((name) => !SHARED_TOOLS.includes(name) && !(arm === "ours" && OUR_TOOLS.test(name)));
  assert(!foreign, `The ${arm} arm was offered ${foreign}.`);
  const exchanges = model.requests.map((request) => {
    const answer = model.answers.get(request);
    assert(answer, "A request was not answered.");
    return { request, answer };
  });
  return { requests: model.parentRequests, exchanges, rows, ms };
}

/** The marker if the row offers one, and otherwise the whole text. */
function passedOn({ relay_instruction, summary }: Json): string {
  return relay_instruction?.match(/\[\[.*\]\]/)?.[0] ?? summary;
}

function requireWorkDone(
  { tasks, reviewer }: Scenario,
  launches: ModelRequest[],
  rows: Json[],
  statuses: string[],
): void {
  const [reviews, work] = [launches.filter(isReview), launches.filter((launch) => !isReview(launch))];
  assert.equal(work.length, tasks.length, `${work.length} children ran for ${tasks.length} tasks.`);
  assert.equal(reviews.length, reviewer ? tasks.length : 0, `${reviews.length} reviews ran.`);
  for (const [index, { title, brief, instructions, input = "", result }] of tasks.entries()) {
    const row = rows?.[index];
    const gotAll = (children: ModelRequest[], ...texts: string[]): boolean =>
      children.some((child) => [brief, input, ...texts].every((text) => isGiven(child, text)));
    assert(gotAll(work, instructions), `No child got all that "${title}" needs.`);
    assert(!reviewer || gotAll(reviews, reviewer, result), `No reviewer got all of "${title}".`);
    assert(
      statuses.includes(row?.status) && row.summary === result,
      `The result of "${title}" did not arrive whole: ${JSON.stringify(row)}`,
    );
  }
}

function isReview({ user }: ModelRequest): boolean {
  return user.startsWith(REVIEW_OPENING);
}

function isGiven({ system, user }: ModelRequest, text: string): boolean {
  return system.includes(text) || user.includes(text);
}
