import { LEDGER_FORMAT } from "./format.js";
import { ledgerSession } from "./session.js";
import { openInMemory } from "./sqlite/format.js";
import type { Storage } from "./storage.js";

export function memoryStorage(): Storage {
  const session = ledgerSession(openInMemory(LEDGER_FORMAT));
  return { use: async (_access, work) => work(session), close: async () => void session.client.close() };
}
