import { isLive } from "@hermes-teammates/ledger";
import * as v from "valibot";
import { laneCard, namedBoard, openLane, requireCard } from "../cards/lane-access.js";
import { findTeammate } from "../config.js";
import { TeamError } from "../errors.js";
import { meansGate, restartGate } from "../gates/restart.js";
import { LIMITS } from "../limits.js";
import { type Reply, withWarnings } from "../reply.js";
import { requireLaunchable, requireMayLaunch } from "../runs/admit.js";
import { enqueue, type Order } from "../runs/order.js";
import { isRetryable, RETRYABLE, type TeamRun } from "../runs/run-state.js";
import { requireRun } from "../runs/wait.js";
import type { Call } from "./call.js";
import { BadArgument, defineTool, type Input, inputOf, nonBlank, uniqueIds } from "./define.js";
import { assignReply, contextClipping, despiteWaitFault, waitReply, warningsFor } from "./replies.js";
import { pendingRow } from "./rows.js";
import { boardArgument, flagArgument, waitArgument } from "./shared-arguments.js";
import { requireStartable, runsOfRequest, start, startSequel } from "./start.js";

const TASK = {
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
};

const ARGUMENTS = {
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
  retry_run_id: {
    schema: v.optional(v.string()),
    code: "invalid_assign",
    rule: "a run's id",
    description: "Start a failed or stopped run again, in place of teammate and goal",
  },
  wait_seconds: waitArgument("invalid_assign", 0),
};

type AssignInput = Input<typeof ARGUMENTS>;

export const assign = defineTool({
  name: "teammate_assign",
  hint: "Give work to one named teammate, or to several at once.",
  details: "A teammate sees only what you pass. Set wait_seconds to get the results in this call.",
  example: { teammate: "NAME", goal: "…", wait_seconds: 300 },
  needsConversation: true,
  repeatable: true,
  arguments: ARGUMENTS,
  optional: ["teammate", "goal"],
  async run(input, call) {
    const seconds = input.read("wait_seconds");
    const tasks = input.read("tasks");
    if (tasks) return fanOut(input, call, tasks, seconds);
    const retryId = input.read("retry_run_id");
    const [earlier] = await runsOfRequest(call);
    const run = earlier ?? (retryId ? await retry(input, call, retryId) : await assignOne(input, call));
    const warnings = await warningsAbout(call, [run]);
    return withWarnings(await assignReply(call, run, seconds), warnings);
  },
});

async function assignOne(input: AssignInput, call: Call): Promise<TeamRun> {
  const { core, config } = call;
  const [cardId, boardName] = [input.read("kanban_task"), input.read("board")];
  if (boardName && !cardId) throw new TeamError("invalid_board", "board is for use with kanban_task.");
  const board = await namedBoard(core, boardName);
  const findCard = async (id: string): Promise<{ board: string; id: string }> => ({
    board: await openLane(core, config, board),
    id,
  });
  const title = cardId
    ? async () => (await requireCard(core, await findCard(cardId))).title.trim()
    : undefined;
  const order = await readOrder(input, call, title);
  await requireStartable(call, order);
  if (!cardId) return start(call, order);
  const card = await findCard(cardId);
  await laneCard(core, config, card, "ready");
  return start(call, { ...order, card });
}

/** Checks what a single assign and each task of a fan-out have in common. */
async function readOrder(
  input: Input<typeof TASK>,
  call: Call,
  cardTitle?: () => Promise<string>,
): Promise<Order> {
  const teammate = findTeammate(call.config, input.read("teammate"));
  const useTitle = cardTitle && !input.has("goal");
  const goal = (useTitle ? inputOf(TASK, { goal: await cardTitle() }) : input).read("goal");
  const brief = {
    context: input.read("context"),
    followUp: input.read("follow_up"),
    sourceRunIds: input.read("source_run_ids"),
  };
  for (const id of brief.sourceRunIds ?? []) {
    const source = await call.core.ledger.get(id);
    if (source?.conversation !== call.conversation)
      throw new TeamError("source_run_not_found", "A source run is not one of this conversation's.");
    if (isLive(source.status))
      throw new TeamError("source_run_not_finished", `Source run ${id} is still working.`);
  }
  return { conversation: call.conversation, teammate, goal, brief };
}

async function fanOut(
  input: AssignInput,
  call: Call,
  tasks: Record<string, unknown>[],
  seconds: number,
): Promise<Reply> {
  const taskFields = Object.keys(TASK) as (keyof typeof TASK)[];
  refuseBeside(input, "tasks", [...taskFields, "kanban_task", "board", "retry_run_id"]);
  const card = input.unknown.find((path) => path.endsWith(".kanban_task"));
  if (card)
    throw new TeamError("invalid_assign", `${card}: A task takes no card. Use teammate_chain for cards.`);
  const earlier = await runsOfRequest(call);
  const runs = earlier.length > 0 ? earlier : await enqueueTasks(call, tasks);
  const warnings = await warningsAbout(call, runs);
  const started = { ok: true, done: [], pending: runs.map(pendingRow) };
  const reply = await despiteWaitFault(call, started, async () => {
    if (seconds === 0) await call.queue.settle(call.conversation);
    const ids = runs.map(({ id }) => id);
    return waitReply(call, ids, "all", seconds, (id) => contextClipping(call, id));
  });
  return withWarnings(reply, warnings);
}

/** Checks every task before it stores any. */
async function enqueueTasks(call: Call, tasks: Record<string, unknown>[]): Promise<TeamRun[]> {
  const { core, config, requestId } = call;
  const orders: Order[] = [];
  for (const [index, task] of tasks.entries()) {
    try {
      const order = await readOrder(inputOf(TASK, task), call);
      await requireLaunchable(core, order);
      orders.push({ ...order, requestId });
    } catch (cause) {
      if (!(cause instanceof TeamError)) throw cause;
      const Refusal = cause instanceof BadArgument ? BadArgument : TeamError;
      throw new Refusal(cause.code, `tasks.${index}: ${cause.message} No task was started.`, { cause });
    }
  }
  await requireMayLaunch(core, call.conversation);
  return enqueue(core, config, orders);
}

/** On a repeated request a run's teammate may have left the roster, and that must not hide the run. */
async function warningsAbout(call: Call, runs: TeamRun[]): Promise<string[]> {
  const teammates = call.config.roster.teammates.filter(({ name }) =>
    runs.some((run) => run.teammate === name),
  );
  const onCards = runs.some((run) => run.cardId !== null);
  const ungated = teammates.filter(
    ({ name, review }) => review && runs.some((run) => run.teammate === name && !run.cardId),
  );
  const skipped = ungated.map(
    ({ name }) =>
      `The review gate of ${name} judges only cards, so this work is unreviewed. Use teammate_chain.`,
  );
  return [...skipped, ...(await warningsFor(call, teammates, onCards))];
}

async function retry(input: AssignInput, call: Call, runId: string): Promise<TeamRun> {
  refuseBeside(input, "retry_run_id", ["goal", "follow_up", "source_run_ids", "kanban_task", "board"]);
  const context = input.read("context");
  const previous = await requireRun(call.core, call.conversation, runId);
  if (input.has("teammate") && input.read("teammate") !== previous.teammate)
    throw new TeamError("invalid_assign", `A retry keeps its teammate, ${previous.teammate}.`);
  if (meansGate(previous)) {
    if (context) throw new TeamError("invalid_assign", "The retry of a review takes no context.");
    return restartGate(call.core, call.config, previous);
  }
  if (!isRetryable(previous))
    throw new TeamError("not_retryable", `Run ${runId} is ${previous.status}, not ${RETRYABLE.join(", ")}.`);
  return startSequel(call, previous, "retry", context);
}

function refuseBeside(input: AssignInput, given: string, others: (keyof typeof ARGUMENTS)[]): void {
  const clash = others.find(input.has);
  if (clash) throw new TeamError("invalid_assign", `${clash} cannot be given with ${given}.`);
}
