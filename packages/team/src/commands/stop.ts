import { isLive, queueOf } from "@hermes-teammates/ledger";
import { cut } from "@hermes-teammates/text";
import * as v from "valibot";
import { messageOf, Refusal } from "../errors.js";
import type { CancelAnswer } from "../host.js";
import { LIMITS } from "../limits.js";
import type { StopReply } from "../replies/types.js";
import { endingChange, record } from "../runs/record.js";
import type { TeamRun } from "../runs/run-state.js";
import { requireRun } from "../runs/wait.js";
import { type Arguments, readerOf } from "./arguments.js";
import { askOwner } from "./ask-owner.js";
import type { Call } from "./call.js";
import { runIdArgument } from "./shared-arguments.js";

export interface StopArguments {
  run_id: string;
  reason?: string;
}

export const STOP = {
  run_id: runIdArgument,
  reason: {
    schema: v.fallback(v.optional(v.string()), (given) => JSON.stringify(given?.value)),
    code: "invalid_message",
    rule: `anything, cut to ${LIMITS.stopReasonChars} characters`,
  },
} satisfies Arguments;

const REFUSED = {
  accepted: false,
  alreadyTerminal: false,
  unknownHandle: false,
  unsupported: false,
  state: "UNKNOWN",
};

export async function stop(call: Call, args: StopArguments): Promise<StopReply> {
  const read = readerOf(STOP, args);
  const run = await requireRun(call.core, call.conversation, read("run_id"));
  if (!isLive(run.status)) throw new Refusal("already_terminal", `Run ${run.id} has ended: ${run.status}.`);
  const reason =
    cut(read("reason") ?? "", LIMITS.stopReasonChars) || (call.person && `Stopped by ${call.person}.`);
  const { owner, status } = queueOf(run.owner) ? ((await cancelWaiting(call, run, reason)) ?? run) : run;
  if (owner !== call.core.owner && status !== "cancelled")
    return askOwner(
      call,
      { type: "stop", runId: run.id, reason: reason ?? "Stopped by its parent." },
      "stop_refused",
    );
  const { accepted, alreadyTerminal, unknownHandle, unsupported, state } = await stopRun(call, run, reason);
  const details = {
    accepted,
    already_terminal: alreadyTerminal,
    unknown_handle: unknownHandle,
    unsupported,
    state,
  };
  if (accepted) return { ok: true, ...details };
  if (alreadyTerminal) throw new Refusal("already_terminal", `Run ${run.id} has just ended.`, { details });
  const why = unknownHandle ? "The teammate cannot be reached from here" : "The host refused the stop";
  throw new Refusal("stop_refused", `${why}, so the run goes on.`, { details });
}

/** A run that waits in a queue is nobody's, so whoever stops it takes it. */
function cancelWaiting({ core }: Call, { id }: TeamRun, reason: string | null): Promise<TeamRun | null> {
  const stop = { at: core.clock.now(), reason };
  const conclusion = { ending: { status: "cancelled", error: reason }, state: { stop } } as const;
  return record(core, id, (current) => {
    const change = current.status === "waiting" ? endingChange(current, conclusion) : null;
    return change && queueOf(current.owner)
      ? { ...change, details: { ...change.details, owner: core.owner } }
      : change;
  });
}

async function stopRun(call: Call, asked: TeamRun, reason: string | null): Promise<CancelAnswer> {
  const { core, supervisor } = call;
  const run = await cancelWaiting(call, asked, reason);
  if (run?.status === "cancelled") return { ...REFUSED, accepted: true, state: "CANCELLED" };
  const live = await supervisor.find(asked.id);
  if (!live)
    return run?.owner === core.owner
      ? { ...REFUSED, alreadyTerminal: true }
      : { ...REFUSED, unknownHandle: true };
  return live.stop(reason).catch((cause) => {
    throw new Refusal("stop_refused", `The stop failed, so the run may go on: ${messageOf(cause)}`, {
      cause,
    });
  });
}
