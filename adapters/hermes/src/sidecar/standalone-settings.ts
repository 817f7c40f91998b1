const UNKNOWN = '"database_url_env" is not a setting';
const ADVICE =
  "Setting database_url_env is for the standalone `teammates` command. Under Hermes the ledger is in SQLite, and the cards are on Hermes' Kanban. Remove it.";

/** The team knows only that the key is none of its own. */
export function explainingStandalone(errors: readonly string[]): string[] {
  return errors.map((error) => (error.startsWith(UNKNOWN) ? ADVICE : error));
}
