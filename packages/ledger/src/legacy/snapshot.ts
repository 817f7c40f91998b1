import { copyFileSync, existsSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Database from "better-sqlite3";
import { LedgerError } from "../ledger-error.js";

/** A database is its file together with its log or journal. */
const SUFFIXES = ["", "-wal", "-journal"];
const COPY_ATTEMPTS = 5;

/** Changes whenever the database does. Null if there is none. */
export function fingerprintOf(path: string): string | null {
  const files = SUFFIXES.map((suffix) => statSync(path + suffix, { bigint: true, throwIfNoEntry: false }));
  return files[0] ? files.map((file) => file && `${file.ino} ${file.size} ${file.mtimeNs}`).join() : null;
}

/** Gives `read` a private copy, since even a read-only connection creates and writes files beside a database. */
export function* readSnapshot<Row>(
  path: string,
  read: (snapshot: Database.Database) => Iterable<Row>,
): Generator<Row> {
  const folder = mkdtempSync(join(tmpdir(), "legacy-ledger-"));
  let snapshot: Database.Database | undefined;
  try {
    snapshot = new Database(steadyCopy(path, folder), { fileMustExist: true });
    yield* read(snapshot);
  } finally {
    snapshot?.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

function steadyCopy(path: string, folder: string): string {
  for (let attempt = 0; attempt < COPY_ATTEMPTS; attempt++) {
    const copy = join(folder, `${attempt}.db`);
    const before = fingerprintOf(path);
    for (const suffix of SUFFIXES) {
      if (existsSync(path + suffix)) copyFileSync(path + suffix, copy + suffix);
    }
    if (fingerprintOf(path) === before) return copy;
  }
  throw new LedgerError(
    "ledger_busy",
    `The old ledger ${path} is being written. Import it once it is quiet.`,
  );
}
