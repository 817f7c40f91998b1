import { setTimeout as sleep } from "node:timers/promises";
import type { ControlPanel } from "@hermes-teammates/team";
import { LIMITS } from "./limits.js";
import type { Panel } from "./panel.js";
import { readSnapshot } from "./snapshot.js";
import type { Update } from "./wire.js";

/** Gives the team once it may have changed since `cursor`, or at once if there is no cursor. */
export type Follow = (cursor: number | null, signal: AbortSignal) => Promise<Update>;

/** It keeps no timer of its own: while no page asks, nothing is read. */
export function createFollow(panel: Panel, command: string): Follow {
  const look = paced(() => readSnapshot(panel, command));
  return async (cursor, signal) => {
    if (cursor !== null) await awaitEvent(panel, cursor, signal);
    const snapshot = await look(signal);
    return { ...snapshot, changed: await changedRuns(panel, cursor, snapshot.sequence) };
  };
}

async function awaitEvent(panel: ControlPanel, cursor: number, signal: AbortSignal): Promise<void> {
  for (let waited = 0; waited < LIMITS.boardPollMs; waited += LIMITS.eventPollMs) {
    if ((await panel.events(cursor, 1)).length > 0) return;
    await sleep(LIMITS.eventPollMs, null, { signal });
  }
}

async function changedRuns(
  panel: ControlPanel,
  cursor: number | null,
  sequence: number,
): Promise<string[] | null> {
  // The sequence goes back when a backup replaces the ledger.
  if (cursor === null || sequence < cursor) return null;
  const events = await panel.events(cursor, LIMITS.events + 1);
  return events.length > LIMITS.events ? null : [...new Set(events.map((event) => event.runId))];
}

/** Rests after each reading, and gives all who asked meanwhile the same next one. */
function paced<Value>(read: () => Promise<Value>): (signal: AbortSignal) => Promise<Value> {
  let reading: Promise<Value> | null = null;
  let rest: Promise<unknown> = Promise.resolve();
  return async (signal) => {
    await rest;
    signal.throwIfAborted();
    const began = performance.now();
    reading ??= read().finally(() => {
      const restMs = Math.max(LIMITS.restMs, (performance.now() - began) * LIMITS.restFactor);
      rest = sleep(Math.min(restMs, LIMITS.longestRestMs), null, { ref: false });
      reading = null;
    });
    return reading;
  };
}
