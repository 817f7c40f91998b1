import assert from "node:assert/strict";
import { type Config, call, type Json } from "../../adapters/hermes/e2e/support/index.js";
import type { ToolCall } from "../../adapters/hermes/e2e/support/script.js";
import type { Pair } from "../measuring/index.js";
import { instructionsFor, JOBS, type Job } from "./texts.js";

const WAIT = { wait_seconds: 300 };
const TEAM = {
  researcher: "Finds facts in code and documents, and cites them",
  analyst: "Weighs risks and costs, and recommends what to do",
  reviewer: "Checks plans and changes for mistakes",
};

export interface Task extends Job {
  teammate: string;
  /** What its child must be given besides the brief. */
  needs?: string;
}

/** A parent's calls. Each `yield` gives the tool's reply, and it returns the finished rows in task order. */
export type Calls = (tasks: Task[]) => Generator<ToolCall | ToolCall[], Json[], Json>;

export interface Scenario extends Pair<Calls> {
  name: string;
  tasks: Task[];
  teammates: Config;
  /** Whether our parent approves cards, and so needs Hermes' Kanban toolset. */
  kanban?: boolean;
}

export const FAN_OUT: Scenario = {
  name: "Fan-out to 4",
  tasks: tasksFor(4),
  teammates: teamWith(() => ({})),
  *baseline(tasks) {
    return (yield delegate(tasks.map(({ brief }) => ({ goal: brief })))).results;
  },
  *ours(tasks) {
    const given = tasks.map(({ teammate, brief }) => ({ teammate, goal: brief }));
    return (yield call("teammate_assign", { tasks: given, ...WAIT })).done;
  },
};

export const CHAIN: Scenario = {
  name: "Chain of 3",
  tasks: tasksFor(3).map((task, index) => ({ ...task, needs: JOBS[index - 1]?.result })),
  teammates: teamWith(() => ({ review: { approve: true } })),
  *baseline(tasks) {
    const rows: Json[] = [];
    for (const { brief } of tasks)
      rows.push(...(yield delegate([{ goal: brief, context: rows.at(-1)?.summary }])).results);
    return rows;
  },
  *ours(tasks) {
    return (yield chain(tasks)).cards;
  },
};

/** The README's flow: the same chain, but the parent reads each card and approves it. */
export const QUICK_START: Scenario = {
  ...CHAIN,
  name: "Quick start",
  teammates: teamWith(() => ({})),
  kanban: true,
  *ours(tasks) {
    const rows: Json[] = [];
    let reply = yield chain(tasks);
    for (const index of tasks.keys()) {
      const card = reply.cards[index];
      assert.equal(card.state, "needs_review");
      rows.push(card);
      const approve = call("kanban_complete", { task_id: card.kanban_task, summary: "Approved." });
      // One answer of the model both approves a card and waits for the next.
      const wait =
        index + 1 < tasks.length ? [call("teammate_wait", { chain_id: reply.chain_id, ...WAIT })] : [];
      const [approval, next] = yield [approve, ...wait];
      assert(approval.ok, `The card was not approved: ${JSON.stringify(approval)}`);
      reply = next;
    }
    return rows;
  },
};

export const SPECIALISTS: Scenario = {
  name: "Six requests",
  tasks: tasksFor(6).map((task) => ({ ...task, needs: instructionsFor(task.teammate) })),
  teammates: teamWith((name) => ({ instructions: instructionsFor(name) })),
  *baseline(tasks) {
    const rows: Json[] = [];
    for (const { brief, needs } of tasks)
      rows.push(...(yield delegate([{ goal: brief, context: needs }])).results);
    return rows;
  },
  *ours(tasks) {
    const rows: Json[] = [];
    for (const { teammate, brief } of tasks)
      rows.push(yield call("teammate_assign", { teammate, goal: brief, ...WAIT }));
    return rows;
  },
};

function chain(tasks: Task[]): ToolCall {
  const steps = tasks.map(({ title, teammate, brief }) => ({ title, teammate, body: brief }));
  return call("teammate_chain", { steps, advance: true, ...WAIT });
}

function delegate(tasks: object[]): ToolCall {
  return call("delegate_task", { tasks });
}

function tasksFor(count: number): Task[] {
  const names = Object.keys(TEAM);
  return JOBS.slice(0, count).map((job, index) => ({
    ...job,
    teammate: names[index % names.length] as string,
  }));
}

function teamWith(fields: (name: string) => Config): Config {
  return Object.fromEntries(
    Object.entries(TEAM).map(([name, description]) => [name, { description, ...fields(name) }]),
  );
}
