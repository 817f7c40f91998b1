import assert from "node:assert/strict";
import { type Config, call, type Json } from "../../adapters/hermes/e2e/support/index.js";
import type { ToolCall } from "../../adapters/hermes/e2e/support/script.js";
import type { Pair } from "../measuring/index.js";
import { instructionsFor, JOBS, type Job, REVIEW_GOAL, VERDICT } from "./texts.js";

const WAIT = { wait_seconds: 300 };
const TEAM = {
  researcher: "Finds facts in code and documents, and cites them",
  analyst: "Weighs risks and costs, and recommends what to do",
  reviewer: "Checks plans and changes for mistakes",
};
const READ_ONLY = { tools: { allow: ["read_file", "search_files"] } };

export interface Task extends Job {
  teammate: string;
  instructions: string;
  /** The result that it builds on. */
  input?: string;
}

/** A parent's calls. Each `yield` gives the tool's reply, and it returns the finished rows in task order. */
export type Calls = (tasks: Task[]) => Generator<ToolCall | ToolCall[], Json[], Json>;

export interface Scenario extends Pair<Calls> {
  name: string;
  tasks: Task[];
  teammates: Config;
  /** Our parent approves each card. */
  approves?: boolean;
  /** The instructions of a reviewer who judges each result. */
  reviewer?: string;
  /** The user gets every result whole. */
  passesOn?: boolean;
  /** How many files each child reads, one to a step, before it answers. */
  reads?: number;
  /** The steps of a routine, which our arm starts with a command. */
  routine?: object[];
}

/** A scenario whose teammates have instructions of this length. */
export type Sized = (chars: number) => Scenario;

export const fanOut: Sized = (chars) => ({
  name: "Fan-out to 4",
  tasks: tasksFor(4, chars),
  teammates: teamWith(chars),
  *baseline(tasks) {
    return (yield delegate(tasks.map(briefing))).results;
  },
  *ours(tasks) {
    const given = tasks.map(({ teammate, brief }) => ({ teammate, goal: brief }));
    return (yield call("teammate_assign", { tasks: given, ...WAIT })).done;
  },
});

/** For the benchmarks of time and memory: teammates that have only a description. */
export const FAN_OUT: Scenario = { ...fanOut(0), teammates: teamWith(0, () => ({ toolsets: undefined })) };

export const passedOn: Sized = (chars) => ({
  ...fanOut(chars),
  name: "Fan-out to 4, passed on whole",
  teammates: teamWith(chars, () => ({ relay: "quote" })),
  passesOn: true,
});

export const chain: Sized = (chars) => ({
  name: "Chain of 3, unreviewed",
  tasks: linked(tasksFor(3, chars)),
  teammates: teamWith(chars, () => ({ review: { approve: true } })),
  baseline: inTurn,
  *ours(tasks) {
    return (yield startChain(tasks)).cards;
  },
});

export const approving: Sized = (chars) => ({
  ...chain(chars),
  name: "Chain of 3, the parent approves",
  teammates: teamWith(chars),
  approves: true,
  *ours(tasks) {
    const rows: Json[] = [];
    let reply = yield startChain(tasks);
    while (reply.status === "needs_you") {
      rows.push(reply.cards.find(({ state }: Json) => state === "needs_review"));
      reply = yield call("teammate_approve", { run_id: rows.at(-1).run_id, ...WAIT });
    }
    assert.equal(reply.status, "finished", JSON.stringify(reply));
    return rows;
  },
});

/** The README's flow: two teammates take the three steps, and a read-only reviewer judges each. */
export const quickStart: Sized = (chars) => {
  const reviewer = instructionsFor("reviewer", chars);
  const gate = { review: { by: "reviewer", approve: true } };
  return {
    ...chain(chars),
    name: "Chain of 3, as the quick start",
    tasks: linked(tasksFor(3, chars, ["researcher", "analyst"])),
    teammates: teamWith(chars, (name) => (name === "reviewer" ? READ_ONLY : gate)),
    reviewer,
    *baseline(tasks) {
      const rows: Json[] = [];
      for (const task of tasks) {
        rows.push(...(yield delegate([briefing(task)])).results);
        const context = paragraphs(reviewer, task.brief, task.input, rows.at(-1).summary);
        assert.equal((yield delegate([{ goal: REVIEW_GOAL, context }])).results[0].summary, VERDICT);
      }
      return rows;
    },
  };
};

export const routine: Sized = (chars) => {
  const scenario = quickStart(chars);
  return { ...scenario, name: "The same chain as a routine", routine: stepsOf(scenario.tasks) };
};

export const specialists: Sized = (chars) => ({
  name: "Six requests",
  tasks: tasksFor(6, chars),
  teammates: teamWith(chars),
  baseline: inTurn,
  *ours(tasks) {
    const rows: Json[] = [];
    for (const { teammate, brief } of tasks)
      rows.push(yield call("teammate_assign", { teammate, goal: brief, ...WAIT }));
    return rows;
  },
});

export const reading: Sized = (chars) => ({
  ...specialists(chars),
  name: "A read-only reviewer's ten steps",
  tasks: tasksFor(1, chars, ["reviewer"]),
  teammates: teamWith(chars, (name) => (name === "reviewer" ? READ_ONLY : {})),
  reads: 9,
});

function* inTurn(tasks: Task[]): ReturnType<Calls> {
  const rows: Json[] = [];
  for (const task of tasks) rows.push(...(yield delegate([briefing(task)])).results);
  return rows;
}

/** `delegate_task` knows no roles, so the parent writes out what a teammate would have been told. */
function briefing({ brief, instructions, input }: Task): object {
  return { goal: brief, context: paragraphs(instructions, input) || undefined };
}

function paragraphs(...texts: (string | undefined)[]): string {
  return texts.filter(Boolean).join("\n\n");
}

function stepsOf(tasks: Task[]): object[] {
  return tasks.map(({ title, teammate, brief }) => ({ title, teammate, body: brief }));
}

function startChain(tasks: Task[]): ToolCall {
  return call("teammate_chain", { steps: stepsOf(tasks), advance: true, ...WAIT });
}

function delegate(tasks: object[]): ToolCall {
  return call("delegate_task", { tasks });
}

function tasksFor(count: number, chars: number, names = Object.keys(TEAM)): Task[] {
  return JOBS.slice(0, count).map((job, index) => {
    const teammate = names[index % names.length] as string;
    return { ...job, teammate, instructions: instructionsFor(teammate, chars) };
  });
}

function linked(tasks: Task[]): Task[] {
  return tasks.map((task, index) => ({ ...task, input: tasks[index - 1]?.result }));
}

function teamWith(chars: number, fields: (name: string) => Config = () => ({})): Config {
  return Object.fromEntries(
    Object.entries(TEAM).map(([name, description]) => [
      name,
      { description, instructions: instructionsFor(name, chars), toolsets: ["file"], ...fields(name) },
    ]),
  );
}
