import { storable } from "@hermes-teammates/text";
import { outcomeOf } from "./ending.js";
import { indexBacklog } from "./indexing.js";
import { renewLease } from "./leases.js";
import type { Lease, Ledger } from "./ledger.js";
import { LedgerError } from "./ledger-error.js";
import { placeLast } from "./order.js";
import { countRuns, hasRoom } from "./queries.js";
import { readRun, readRunByKey } from "./reads.js";
import { mergeReceipt } from "./receipt.js";
import {
  addEvent,
  addRun,
  BLANK_DETAILS,
  mergeDetails,
  NO_OUTCOME,
  setDocuments,
  setOutcome,
} from "./rows.js";
import type { NewRun, Run } from "./run.js";
import type { Session } from "./session.js";
import { isLive } from "./status.js";

export function createRuns(
  session: Session,
  drafts: readonly NewRun[],
  { maxRunning, start, onlyIf }: Parameters<Ledger["create"]>[1] = {},
  now: number,
): Run[] {
  const holders = keysOf(drafts).flatMap((key) => readRunByKey(session, key) ?? []);
  if (holders.length > 0) return holders;
  if (onlyIf && countRuns(session, onlyIf.filter) !== onlyIf.count) return [];
  return drafts.map((draft) => {
    const run = createRun(session, draft, maxRunning, now);
    return (start && claimRun(session, run, { maxRunning }, now)) || run;
  });
}

function keysOf(drafts: readonly NewRun[]): string[] {
  const keys = drafts.flatMap(({ key }) => (key == null ? [] : storable(key)));
  if (new Set(keys).size === keys.length) return keys;
  throw new LedgerError("invalid_argument", "Runs that are created together cannot share a key.");
}

function createRun(session: Session, draft: NewRun, maxRunning: number | undefined, now: number): Run {
  const status = draft.status ?? "running";
  if (!isLive(status))
    throw new LedgerError("invalid_argument", `A new run cannot have the status "${status}".`);
  const refused = status === "running" && !hasRoom(session, draft.conversation, maxRunning);
  const run: Run = {
    id: draft.id,
    conversation: draft.conversation,
    teammate: draft.teammate,
    goal: draft.goal,
    kind: draft.kind ?? "task",
    previousRunId: draft.previousRunId ?? null,
    requestId: draft.requestId ?? null,
    board: draft.board ?? null,
    cardId: draft.cardId ?? null,
    createdAt: now,
    receipt: mergeReceipt({}),
    ...mergeDetails(BLANK_DETAILS, draft),
    ...(refused
      ? outcomeOf({ status: "cancelled", error: `Not started: at most ${maxRunning} may run at once.` }, now)
      : { ...NO_OUTCOME, status }),
  };
  if (!addRun(session, run, { key: draft.key, movedTo: placeLast(session, now) }))
    throw new LedgerError("duplicate_run", `There is already a run ${run.id}.`);
  setDocuments(session, run.id, draft.documents);
  addEvent(session, run, "created", now);
  if (refused) addEvent(session, run, "ended", now);
  indexBacklog(session);
  return readRun(session, run.id) as Run;
}

/** The one way from `waiting` to `running`. Null if the run is not waiting, or its conversation has no room. */
export function claimRun(
  session: Session,
  run: Run | null,
  { maxRunning, lease }: { maxRunning?: number; lease?: Lease } = {},
  now: number,
): Run | null {
  if (run?.status !== "waiting" || !hasRoom(session, run.conversation, maxRunning)) return null;
  renewLease(session, lease, now);
  setOutcome(session, run.id, NO_OUTCOME);
  addEvent(session, run, "started", now);
  return { ...run, ...NO_OUTCOME };
}
