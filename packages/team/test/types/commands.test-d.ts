// Checked by `pnpm typecheck`, and never run.
import type { Caller, ErrorCode, Failure, RunRow, TypedTeam } from "@hermes-teammates/team";
import { expectTypeOf } from "vitest";

declare const team: TypedTeam;
declare const caller: Caller;
const { assign, assignTasks, approve, requestChanges, startChain, steer, stop, wait } = team.commands;

const started = await assign({ teammate: "scout", goal: "Look" }, caller);
if (started.ok) {
  expectTypeOf(started.run_id).toEqualTypeOf<string>();
  expectTypeOf(started.status).toEqualTypeOf<RunRow["status"]>();
  // @ts-expect-error A misspelt field
  started.sumary;
} else {
  expectTypeOf(started).toEqualTypeOf<Failure>();
  expectTypeOf(started.error).toEqualTypeOf<ErrorCode>();
}

const chain = await startChain({ steps: [{ teammate: "scout", title: "Look" }] }, caller);
if (chain.ok) expectTypeOf(chain.status).toEqualTypeOf<"finished" | "running" | "needs_you">();
// @ts-expect-error `ok` has not been tested
chain.cards.length;

const called = await team.call("teammate_check", {}, caller);
if (called.ok) expectTypeOf(called.summary).toEqualTypeOf<string | null | undefined>();
else expectTypeOf(called.error).toExtend<ErrorCode>();

await assign({ teammate: "scout", kanban_task: "t_1" }, caller);
// @ts-expect-error Neither a goal nor a card
await assign({ teammate: "scout" }, caller);
// @ts-expect-error A misspelt argument
await assign({ teammate: "scout", goal: "Look", wait_second: 1 }, caller);
// @ts-expect-error The same in a task
await assignTasks({ tasks: [{ teammate: "scout", goal: "Look", followup: true }] }, caller);
// @ts-expect-error Neither a title nor a goal
await startChain({ steps: [{ teammate: "scout" }] }, caller);
// @ts-expect-error No feedback
await requestChanges({ kanban_task: "t_1" }, caller);
// @ts-expect-error A card in place of a run
await approve({ kanban_task: "t_1" }, caller);
// @ts-expect-error No message
await steer({ run_id: "tm_1" }, caller);
// @ts-expect-error A reason is text
await stop({ run_id: "tm_1", reason: 1 }, caller);
// @ts-expect-error No such mode
await wait({ run_ids: ["tm_1"], mode: "every" }, caller);

expectTypeOf<"unknown_run" | "ledger_busy" | "invalid_goal">().toExtend<ErrorCode>();
expectTypeOf<"unknown_rnu">().not.toExtend<ErrorCode>();
