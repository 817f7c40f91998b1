import { Refusal } from "../errors.js";
import { meansGate, restartGate } from "../gates/restart.js";
import { runReply, warningsAbout } from "../replies/runs.js";
import type { RunReply } from "../replies/types.js";
import { withWarnings } from "../reply.js";
import { isRetryable, RETRYABLE, type TeamRun } from "../runs/run-state.js";
import { requireRun } from "../runs/wait.js";
import { type Arguments, readerOf } from "./arguments.js";
import { TASK } from "./assign.js";
import type { Call } from "./call.js";
import { runIdArgument, type Waiting, waitArgument } from "./shared-arguments.js";
import { oneRunPerRequest, startAfter } from "./start.js";

export interface RetryArguments extends Waiting {
  run_id: string;
  /** Guidance for the new try. */
  context?: string;
}

const RETRY = {
  run_id: runIdArgument,
  context: TASK.context,
  wait_seconds: waitArgument("invalid_assign", 0),
} satisfies Arguments;

export async function retry(call: Call, args: RetryArguments): Promise<RunReply> {
  const read = readerOf(RETRY, args);
  const seconds = read("wait_seconds");
  const run = await oneRunPerRequest(call, () => startAgain(call, read("run_id"), read("context")));
  const warnings = await warningsAbout(call, [run]);
  return withWarnings(await runReply(call, run, seconds), warnings);
}

async function startAgain(call: Call, runId: string, context: string | undefined): Promise<TeamRun> {
  const previous = await requireRun(call.core, call.conversation, runId);
  if (meansGate(previous)) {
    if (context) throw new Refusal("invalid_assign", "The retry of a review takes no context.");
    return restartGate(call.core, call.config, previous);
  }
  if (previous.kind === "coach")
    throw new Refusal("not_retryable", `Run ${runId} coached a turn that is over.`);
  if (!isRetryable(previous))
    throw new Refusal("not_retryable", `Run ${runId} is ${previous.status}, not ${RETRYABLE.join(", ")}.`);
  return startAfter(call, previous, { kind: "retry", feedback: context });
}
