import type { Verdict } from "@hermes-teammates/lane";
import { isLive } from "@hermes-teammates/ledger";
import { cut } from "@hermes-teammates/text";
import { readVerdict, VERDICT_FORMAT } from "../answers/verdict.js";
import { asCoach } from "../coach/as-coach.js";
import { findTeammate } from "../config.js";
import { Refusal } from "../errors.js";
import { LIMITS } from "../limits.js";
import type { Order } from "../runs/order.js";
import { waitForRuns } from "../runs/wait.js";
import { type Call, requireConversation } from "./call.js";
import { requireStartable, start } from "./start.js";
import { stop } from "./stop.js";

export interface ConsultArguments {
  teammate: string;
  goal: string;
  context?: string;
  /** A diff. With the context it may have 100,000 characters. */
  changes?: string;
  /** Asks for an answer on the review gate's ladder of severities. */
  verdict?: boolean;
  /** How long the caller can wait, up to 60. After that the run is stopped. */
  wait_seconds: number;
}

export interface ConsultReply {
  ok: true;
  run_id: string;
  text: string;
  verdict?: Verdict;
}

export async function consult(call: Call, args: ConsultArguments): Promise<ConsultReply> {
  const { core, config, conversation } = call;
  const began = core.clock.now();
  requireConversation(call);
  const demand = `Whatever format your instructions ask for, answer with JSON alone: ${VERDICT_FORMAT}`;
  const order: Order = {
    conversation,
    teammate: asCoach(findTeammate(config, args.teammate)),
    goal: [cut(args.goal, LIMITS.goalChars), ...(args.verdict ? [demand] : [])].join("\n"),
    kind: "coach",
    brief: { context: args.context, changes: args.changes },
    state: { wantsVerdict: args.verdict },
  };
  await requireStartable(call, order);
  const { id: run_id } = await start(call, order);
  const allowed = Math.min(args.wait_seconds, LIMITS.coachSeconds);
  const seconds = allowed - (core.clock.now() - began);
  const waiting = { conversation, seconds, signal: call.signal, mode: "all", followReworks: false } as const;
  const [run] = (await waitForRuns(core, waiting, [run_id])).value;
  const details = { details: { run_id } };
  if (!run || isLive(run.status)) {
    const reason = `It gave no answer in ${Math.round(allowed)} seconds.`;
    // The caller has no time left. If the stop fails, the run's own time limit ends it.
    stop(call, { run_id, reason }).catch(() => {});
    throw new Refusal("not_finished", reason, details);
  }
  if (run.status !== "succeeded")
    throw new Refusal("not_finished", run.error ?? `It ended ${run.status}.`, details);
  const text = (await core.ledger.result(run_id))?.text ?? "";
  return { ok: true, run_id, text, ...(args.verdict && readVerdict(text)) };
}
