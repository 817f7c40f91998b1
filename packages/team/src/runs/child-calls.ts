import { within } from "../clock.js";
import type { Core } from "../core.js";
import { messageOf } from "../errors.js";
import type { CancelAnswer, Child, Outcome, RunStore, SteerAnswer } from "../host.js";
import { LIMITS } from "../limits.js";
import { retryForever } from "../retry.js";
import { isOwnRun } from "./run-state.js";

type Ports = Pick<Core, "clock" | "events" | "report" | "closing">;

export const SHUT_DOWN = "The process that ran it shut down.";

type Store = Pick<Core, "ledger" | "owner">;

export function storeOf({ ledger, owner }: Store, runId: string): Required<RunStore> {
  const saveAll = async (documents: Record<string, unknown>): Promise<void> => {
    const run = await ledger.update(runId, (run) => (isOwnRun(run, owner) ? { documents } : null));
    if (!isOwnRun(run, owner)) throw new Error(`Run ${runId} is no longer this process's to write.`);
  };
  return { saveAll, save: (name, value) => saveAll({ [name]: value }) };
}

export function steerChild(
  { clock }: Pick<Core, "clock">,
  child: Child,
  message: string,
): Promise<SteerAnswer> {
  return within(clock, LIMITS.cancelSeconds, child.steer(message)).catch((error) => ({
    accepted: false,
    note: `It may still arrive, but the host did not confirm it: ${messageOf(error)}`,
  }));
}

export function tryCancel(
  { clock }: Pick<Core, "clock">,
  child: Child,
  reason: string,
): Promise<CancelAnswer> {
  return within(clock, LIMITS.cancelSeconds, child.cancel(reason));
}

/** For a cancel that has no caller to try again: asks until the host answers. */
export function cancelChild(core: Ports, child: Child, reason: string): Promise<CancelAnswer> {
  return retryForever(core, "cancelling a child", () => tryCancel(core, child, reason));
}

/** What the child delivers, unless the team closes before it has. */
export async function outcomeOrShutdown(core: Ports, child: Child): Promise<Outcome> {
  let onClose = (): void => {};
  const closed = new Promise<null>((resolve) => {
    onClose = () => resolve(null);
  });
  if (core.closing.aborted) onClose();
  core.closing.addEventListener("abort", onClose);
  const outcome = await Promise.race([child.outcome, closed]);
  core.closing.removeEventListener("abort", onClose);
  if (outcome) return outcome;
  void cancelChild(core, child, SHUT_DOWN);
  return {
    status: "interrupted",
    error: SHUT_DOWN,
    text: null,
    completedAt: core.clock.now(),
    resultHash: null,
    usage: {},
  };
}
