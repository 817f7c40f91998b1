import type {
  ApproveReply,
  CardsReply,
  ChainReply,
  ReworkReply,
  RunReply,
  RunsReply,
  SteerReply,
  StopReply,
} from "../replies/types.js";
import type { Failure } from "../reply.js";
import { adoptChain } from "./adopt.js";
import type { ApproveArguments } from "./approve.js";
import { approveAndWait } from "./approve-and-wait.js";
import { cleanArguments } from "./arguments.js";
import { type AssignArguments, type AssignTasksArguments, assign, assignTasks } from "./assign.js";
import type { Call, Caller } from "./call.js";
import { createChain, startChain } from "./chain.js";
import type { ChainArguments } from "./chain-arguments.js";
import { type ConsultArguments, type ConsultReply, consult } from "./consult.js";
import { answer, type MessageArguments, steer } from "./message.js";
import { type RequestChangesArguments, requestChanges } from "./request-changes.js";
import { type RetryArguments, retry } from "./retry.js";
import { type RoutineArguments, startRoutine } from "./routine.js";
import { type StopArguments, stop } from "./stop.js";
import { type ResumeChainArguments, resumeChain, type WaitArguments, wait } from "./wait.js";

/** Never rejects. Test `ok` to learn whether it worked. */
export type Command<Args, Success> = (args: Args, caller: Caller) => Promise<Success | Failure>;

/** All that can be asked of a team. The tools, the command line and the page are thin callers of these. */
export interface Commands {
  /** Starts one run at once, or refuses if the conversation has no room. */
  assign: Command<AssignArguments, RunReply>;
  /** Queues several runs, all or none. */
  assignTasks: Command<AssignTasksArguments, RunsReply>;
  /** Starts a run that did not finish again, or a review gate that stopped on a fault. */
  retry: Command<RetryArguments, RunReply>;
  /** Answers a run's question, which starts a new run. */
  answer: Command<MessageArguments, RunReply>;
  /** Sends a message to a running teammate, in this process or another. */
  steer: Command<MessageArguments, SteerReply>;
  /** Stops a run, in this process or another, and blocks its card. */
  stop: Command<StopArguments, StopReply>;
  /** Completes the card whose result is this run's, once its commit has been merged if the teammate has `merge`. */
  approve: Command<ApproveArguments, ApproveReply>;
  /** Sends a card in Review back, and starts its rework. */
  requestChanges: Command<RequestChangesArguments, ReworkReply>;
  /** Waits for any or all of the runs. Default: 30 seconds. */
  wait: Command<WaitArguments, RunsReply>;
  /** Makes linked cards, and starts each once those before it are approved. `fresh` does a finished chain again. */
  startChain: Command<ChainArguments & { fresh?: boolean }, ChainReply>;
  /** Starts a saved chain, as a new chain each time. */
  startRoutine: Command<RoutineArguments, ChainReply>;
  /** Makes linked cards for the caller to assign. `start` starts the first. */
  createChain: Command<ChainArguments & { start?: boolean }, CardsReply>;
  /** Has this process advance a chain, and waits until it needs someone. Default: 30 seconds. */
  resumeChain: Command<ResumeChainArguments, ChainReply>;
  /** Moves a chain and its runs into the caller's conversation. Only a person can. */
  adoptChain: Command<{ chain_id: string }, ChainReply>;
  /** Has a teammate answer in one model call, with no tools. The run is never retried, and asks nothing of a person. */
  consult: Command<ConsultArguments, ConsultReply>;
  /** Sends a message at once to each place that `notify` names. */
  sendTestMessage: Command<object, { ok: true; id: string; channels: string[] }>;
}

/** Runs `work` as one call of the team. */
export type Perform = <Success extends object>(
  caller: Caller,
  work: (open: () => Promise<Call>) => Promise<Success>,
) => Promise<Success | Failure>;

export function createCommands(perform: Perform): Commands {
  const command =
    <Args, Success extends object>(
      work: (call: Call, args: Args) => Promise<Success>,
    ): Command<Args, Success> =>
    (args, caller) =>
      perform(caller, async (open) => {
        const clean = cleanArguments(args ?? {}) as Args;
        return work(await open(), clean);
      });
  return {
    assign: command(assign),
    assignTasks: command(assignTasks),
    retry: command(retry),
    answer: command(answer),
    steer: command(steer),
    stop: command(stop),
    approve: command(approveAndWait),
    requestChanges: command(requestChanges),
    wait: command(wait),
    startChain: command(startChain),
    createChain: command(createChain),
    resumeChain: command(resumeChain),
    startRoutine: command(startRoutine),
    adoptChain: command(adoptChain),
    consult: command(consult),
    sendTestMessage: command(({ messenger, config }) => messenger.sendTest(config)),
  };
}
