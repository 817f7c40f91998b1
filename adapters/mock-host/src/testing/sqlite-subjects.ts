import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openBoard } from "@hermes-teammates/board";
import { openLedger } from "@hermes-teammates/ledger";

/** Each subject has a real file, in a folder of its own. */
function inFile(openStore) {
  return ({ now }) => {
    const folder = mkdtempSync(join(tmpdir(), "conformance-"));
    return {
      open: () => openStore(join(folder, "store.db"), { now }),
      close: async () => rmSync(folder, { recursive: true }),
    };
  };
}

export const sqliteLedger = inFile(openLedger);
export const sqliteBoard = inFile(openBoard);
