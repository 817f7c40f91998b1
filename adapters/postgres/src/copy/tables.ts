import type { Run } from "@hermes-teammates/ledger";
import { storable } from "@hermes-teammates/text";
import type Sqlite from "better-sqlite3";
import { getTableConfig, type PgColumn, type PgTable } from "drizzle-orm/pg-core";
import * as board from "../board/schema.js";
import * as ledger from "../ledger/schema.js";
import { foldedOf } from "../ledger/search.js";

/** A batch ends at whichever comes first. */
const BATCH = { rows: 1000, chars: 2_000_000 };

export type Row = Record<string, unknown>;

/** A table, and how its rows come from SQLite's table of the same name. */
export interface Table {
  name: string;
  file: "ledger" | "board";
  columns: PgColumn[];
  key: PgColumn[];
  /** What to select, to get each column under its name. */
  select: string;
  adapt?(row: Row, machine: string): Row;
}

function table(file: Table["file"], schema: PgTable, select = "*", adapt?: Table["adapt"]): Table {
  const { name, columns, primaryKeys } = getTableConfig(schema);
  const isKey = (column: PgColumn): boolean =>
    column.primary || primaryKeys.some((key) => key.columns.some((part) => part.name === column.name));
  return { name, file, columns, key: columns.filter(isKey), select, adapt };
}

const IN_ORDER = "*, rowid as position";

/** Each comes after those that it refers to. Leases are not copied: their holders are gone. */
export const TABLES: readonly Table[] = [
  table("ledger", ledger.runs, "*, (select text from results where run_id = runs.id) as result", adaptRun),
  table("ledger", ledger.results),
  table("ledger", ledger.documents),
  table("ledger", ledger.steps),
  table("ledger", ledger.effects),
  table("ledger", ledger.pins),
  table("ledger", ledger.events, "*, sequence as id"),
  table("ledger", ledger.spending),
  table("ledger", ledger.jobCosts),
  table("ledger", ledger.chains, IN_ORDER),
  table("ledger", ledger.entries, IN_ORDER),
  table("ledger", ledger.lessons),
  table("ledger", ledger.actions, IN_ORDER),
  table("board", board.boards),
  table("board", board.cards),
  table("board", board.links),
  table("board", board.attempts),
  table("board", board.comments),
];

/** A run's worktree and folder are on the machine that had the SQLite files. */
function adaptRun(row: Row, machine: string): Row {
  const state: unknown = JSON.parse(String(row.state));
  const isObject = typeof state === "object" && state !== null && !Array.isArray(state);
  return {
    ...row,
    state: isObject ? JSON.stringify({ ...state, machine }) : row.state,
    job: null,
    folded: foldedOf(
      row as Pick<Run, "goal" | "summary" | "error">,
      (row.result as string | null) ?? undefined,
    ),
  };
}

/** The table's rows as PostgreSQL is to hold them, a few at a time. */
export function* batchesOf(file: Sqlite.Database, table: Table, machine: string): Generator<Row[]> {
  let [batch, chars] = [[] as Row[], 0];
  for (const stored of file.prepare<[], Row>(`select ${table.select} from ${table.name}`).iterate()) {
    const source = table.adapt?.(stored, machine) ?? stored;
    const cells = table.columns.map((column) => [column.name, cellOf(column, source[column.name])] as const);
    batch.push(Object.fromEntries(cells));
    for (const [, cell] of cells) chars += typeof cell === "string" ? cell.length : 0;
    if (batch.length < BATCH.rows && chars < BATCH.chars) continue;
    yield batch;
    [batch, chars] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

function cellOf({ dataType }: PgColumn, stored: unknown): unknown {
  if (dataType === "boolean") return Boolean(stored);
  return typeof stored === "string" ? storable(stored) : stored;
}
