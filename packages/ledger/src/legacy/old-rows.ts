import type Database from "better-sqlite3";

const REQUIRED_COLUMNS = ["run_id", "owner_session_id", "teammate", "goal", "status", "created_at"] as const;

/** Only what is named here is ever read, which leaves out the secret `handle_json`. */
const OPTIONAL_COLUMNS = [
  "provider",
  "model",
  "requested_route",
  "requested_effort",
  "pid",
  "kanban_task",
  "kanban_board",
  "kanban_outcome",
  "completed_at",
  "notified_at",
  "summary",
  "summary_chars",
  "summary_clipped",
  "error",
  "result_hash",
  "role_hash",
  "api_calls",
  "duration_seconds",
  "tokens_input",
  "tokens_output",
  "tokens_cache_read",
  "tokens_cache_write",
  "tokens_reasoning",
] as const;

type OptionalField = (typeof OPTIONAL_COLUMNS)[number] | "unsupported" | "whole_text" | "whole_truncated";

export interface OldRow extends Partial<Record<OptionalField, unknown>> {
  run_id: string;
  owner_session_id: string;
  teammate: string;
  goal: string;
  status: string;
  created_at: number;
}

/** Old releases overwrote the version number, even downwards, so the columns decide the layout. */
export function* oldRows(snapshot: Database.Database): Generator<OldRow> {
  const verdict = snapshot.pragma("integrity_check(1)", { simple: true });
  if (verdict !== "ok") throw new Error(String(verdict));
  const tables = snapshot.prepare("select name from sqlite_schema where type = 'table'").pluck().all();
  if (tables.every((table) => table === "meta")) return;

  const present = snapshot.prepare("select name from pragma_table_info('runs')").pluck().all();
  const columns = [...REQUIRED_COLUMNS, ...OPTIONAL_COLUMNS.filter((column) => present.includes(column))];
  // A garbled list of unsupported features is no reason to lose the run.
  const unsupported = "iif(json_valid(unsupported), unsupported, null) as unsupported";
  const source = tables.includes("run_results")
    ? ", whole.text as whole_text, whole.truncated as whole_truncated from runs left join run_results whole using (run_id)"
    : "from runs";
  const rows = snapshot.prepare<[], OldRow>(
    `select ${columns.join()}, ${unsupported} ${source} order by runs.rowid`,
  );
  for (const row of rows.iterate()) {
    const bad = REQUIRED_COLUMNS.find(
      (name) => typeof row[name] !== (name === "created_at" ? "number" : "string"),
    );
    if (bad) throw new Error(`run ${row.run_id} has no usable ${bad}`);
    yield row;
  }
}
