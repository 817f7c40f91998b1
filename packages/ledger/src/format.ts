import { fault } from "./faults.js";
import { MIGRATIONS } from "./migrations.js";
import { ledgerSession } from "./session.js";
import type { Format } from "./sqlite/format.js";

export const LEDGER_FORMAT: Format = {
  /** The bytes "HTLG". */
  applicationId: 0x48544c47,
  sessionOf: ledgerSession,
  migrations: MIGRATIONS,
  foreign: (path) => fault("ledger_damaged", path, "it is a database, but not a ledger"),
  tooNew: (path, version) =>
    fault("ledger_too_new", path, `format ${version}; this release reads ${MIGRATIONS.length}`),
};
