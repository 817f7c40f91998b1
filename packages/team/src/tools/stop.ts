import { isLive } from "@hermes-teammates/ledger";
import { cut } from "@hermes-teammates/text";
import * as v from "valibot";
import { messageOf, TeamError } from "../errors.js";
import type { CancelAnswer } from "../host.js";
import { LIMITS } from "../limits.js";
import { endingChange, record } from "../runs/record.js";
import type { TeamRun } from "../runs/run-state.js";
import { requireRun } from "../runs/wait.js";
import type { Call } from "./call.js";
import { defineTool } from "./define.js";
import { runIdArgument } from "./shared-arguments.js";

const REFUSED = {
  accepted: false,
  alreadyTerminal: false,
  unknownHandle: false,
  unsupported: false,
  state: "UNKNOWN",
};

export const stop = defineTool({
  name: "teammate_stop",
  hint: "Stop a teammate's run.",
  details: "Its card, if any, is blocked.",
  repeatable: true,
  arguments: {
    run_id: runIdArgument,
    reason: {
      schema: v.fallback(v.optional(v.string()), (given) => JSON.stringify(given?.value)),
      code: "invalid_message",
      rule: `anything, cut to ${LIMITS.stopReasonChars} characters`,
    },
  },
  async run(input, call) {
    const run = await requireRun(call.core, call.conversation, input.read("run_id"));
    if (!isLive(run.status))
      throw new TeamError("already_terminal", `Run ${run.id} has ended: ${run.status}.`);
    const reason = cut(input.read("reason") ?? "", LIMITS.stopReasonChars) || null;
    const { accepted, alreadyTerminal, unknownHandle, unsupported, state } = await stopRun(call, run, reason);
    const details = {
      accepted,
      already_terminal: alreadyTerminal,
      unknown_handle: unknownHandle,
      unsupported,
      state,
    };
    if (accepted) return { ok: true, ...details };
    if (alreadyTerminal)
      throw new TeamError("already_terminal", `Run ${run.id} has just ended.`, { details });
    const why = unknownHandle ? "The teammate cannot be reached from here" : "The host refused the stop";
    throw new TeamError("stop_refused", `${why}, so the run goes on.`, { details });
  },
});

async function stopRun(
  { core, supervisor }: Call,
  { id }: TeamRun,
  reason: string | null,
): Promise<CancelAnswer> {
  const stop = { at: core.clock.now(), reason };
  const conclusion = { ending: { status: "cancelled", error: reason }, state: { stop } } as const;
  const run = await record(core, id, (current) =>
    current.status === "waiting" ? endingChange(current, conclusion) : null,
  );
  if (run?.status === "cancelled") return { ...REFUSED, accepted: true, state: "CANCELLED" };
  const live = await supervisor.find(id);
  if (!live)
    return run?.owner === core.host.owner
      ? { ...REFUSED, alreadyTerminal: true }
      : { ...REFUSED, unknownHandle: true };
  return live.stop(reason).catch((cause) => {
    throw new TeamError("stop_refused", `The stop failed, so the run may go on: ${messageOf(cause)}`, {
      cause,
    });
  });
}
