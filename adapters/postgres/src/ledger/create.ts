import { isLive, type Lease, type Ledger, type NewRun, queueOf, type Run } from "@hermes-teammates/ledger";
import {
  bind,
  bindRun,
  chargeInReceipt,
  duplicateRun,
  keysOf,
  placeholders,
  restorable,
  runOf,
} from "@hermes-teammates/ledger/store";
import { storable } from "@hermes-teammates/text";
import { and, eq, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { lockNames } from "../database/locks.js";
import type { Store } from "../database/open-database.js";
import { orm, type Session, statement, value } from "../database/session.js";
import type { Job } from "../dispatch/jobs.js";
import { addEndedEvent } from "./events.js";
import { checkLease } from "./leases.js";
import { countRuns } from "./queries.js";
import { isThisRun, readRun, runColumns } from "./reads.js";
import { events, runs } from "./schema.js";
import { foldedOf } from "./search.js";
import { addCharge } from "./spending.js";
import { setDocuments } from "./update.js";

// A count and the write that rests on it are two statements, so all that count the same runs take turns by a lock.

type Options = Parameters<Ledger["create"]>[1];

/** The lock of those who start a run of this conversation. */
export function capLock(conversation: string): string {
  return `cap:${storable(conversation)}`;
}

/** Everyone who adds a run to a card takes its lock, so `onlyIf` on a card waits for nothing else. */
function locksFor(drafts: readonly NewRun[], { onlyIf, start }: Options = {}): string[] {
  const cards = [onlyIf?.filter.cardId, ...drafts.map(({ cardId }) => cardId)];
  return [
    ...keysOf(drafts).map((key) => `key:${key}`),
    ...cards.flatMap((id) => (id == null ? [] : `card:${storable(id)}`)),
    ...(onlyIf && onlyIf.filter.cardId === undefined ? ["onlyIf"] : []),
    ...drafts.flatMap(({ status, conversation }) =>
      start || status !== "waiting" ? capLock(conversation) : [],
    ),
  ];
}

// One key at a time, since a list of them would be planned anew each time.
const selectByKey = statement(() =>
  orm
    .select(runColumns)
    .from(runs)
    .where(eq(runs.key, value("key"))),
);

export async function createRuns(
  session: Session,
  store: Store,
  drafts: readonly NewRun[],
  options: Options = {},
): Promise<Run[]> {
  const { maxRunning, start, onlyIf } = options;
  lockNames(session, locksFor(drafts, options));
  const [found, count] = await Promise.all([
    Promise.all(keysOf(drafts).map((key) => selectByKey(session, { key }))),
    onlyIf && countRuns(session, onlyIf.filter),
  ]);
  const holders = found.flat();
  if (holders.length > 0 || count !== onlyIf?.count) return holders;
  const created: Run[] = [];
  for (const draft of drafts) {
    const run = await createRun(session, store, draft, maxRunning);
    created.push((start && (await claimRun(session, run.id, { maxRunning }, store.clock.now()))) || run);
  }
  return created;
}

async function createRun(
  session: Session,
  { clock, jobs }: Store,
  draft: NewRun,
  maxRunning: number | undefined,
): Promise<Run> {
  const { conversation } = draft;
  const isOverCap =
    draft.status !== "waiting" &&
    maxRunning !== undefined &&
    (await countRuns(session, { conversation, statuses: ["running"] })) >= maxRunning;
  const now = clock.now();
  const fresh = runOf(draft, now, isOverCap ? maxRunning : undefined);
  const job = fresh.status === "waiting" && queueOf(fresh.owner) ? await jobs.queueRun(session, fresh) : null;
  const run = await addRun(session, fresh, { key: draft.key, job, isLast: true, at: now });
  if (!run) throw duplicateRun(draft.id);
  setDocuments(session, run.id, draft.documents);
  if (isOverCap) addEndedEvent(session, run, now);
  return run;
}

export async function restoreRun(session: Session, { clock }: Store, given: Run): Promise<void> {
  const run = await addRun(session, restorable(given), { job: null, isLast: false, at: clock.now() });
  const charge = run && !isLive(run.status) && chargeInReceipt(run);
  if (charge) addCharge(session, run.teammate, charge);
}

/** A run that is created while the clock is behind the last run is moved up to that run's time. */
const sortTime = sql`greatest(${value("createdAt")}::float8, (select max(sort_time) from ${runs} where ${value("isLast")}))`;

/** Gives the run that `write` returns, and adds its event. */
function withItsEvent(write: SQLWrapper, type: "created" | "started"): SQL<Run[]> {
  return sql`with run as (${write.getSQL()}), added as (
    insert into ${events} (at, run_id, conversation, type) select ${value("at")}, id, conversation, ${type} from run
  ) select * from run`;
}

const insertRun = statement(
  () =>
    withItsEvent(
      orm
        .insert(runs)
        .values({
          ...placeholders(runs, { ...runColumns, unsettled: true, key: true, job: true, folded: true }),
          sortTime,
        })
        .onConflictDoNothing({ target: runs.id })
        .returning(runColumns),
      "created",
    ),
  runColumns,
);

/** Null if the id is taken. */
async function addRun(
  session: Session,
  run: Run,
  { key, ...more }: { key?: string; job: Job | null; isLast: boolean; at: number },
): Promise<Run | null> {
  const row = { ...run, ...more, key: key ?? null, unsettled: isLive(run.status), folded: foldedOf(run) };
  return (await insertRun(session, bindRun(row)))[0] ?? null;
}

const hasRoom = sql`(${value("maxRunning")}::float8 is null or ${value("maxRunning")}::float8 >= 1 + (
  select count(*) from ${runs} as other
  where other.unsettled and other.status = 'running' and other.conversation = ${runs.conversation}))`;

const updateStarted = statement(
  () =>
    withItsEvent(
      orm
        .update(runs)
        .set({ status: "running", owner: sql`coalesce(${value("owner")}, ${runs.owner})` })
        .where(and(isThisRun, eq(runs.status, "waiting"), hasRoom))
        .returning(runColumns),
      "started",
    ),
  runColumns,
);

/** The one way from `waiting` to `running`. The caller holds the conversation's `capLock`. */
export async function claimRun(
  session: Session,
  id: string,
  { maxRunning, owner }: { maxRunning?: number; owner?: string },
  at: number,
): Promise<Run | null> {
  return (await updateStarted(session, bind({ id, maxRunning, owner, at })))[0] ?? null;
}

export async function startRun(
  session: Session,
  { clock }: Store,
  id: string,
  { maxRunning, lease }: { maxRunning?: number; lease?: Lease } = {},
): Promise<Run | null> {
  const waiting = await readRun(session, id);
  if (waiting?.status !== "waiting") return null;
  lockNames(session, [capLock(waiting.conversation)]);
  const run = await claimRun(session, id, { maxRunning }, clock.now());
  if (run) checkLease(session, clock, lease);
  return run;
}
