import { storable } from "@hermes-teammates/text";
import { outcomeOf } from "./ending.js";
import { indexBacklog } from "./indexing.js";
import type { Ledger } from "./ledger.js";
import { LedgerError } from "./ledger-error.js";
import { placeLast } from "./order.js";
import { countRuns, hasRoom } from "./queries.js";
import { readRun, readRunByKey } from "./reads.js";
import { mergeReceipt } from "./receipt.js";
import { addEvent, addRun, BLANK_DETAILS, mergeDetails, NO_OUTCOME, setDocuments } from "./rows.js";
import type { NewRun, Run } from "./run.js";
import type { Session } from "./session.js";
import { isLive } from "./status.js";

export function createRuns(
  session: Session,
  drafts: readonly NewRun[],
  { maxRunning, orRefuse, onlyIf }: Parameters<Ledger["create"]>[1] = {},
  now: number,
): Run[] {
  const holders = keysOf(drafts).flatMap((key) => readRunByKey(session, key) ?? []);
  if (holders.length > 0) return holders;
  if (onlyIf && countRuns(session, onlyIf.filter) !== onlyIf.count) return [];
  if (orRefuse && !allHaveRoom(session, drafts, maxRunning)) return [];
  return drafts.map((draft) => createRun(session, draft, maxRunning, now));
}

function keysOf(drafts: readonly NewRun[]): string[] {
  const keys = drafts.flatMap(({ key }) => (key == null ? [] : storable(key)));
  if (new Set(keys).size === keys.length) return keys;
  throw new LedgerError("invalid_argument", "Runs that are created together cannot share a key.");
}

function allHaveRoom(session: Session, drafts: readonly NewRun[], maxRunning: number | undefined): boolean {
  const wanted = new Map<string, number>();
  for (const { conversation } of drafts) wanted.set(conversation, (wanted.get(conversation) ?? 0) + 1);
  return [...wanted].every(([conversation, more]) => hasRoom(session, conversation, maxRunning, more));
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
