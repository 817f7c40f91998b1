import { LedgerError } from "@hermes-teammates/ledger";
import { MIGRATIONS } from "../migrations.js";

export const SELECT_FORMAT = "select version from teammates.format";

export function requireKnownFormat(version: number, place: string): void {
  if (version <= MIGRATIONS.length) return;
  throw new LedgerError(
    "ledger_too_new",
    `The database ${place} was written by a newer release (format ${version}, and this one knows ${MIGRATIONS.length}). Upgrade this machine.`,
  );
}
