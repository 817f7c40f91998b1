import Database from "better-sqlite3";
import { migrate } from "./migrate.js";
import { Session } from "./session.js";
import type { Storage } from "./storage.js";

export function fileStorage(path: string): Storage {
  const session = new Session(new Database(path));
  session.client.pragma("journal_mode = wal");
  session.client.pragma("synchronous = full");
  migrate(session);
  return { use: (work) => work(session), close: () => session.client.close() };
}
