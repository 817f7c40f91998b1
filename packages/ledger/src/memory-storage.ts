import Database from "better-sqlite3";
import { migrate } from "./migrate.js";
import { Session } from "./session.js";
import type { Storage } from "./storage.js";

let blankLedger: Buffer | undefined;

/** Copying a blank ledger is much quicker than migrating a new one. */
export function memoryStorage(): Storage {
  blankLedger ??= serializeBlankLedger();
  const session = new Session(new Database(blankLedger));
  return { use: (work) => work(session), close: () => session.client.close() };
}

function serializeBlankLedger(): Buffer {
  const client = new Database(":memory:");
  migrate(new Session(client));
  const bytes = client.serialize();
  client.close();
  return bytes;
}
