import { closeSync, fchmodSync, fstatSync, openSync } from "node:fs";
import Database from "better-sqlite3";
import { fault } from "./faults.js";
import { inodeAt, kindOf, logIndexOf, logOf, PRIVATE_FILE, setLogAside, withLogLock } from "./files.js";
import { LEDGER_FORMAT } from "./format.js";
import { ledgerSession, type Session } from "./session.js";
import { checkFormat, migrate } from "./sqlite/format.js";

const GROUP_AND_OTHERS = 0o077;

/** A session on one particular file and its log, which knows when they are no longer the ones at the path. */
export class Connection {
  readonly session: Session;
  readonly #path: string;
  /** Open for as long as the session: closing any descriptor of a file drops the process's locks on it. */
  readonly #descriptor: number;
  readonly #inode: bigint;
  readonly #logInode: bigint | undefined;
  readonly #logIndexInode: bigint | undefined;

  constructor(path: string, { acceptEmpty }: { acceptEmpty: boolean }) {
    this.#path = path;
    this.#descriptor = openSync(path, "r+");
    try {
      this.#inode = fstatSync(this.#descriptor, { bigint: true }).ino;
      this.session = openSession(path, this.#descriptor, acceptEmpty);
      this.#logInode = inodeAt(logOf(path));
      this.#logIndexInode = inodeAt(logIndexOf(path));
    } catch (error) {
      closeSync(this.#descriptor);
      throw error;
    }
  }

  /** Whether a write through this connection reaches the ledger at the path. */
  isCurrent(): boolean {
    const ownsLogIndex = inodeAt(logIndexOf(this.#path)) === this.#logIndexInode;
    return !this.#hasMoved() && !this.#isOverwritten() && this.#ownsLog() && ownsLogIndex;
  }

  /** Before a connection that is not current is abandoned, makes its file whole and the path fit for another. */
  retire(): void {
    const fileSurvives = fstatSync(this.#descriptor).nlink > 0 && !this.#isOverwritten();
    if (fileSurvives && (this.#hasMoved() || this.#logIsGone())) this.#emptyLogIntoFile();
    if (this.#leavesStaleLog())
      withLogLock(this.#path, () => this.#leavesStaleLog() && setLogAside(this.#path));
  }

  /** Closes without writing to the file. */
  abandon(): void {
    // SQLite itself leaves a moved file alone.
    if (this.#hasMoved()) this.session.client.close();
    else closeUntouched(this.session.client);
    closeSync(this.#descriptor);
  }

  close(): void {
    this.session.client.close();
    closeSync(this.#descriptor);
  }

  #hasMoved(): boolean {
    return inodeAt(this.#path) !== this.#inode;
  }

  #isOverwritten(): boolean {
    return kindOf(this.#descriptor) !== "logged";
  }

  #ownsLog(): boolean {
    return inodeAt(logOf(this.#path)) === this.#logInode;
  }

  #logIsGone(): boolean {
    return inodeAt(logOf(this.#path)) === undefined;
  }

  /** Whether the path has our log without its file, or the log's index without the log. */
  #leavesStaleLog(): boolean {
    if (this.#hasMoved()) return this.#ownsLog();
    return this.#logIsGone() || (this.#ownsLog() && kindOf(this.#descriptor) === "empty");
  }

  #emptyLogIntoFile(): void {
    const blocked = this.session.client.pragma("wal_checkpoint(truncate)", { simple: true });
    if (blocked) throw new Database.SqliteError("it was moved while in use", "SQLITE_BUSY");
  }
}

function openSession(path: string, descriptor: number, acceptEmpty: boolean): Session {
  const kind = kindOf(descriptor);
  if (kind === "not a database") throw fault("ledger_damaged", path, "it is not a database");
  if (kind === "empty" && !acceptEmpty) throw fault("ledger_missing", path, "the file is empty");
  // SQLite gives the log the mode of the file.
  const { mode, uid } = fstatSync(descriptor);
  if (mode & GROUP_AND_OTHERS && uid === process.geteuid?.()) fchmodSync(descriptor, PRIVATE_FILE);
  const session = ledgerSession(new Database(path, { fileMustExist: true, timeout: 0 }));
  try {
    if (kind !== "logged") withLogLock(path, () => kindOf(descriptor) !== "logged" && startLog(session));
    session.client.pragma("synchronous = full");
    migrate(session, LEDGER_FORMAT);
    return session;
  } catch (error) {
    closeUntouched(session.client);
    throw error;
  }
}

/** The file has no log of its own, so any log beside it was left by the file that it replaced. */
function startLog(session: Session): void {
  setLogAside(session.client.name);
  checkFormat(session, LEDGER_FORMAT);
  session.client.pragma("journal_mode = wal");
}

/**
 * The last connection to close copies the log into the file, even a damaged one. A read-only connection
 * cannot, so one is made the last.
 */
function closeUntouched(client: Database.Database): void {
  let reader: Database.Database | undefined;
  try {
    reader = new Database(client.name, { readonly: true, timeout: 0 });
    reader.prepare("begin").run();
    reader.pragma("user_version");
  } catch (error) {
    // The reader has taken its lock before it meets the fault that is already being reported.
    if (!(error instanceof Database.SqliteError)) throw error;
  } finally {
    client.close();
    reader?.close();
  }
}
