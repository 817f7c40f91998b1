import { closeSync, existsSync, mkdirSync, openSync, realpathSync } from "node:fs";
import { dirname } from "node:path";
import { Connection } from "./connection.js";
import { explain, fault, isFault } from "./faults.js";
import { PRIVATE_FILE } from "./files.js";
import type { Session } from "./session.js";
import type { Storage } from "./storage.js";

const PRIVATE_FOLDER = 0o700;

/** File locks belong to the process, so its ledgers on one path share one connection. */
const openFiles = new Map<string, FileStorage>();

export function fileStorage(path: string): Storage {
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
  #connection: Connection | undefined;
  #users = 0;

  constructor(path: string) {
    this.#path = path;
  }

  open(): this {
    this.#connect({ acceptEmpty: true });
    this.#users++;
    openFiles.set(this.#path, this);
    return this;
  }

  use<Value>(work: (session: Session) => Value): Value {
    try {
      const connection = this.#connect({ acceptEmpty: false });
      const value = work(connection.session);
      if (!connection.isCurrent()) throw fault("ledger_missing", this.#path, "it went away during the call");
      return value;
    } catch (error) {
      const explained = explain(error, this.#path);
      // One that is no longer current is left for the next call, which retires it.
      if (isFault(explained) && this.#connection?.isCurrent()) this.#detach()?.abandon();
      throw explained;
    }
  }

  close(): void {
    if (--this.#users > 0) return;
    openFiles.delete(this.#path);
    try {
      this.#retireIfStale();
      this.#detach()?.close();
    } catch (error) {
      throw explain(error, this.#path);
    }
  }

  #connect(options: { acceptEmpty: boolean }): Connection {
    this.#retireIfStale();
    this.#connection ??= new Connection(this.#path, options);
    return this.#connection;
  }

  #retireIfStale(): void {
    if (this.#connection?.isCurrent() === false) this.#detach()?.retire();
  }

  #detach(): Connection | undefined {
    const connection = this.#connection;
    this.#connection = undefined;
    return connection;
  }
}
