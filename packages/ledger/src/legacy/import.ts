import { resolve } from "node:path";
import { eq, sql } from "drizzle-orm";
import { codeOf } from "../faults.js";
import { LedgerError } from "../ledger-error.js";
import { legacyFiles, legacyRuns } from "../schema.js";
import { bind, type Session, statement } from "../session.js";
import { restoreRun } from "../writes.js";
import { runOf, wholeResultIn } from "./convert.js";
import { type OldRow, oldRows } from "./old-rows.js";
import { fingerprintOf, readSnapshot } from "./snapshot.js";

/** Past this age, a live pid is more likely reused than still at work on the run. */
const MAX_RUNNING_SECONDS = 24 * 60 * 60;

const rememberRun = statement((orm) =>
  orm
    .insert(legacyRuns)
    .values({ id: sql.placeholder("id") })
    .onConflictDoNothing(),
);

export function needsImport({ orm }: Session, path: string): boolean {
  const fingerprint = readFingerprint(path);
  if (fingerprint === null) return false;
  const known = orm
    .select()
    .from(legacyFiles)
    .where(eq(legacyFiles.path, resolve(path)))
    .get();
  return known?.fingerprint !== fingerprint;
}

export function importRuns(session: Session, path: string, now: number): number {
  // Taken before the rows are read, so that a write in between brings another import.
  const fingerprint = readFingerprint(path);
  let imported = 0;
  let complete = true;
  for (const row of readRows(path)) {
    if (mayStillFinish(row, now)) complete = false;
    else if (importRun(session, row, now)) imported++;
  }
  if (complete && fingerprint !== null) {
    session.orm
      .insert(legacyFiles)
      .values({ path: resolve(path), fingerprint })
      .onConflictDoUpdate({ target: legacyFiles.path, set: { fingerprint } })
      .run();
  }
  return imported;
}

function importRun(session: Session, row: OldRow, now: number): boolean {
  const isNew = rememberRun(session).run(bind({ id: row.run_id })).changes > 0;
  return isNew && restoreRun(session, runOf(row, now), now, wholeResultIn(row));
}

function mayStillFinish(row: OldRow, now: number): boolean {
  return row.status === "running" && now - row.created_at < MAX_RUNNING_SECONDS && isAlive(row.pid);
}

function isAlive(pid: unknown): boolean {
  if (typeof pid !== "number" || pid <= 0) return false;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

function readFingerprint(path: string): string | null {
  try {
    return fingerprintOf(path);
  } catch (error) {
    throw unreadable(path, error);
  }
}

/** A generator sees none of its consumer's errors, so a fault of the new ledger is not blamed on the old. */
function* readRows(path: string): Generator<OldRow> {
  try {
    yield* readSnapshot(path, oldRows);
  } catch (error) {
    throw unreadable(path, error);
  }
}

function unreadable(path: string, error: unknown): unknown {
  if (error instanceof LedgerError || !(error instanceof Error)) return error;
  return new LedgerError(
    "legacy_damaged",
    `The old ledger ${path} could not be read (${error.message}), so nothing was imported. ` +
      "Repair or restore it, or move it aside to go on without its runs.",
    { cause: error },
  );
}
