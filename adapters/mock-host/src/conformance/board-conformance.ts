import type { Board } from "@hermes-teammates/lane";
import { cardChecks } from "./board/card-checks.js";
import { claimChecks } from "./board/claim-checks.js";
import { linkChecks } from "./board/link-checks.js";
import { namedBoardChecks } from "./board/named-board-checks.js";
import { raceChecks } from "./board/race-checks.js";
import type { ConformanceCase } from "./case.js";
import { storeCases } from "./store-trial.js";

/** A board's store under test. Each case gets one with only an empty `default` board, on the given clock. */
export interface BoardSubject {
  /** Another connection to the store, as another process would have. The suite calls its `close`, if any. */
  open(): Promise<Board>;
  /** Called once the boards are closed. */
  close?(): Promise<void>;
}

/** The cases that a `Board` with a store of its own must pass. A case fails after `timeoutSeconds` (45). */
export function boardConformance(
  makeSubject: (clock: { now(): number }) => BoardSubject | Promise<BoardSubject>,
  { timeoutSeconds }: { timeoutSeconds?: number } = {},
): ConformanceCase[] {
  const checks = [...cardChecks, ...claimChecks, ...linkChecks, ...namedBoardChecks, ...raceChecks];
  return storeCases("board", checks, makeSubject, timeoutSeconds);
}
