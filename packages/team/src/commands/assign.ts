import type { CardRef } from "@hermes-teammates/lane";
import { isLive } from "@hermes-teammates/ledger";
import * as v from "valibot";
import { laneCard, namedBoard, openLane, requireCard } from "../cards/lane-access.js";
import { findTeammate } from "../config.js";
import { Refusal, TeamError } from "../errors.js";
import { LIMITS } from "../limits.js";
import { pendingRow } from "../replies/rows.js";
import { despiteWaitFault, runReply, runsReply, warningsAbout } from "../replies/runs.js";
import type { RunReply, RunsReply } from "../replies/types.js";
import { codeOf, withWarnings } from "../reply.js";
import { enqueue, type Order } from "../runs/order.js";
import { requireAffordable, requireLaunchable, requireMayLaunch } from "../runs/requirements.js";
import type { TeamRun } from "../runs/run-state.js";
import { requireParentsLanded } from "../worktrees/parents.js";
import { type Arguments, BadArgument, readerOf } from "./arguments.js";
import { type Call, requireConversation } from "./call.js";
import {
  boardArgument,
  flagArgument,
  nonBlank,
  uniqueIds,
  type Waiting,
  waitArgument,
} from "./shared-arguments.js";
import { oncePerRequest, oneRunPerRequest, requireStartable, start } from "./start.js";

export interface Task {
  teammate: string;
  goal: string;
  context?: string;
  /** Reminds the teammate of its earlier runs in this conversation. */
  follow_up?: boolean;
  /** Ended runs whose results it gets. */
  source_run_ids?: readonly string[];
}

/** A task, or a ready card, whose title is then the default goal. */
export type AssignArguments = Waiting &
  (Task | (Omit<Task, "goal"> & { goal?: string; kanban_task: string; board?: string }));

export interface AssignTasksArguments extends Waiting {
  tasks: readonly Task[];
}

export const TASK = {
  teammate: { schema: v.string(), code: "unknown_teammate", rule: "a teammate's name" },
  goal: {
    schema: nonBlank(LIMITS.goalChars),
    code: "invalid_goal",
    rule: `text of 1 to ${LIMITS.goalChars} characters`,
  },
  context: {
    schema: v.optional(v.string()),
    code: "invalid_assign",
    rule: "text",
    description: "Background it needs",
  },
  follow_up: flagArgument("invalid_assign", false, "Remind it of its earlier runs in this chat"),
  source_run_ids: {
    schema: v.optional(uniqueIds(LIMITS.sourceRuns)),
    code: "invalid_assign",
    rule: `1 to ${LIMITS.sourceRuns} different run ids`,
    description: "Ended runs whose results it gets",
  },
} satisfies Arguments;

export const ASSIGN = {
  ...TASK,
  kanban_task: {
    schema: v.optional(v.pipe(v.string(), v.trim())),
    code: "invalid_assign",
    rule: "a card's id",
    description: "A ready lane card; the result goes to Review",
  },
  board: boardArgument,
  tasks: {
    schema: v.optional(v.pipe(v.array(v.looseObject({})), v.minLength(1), v.maxLength(LIMITS.tasks))),
    items: TASK,
    code: "invalid_assign",
    rule: `a list of 1 to ${LIMITS.tasks} tasks`,
    description: `Up to ${LIMITS.tasks} in parallel, in place of teammate and goal`,
  },
  wait_seconds: waitArgument("invalid_assign", 0),
} satisfies Arguments;

export async function assign(call: Call, args: AssignArguments): Promise<RunReply> {
  requireConversation(call);
  const seconds = readerOf(ASSIGN, args)("wait_seconds");
  const run = await oneRunPerRequest(call, () => startOne(call, args));
  const warnings = await warningsAbout(call, [run]);
  return withWarnings(await runReply(call, run, seconds), warnings);
}

export async function assignTasks(call: Call, args: AssignTasksArguments): Promise<RunsReply> {
  requireConversation(call);
  const read = readerOf(ASSIGN, { ...args, tasks: args.tasks ?? [] });
  const [seconds, tasks = []] = [read("wait_seconds"), read("tasks")];
  const runs = await oncePerRequest(call, () => enqueueTasks(call, tasks));
  const warnings = await warningsAbout(call, runs);
  const started: RunsReply = { ok: true, done: [], pending: runs.map(pendingRow) };
  const reply = await despiteWaitFault(call, started, async () => {
    if (seconds === 0) await call.queue.settle(call.conversation);
    return runsReply(
      call,
      runs.map(({ id }) => id),
      "all",
      seconds,
    );
  });
  return withWarnings(reply, warnings);
}

async function startOne(call: Call, args: AssignArguments): Promise<TeamRun> {
  const { core, config } = call;
  const read = readerOf(ASSIGN, args);
  const [cardId, boardName] = [read("kanban_task"), read("board")];
  if (boardName && !cardId) throw new Refusal("invalid_board", "board is for use with kanban_task.");
  const board = await namedBoard(core, boardName);
  const findCard = async (id: string): Promise<CardRef> => ({
    board: await openLane(core, config, board),
    id,
  });
  const title = cardId
    ? async () => (await requireCard(core, await findCard(cardId))).title.trim()
    : undefined;
  const order = await orderOf(call, args, args.goal ? undefined : title);
  await requireStartable(call, order);
  if (!cardId) return start(call, order);
  const card = await findCard(cardId);
  await requireParentsLanded(core, card.board, await laneCard(core, config, card, "ready"));
  await requireAffordable(core, config, { ...order, card });
  return start(call, { ...order, card });
}

/** Checks every task before it records any. */
async function enqueueTasks(call: Call, tasks: readonly object[]): Promise<TeamRun[]> {
  const { core, config, requestId } = call;
  const orders: Order[] = [];
  for (const [index, task] of tasks.entries()) {
    try {
      const order = await orderOf(call, task);
      await requireLaunchable(core, config, order);
      await requireAffordable(core, config, order);
      orders.push({ ...order, requestId });
    } catch (cause) {
      if (!(cause instanceof TeamError)) throw cause;
      const Kind = cause instanceof BadArgument ? BadArgument : Refusal;
      throw new Kind(codeOf(cause), `tasks.${index}: ${cause.message} No task was started.`, { cause });
    }
  }
  await requireMayLaunch(core, call.conversation);
  return enqueue(core, config, orders);
}

async function orderOf(call: Call, task: object, defaultGoal?: () => Promise<string>): Promise<Order> {
  const read = readerOf(TASK, task);
  const teammate = findTeammate(call.config, read("teammate"));
  const goal = (defaultGoal ? readerOf(TASK, { goal: await defaultGoal() }) : read)("goal");
  const brief = {
    context: read("context"),
    followUp: read("follow_up"),
    sourceRunIds: read("source_run_ids"),
  };
  for (const id of brief.sourceRunIds ?? []) {
    const source = await call.core.ledger.get(id);
    if (source?.conversation !== call.conversation)
      throw new Refusal("source_run_not_found", "A source run is not one of this conversation's.");
    if (isLive(source.status))
      throw new Refusal("source_run_not_finished", `Source run ${id} is still working.`);
  }
  return { conversation: call.conversation, teammate, goal, brief };
}
