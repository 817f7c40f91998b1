import { closeSync, existsSync, mkdirSync, openSync, realpathSync } from "node:fs";
import { dirname } from "node:path";
import { Connection } from "./connection.js";
import { explain, fault, isFault } from "./faults.js";
import { PRIVATE_FILE } from "./files.js";
import type { Session } from "./session.js";
import { isLocked, LockQueue } from "./sqlite/lock-queue.js";
import type { Access, Storage } from "./storage.js";

const PRIVATE_FOLDER = 0o700;

/** File locks belong to the process, so its ledgers on one path share one connection. */
const openFiles = new Map<string, FileStorage>();

export async function fileStorage(path: string): Promise<Storage> {
  try {
    if (!existsSync(path)) {
      mkdirSync(dirname(path), { recursive: true, mode: PRIVATE_FOLDER });
      closeSync(openSync(path, "a", PRIVATE_FILE));
    }
    const realPath = realpathSync(path);
    return (openFiles.get(realPath) ?? new FileStorage(realPath)).open();
  } catch (error) {
    throw explain(error, path);
  }
}

/** Drops its connection at a fault and connects again at the next call, so it recovers by itself. */
class FileStorage implements Storage {
  readonly #path: string;
  readonly #queues = { read: new LockQueue(), write: new LockQueue() };
  #connection: Connection | undefined;
  #users = 0;

  constructor(path: string) {
    this.#path = path;
  }

  async open(): Promise<this> {
    this.#users++;
    openFiles.set(this.#path, this);
    try {
      await this.#inTurn("read", () => this.#connect({ acceptEmpty: true }));
      return this;
    } catch (error) {
      this.#release();
      throw error;
    }
  }

  use<Value>(access: Access, work: (session: Session) => Value): Promise<Value> {
    return this.#inTurn(access, () => {
      const connection = this.#connect({ acceptEmpty: false });
      const value = work(connection.session);
      if (!connection.isCurrent()) throw fault("ledger_missing", this.#path, "it went away during the call");
      return value;
    });
  }

  async close(): Promise<void> {
    await this.#inTurn("read", () => undefined);
    try {
      await this.#inTurn("write", () => this.#users === 1 && this.#retireIfStale());
    } finally {
      this.#release();
    }
  }

  async #inTurn<Value>(access: Access, work: () => Value): Promise<Value> {
    try {
      return await this.#queues[access].run(() => this.#dropAtFault(work));
    } catch (error) {
      // Or whoever keeps the old file locked would keep us from the new one for ever.
      if (isLocked(error) && this.#connection?.isCurrent() === false) this.#detach()?.abandon();
      throw explain(error, this.#path);
    }
  }

  #dropAtFault<Value>(work: () => Value): Value {
    try {
      return work();
    } catch (error) {
      const isBroken = !isLocked(error) && isFault(explain(error, this.#path));
      // One that is no longer current is left for the next call, which retires it.
      if (isBroken && this.#connection?.isCurrent()) this.#detach()?.abandon();
      throw error;
    }
  }

  #release(): void {
    if (--this.#users > 0) return;
    openFiles.delete(this.#path);
    this.#detach()?.close();
  }

  #connect(options: { acceptEmpty: boolean }): Connection {
    this.#retireIfStale();
    this.#connection ??= new Connection(this.#path, options);
    return this.#connection;
  }

  /** A connection that meets a lock here is kept for the next try, since its log may hold writes. */
  #retireIfStale(): void {
    if (this.#connection?.isCurrent() !== false) return;
    try {
      this.#connection.retire();
    } catch (error) {
      if (!isLocked(error)) this.#detach()?.abandon();
      throw error;
    }
    this.#detach()?.abandon();
  }

  #detach(): Connection | undefined {
    const connection = this.#connection;
    this.#connection = undefined;
    return connection;
  }
}
