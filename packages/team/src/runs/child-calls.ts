import { within } from "../clock.js";
import type { Core } from "../core.js";
import { messageOf } from "../errors.js";
import type { CancelAnswer, Child, SteerAnswer } from "../host.js";
import { LIMITS } from "../limits.js";
import { persist } from "../persist.js";

export const SHUT_DOWN = "The process that ran it shut down.";

export function steerChild({ clock }: Core, child: Child, message: string): Promise<SteerAnswer> {
  return within(clock, LIMITS.cancelSeconds, child.steer(message)).catch((error) => ({
    accepted: false,
    note: `It may still arrive, but the host did not confirm it: ${messageOf(error)}`,
  }));
}

export function tryCancel({ clock }: Core, child: Child, reason: string): Promise<CancelAnswer> {
  return within(clock, LIMITS.cancelSeconds, child.cancel(reason));
}

/** For a cancel that has no caller to try again: asks until the host answers. */
export function cancelChild(core: Core, child: Child, reason: string): Promise<CancelAnswer> {
  return persist(core, "cancelling a child", () => tryCancel(core, child, reason));
}
