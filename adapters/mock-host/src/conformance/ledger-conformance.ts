import type { Ledger } from "@hermes-teammates/ledger";
import type { ConformanceCase } from "./case.js";
import { actionChecks } from "./ledger/action-checks.js";
import { createChecks } from "./ledger/create-checks.js";
import { createRaceChecks } from "./ledger/create-race-checks.js";
import { eventChecks } from "./ledger/event-checks.js";
import { leaseChecks } from "./ledger/lease-checks.js";
import { listChecks } from "./ledger/list-checks.js";
import { pruneChecks } from "./ledger/prune-checks.js";
import { recordChecks } from "./ledger/record-checks.js";
import { searchChecks } from "./ledger/search-checks.js";
import { spendingChecks } from "./ledger/spending-checks.js";
import { statsChecks } from "./ledger/stats-checks.js";
import { stepChecks } from "./ledger/step-checks.js";
import { textChecks } from "./ledger/text-checks.js";
import { updateChecks } from "./ledger/update-checks.js";
import { updateRaceChecks } from "./ledger/update-race-checks.js";
import { storeCases } from "./store-trial.js";

/** A ledger's store under test. Each case gets an empty one, which tells time by the given clock. */
export interface LedgerSubject {
  /** Another connection to the store, as another process would have. The suite closes it. */
  open(): Promise<Ledger>;
  /** Called once the ledgers are closed. */
  close?(): Promise<void>;
}

/** The cases that every `Ledger` must pass, for any test framework. A case fails after `timeoutSeconds` (45). */
export function ledgerConformance(
  makeSubject: (clock: { now(): number }) => LedgerSubject | Promise<LedgerSubject>,
  { timeoutSeconds }: { timeoutSeconds?: number } = {},
): ConformanceCase[] {
  const checks = [
    ...createChecks,
    ...updateChecks,
    ...textChecks,
    ...listChecks,
    ...searchChecks,
    ...statsChecks,
    ...stepChecks,
    ...spendingChecks,
    ...eventChecks,
    ...actionChecks,
    ...recordChecks,
    ...leaseChecks,
    ...pruneChecks,
    ...createRaceChecks,
    ...updateRaceChecks,
  ];
  return storeCases("ledger", checks, makeSubject, timeoutSeconds);
}
