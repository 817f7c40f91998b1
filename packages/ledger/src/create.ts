import { indexBacklog } from "./indexing.js";
import type { Lease } from "./lease.js";
import { renewLease } from "./leases.js";
import type { Ledger } from "./ledger.js";
import { placeLast } from "./order.js";
import { countRuns, hasRoom } from "./queries.js";
import { readRun, readRunByKey } from "./reads.js";
import { addEvent, addRun, setDocuments, setOutcome } from "./rows.js";
import type { NewRun, Run } from "./run.js";
import { duplicateRun, keysOf, NO_OUTCOME, runOf } from "./run-rules.js";
import type { Session } from "./session.js";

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

function createRun(session: Session, draft: NewRun, maxRunning: number | undefined, now: number): Run {
  const refused = draft.status !== "waiting" && !hasRoom(session, draft.conversation, maxRunning);
  const run = runOf(draft, now, refused ? maxRunning : undefined);
  if (!addRun(session, run, { key: draft.key, movedTo: placeLast(session, now) })) throw duplicateRun(run.id);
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
