import * as v from "valibot";
import { ASSIGN, assign, assignTasks, TASK } from "../commands/assign.js";
import { requireConversation } from "../commands/call.js";
import { retry } from "../commands/retry.js";
import { Refusal } from "../errors.js";
import { requireRun } from "../runs/wait.js";
import { defineTool } from "./define.js";

const { wait_seconds, ...work } = ASSIGN;
const TASK_FIELDS = Object.keys(TASK) as (keyof typeof TASK)[];

export const assignTool = defineTool({
  name: "teammate_assign",
  hint: "Give work to one named teammate, or to several at once.",
  details: "A teammate sees only what you pass. Set wait_seconds to get the results in this call.",
  example: { teammate: "NAME", goal: "…", wait_seconds: 300 },
  repeatable: true,
  arguments: {
    ...work,
    retry_run_id: {
      schema: v.optional(v.string()),
      code: "invalid_assign",
      rule: "a run's id",
      description: "Start a failed or stopped run again, in place of teammate and goal",
    },
    wait_seconds,
  },
  optional: ["teammate", "goal"],
  async run(input, call) {
    requireConversation(call);
    const refuseBeside = (given: string, others: Parameters<typeof input.has>[0][]): void => {
      const clash = others.find(input.has) ?? input.unknown.find((path) => path.endsWith(".kanban_task"));
      if (clash) throw new Refusal("invalid_assign", `${clash} cannot be given with ${given}.`);
    };
    if (input.read("tasks")) {
      refuseBeside("tasks", [...TASK_FIELDS, "kanban_task", "board", "retry_run_id"]);
      return assignTasks(call, input.args());
    }
    const runId = input.read("retry_run_id");
    if (!runId) return assign(call, input.args());
    refuseBeside("retry_run_id", ["goal", "follow_up", "source_run_ids", "kanban_task", "board"]);
    const kept = input.has("teammate") && (await requireRun(call.core, call.conversation, runId)).teammate;
    if (kept && kept !== input.read("teammate"))
      throw new Refusal("invalid_assign", `A retry keeps its teammate, ${kept}.`);
    return retry(call, { ...input.args<object>(), run_id: runId });
  },
});
