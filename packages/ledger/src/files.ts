import { closeSync, openSync, readSync, renameSync, rmSync, statSync } from "node:fs";
import Database from "better-sqlite3";

export const PRIVATE_FILE = 0o600;

const MAGIC = "SQLite format 3\0";
const WRITE_VERSION_OFFSET = 18;
const WAL_VERSION = 2;

/** "standalone" is a database that has no write-ahead log, such as a backup. */
type FileKind = "empty" | "logged" | "standalone" | "not a database";

export function kindOf(descriptor: number): FileKind {
  const header = Buffer.alloc(WRITE_VERSION_OFFSET + 1);
  if (readSync(descriptor, header, 0, header.length, 0) === 0) return "empty";
  if (header.toString("latin1", 0, MAGIC.length) !== MAGIC) return "not a database";
  return header[WRITE_VERSION_OFFSET] === WAL_VERSION ? "logged" : "standalone";
}

/** Tells apart files that come and go at one path. An inode is not reused while its file is open. */
export function inodeAt(path: string): bigint | undefined {
  return statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;
}

export function logOf(path: string): string {
  return `${path}-wal`;
}

export function logIndexOf(path: string): string {
  return `${path}-shm`;
}

/** SQLite would replay a log onto whichever file is at `path`. One that holds anything is kept, renamed. */
export function setLogAside(path: string): void {
  const log = logOf(path);
  if (statSync(log, { throwIfNoEntry: false })?.size) renameSync(log, `${log}.stale-${Date.now()}`);
  else rmSync(log, { force: true });
  rmSync(logIndexOf(path), { force: true });
}

/** Lets one process at a time start or end a log. SQLite's lock is used since it dies with its holder. */
export function withLogLock(path: string, work: () => void): void {
  const lockFile = `${path}-lock`;
  closeSync(openSync(lockFile, "a", PRIVATE_FILE));
  const lock = new Database(lockFile, { timeout: 0 });
  try {
    lock.pragma("journal_mode = memory");
    lock.prepare("begin exclusive").run();
    work();
  } finally {
    lock.close();
  }
}
