import Database from "better-sqlite3";
import { sql } from "drizzle-orm";
import {
  customType,
  index,
  integer,
  primaryKey,
  real,
  sqliteTable,
  text,
  uniqueIndex,
} from "drizzle-orm/sqlite-core";
import type { LedgerEvent } from "./ledger.js";
import type { Progress, Receipt, RunStatus } from "./run.js";

/** Drizzle's own JSON mode would store a null placeholder as the text "null". */
const json = customType<{ data: unknown; driverData: string | null }>({
  dataType: () => "text",
  toDriver: (value) => (value === null ? null : (JSON.stringify(value) ?? null)),
  fromDriver: (stored) => {
    try {
      return JSON.parse(String(stored));
    } catch {
      throw new Database.SqliteError("a stored value is not valid JSON", "SQLITE_CORRUPT");
    }
  },
});

// Long text comes after all that filters and stats compare, so that they read only the start of a row.
export const runs = sqliteTable(
  "runs",
  {
    position: integer("position").primaryKey(),
    id: text("id").notNull().unique(),
    conversation: text("conversation").notNull(),
    teammate: text("teammate").notNull(),
    status: text("status").$type<RunStatus>().notNull(),
    /** Live, or owing an effect. */
    unsettled: integer("unsettled", { mode: "boolean" }).notNull(),
    /** In the search index and its teammate's totals. Only a run that has ended is. */
    inIndex: integer("in_index", { mode: "boolean" }).notNull().default(false),
    /** The previous run of one that is not cancelled. Triggers keep it true to that. */
    followed: integer("followed", { mode: "boolean" }).notNull().default(false),
    owner: text("owner").notNull(),
    kind: text("kind").notNull(),
    previousRunId: text("previous_run_id"),
    requestId: text("request_id"),
    board: text("board"),
    cardId: text("card_id"),
    cardOutcome: text("card_outcome"),
    createdAt: real("created_at").notNull(),
    completedAt: real("completed_at"),
    readAt: real("read_at"),
    notifiedAt: real("notified_at"),
    receipt: json("receipt").$type<Receipt>().notNull(),
    roleHash: text("role_hash"),
    provider: text("provider"),
    model: text("model"),
    requestedRoute: text("requested_route"),
    requestedEffort: text("requested_effort"),
    unsupported: json("unsupported").$type<string[]>().notNull(),
    resultHash: text("result_hash"),
    summaryChars: integer("summary_chars"),
    summaryClipped: integer("summary_clipped", { mode: "boolean" }).notNull(),
    progress: json("progress").$type<Progress>(),
    state: json("state"),
    error: text("error"),
    goal: text("goal").notNull(),
    summary: text("summary"),
    key: text("key"),
    /** The greatest `sortTime` so far, for a run that was created while the clock was behind that. */
    movedTo: real("moved_to"),
    /** Orders the runs, with `position` for ties. Never before `createdAt`. */
    sortTime: real("sort_time").generatedAlwaysAs(sql`coalesce(moved_to, created_at)`, { mode: "virtual" }),
  },
  (run) => [
    uniqueIndex("runs_by_key").on(run.key).where(sql`key is not null`),
    index("runs_by_time").on(run.sortTime),
    index("runs_by_conversation").on(run.conversation, run.sortTime),
    index("runs_by_request").on(run.requestId, run.sortTime).where(sql`request_id is not null`),
    index("runs_by_previous").on(run.previousRunId, run.sortTime).where(sql`previous_run_id is not null`),
    index("runs_by_card").on(run.cardId, run.sortTime).where(sql`card_id is not null`),
    index("questions").on(run.sortTime).where(sql`status = 'needs_input'`),
    index("open_questions").on(run.followed, run.sortTime).where(sql`status = 'needs_input'`),
    index("unindexed").on(run.status).where(sql`not in_index`),
    index("unsettled_by_owner").on(run.owner, run.sortTime).where(sql`unsettled`),
    index("unsettled_by_conversation").on(run.conversation, run.sortTime).where(sql`unsettled`),
  ],
);

/** Each time that the clock was set back: runs created from `earliest` on were moved to `movedTo`. */
export const setbacks = sqliteTable("setbacks", {
  movedTo: real("moved_to").primaryKey(),
  earliest: real("earliest").notNull(),
});

/** Each owner's newest lease. An epoch is never reused, even once its row is gone. */
export const leases = sqliteTable("leases", {
  epoch: integer("epoch").primaryKey({ autoIncrement: true }),
  owner: text("owner").notNull().unique(),
  endsAt: real("ends_at").notNull(),
  revoked: integer("revoked", { mode: "boolean" }).notNull().default(false),
});

/** The stats of each teammate's indexed runs. */
export const totals = sqliteTable("totals", {
  teammate: text("teammate").primaryKey(),
  runs: integer("runs").notNull(),
  succeeded: integer("succeeded").notNull(),
  failed: integer("failed").notNull(),
  cancelled: integer("cancelled").notNull(),
  lastRunAt: real("last_run_at").notNull(),
  tokensInput: real("tokens_input"),
  tokensOutput: real("tokens_output"),
  tokensCacheRead: real("tokens_cache_read"),
  tokensCacheWrite: real("tokens_cache_write"),
});

/** The known durations of indexed runs, in order. */
export const durations = sqliteTable(
  "durations",
  {
    teammate: text("teammate").notNull(),
    seconds: real("seconds").notNull(),
    position: integer("position").notNull(),
  },
  (duration) => [primaryKey({ columns: [duration.teammate, duration.seconds, duration.position] })],
);

/** Of a teammate's `size` durations, the one that has half of them, rounded down, before it. */
export const medians = sqliteTable("medians", {
  teammate: text("teammate").primaryKey(),
  size: integer("size").notNull(),
  seconds: real("seconds").notNull(),
  position: integer("position").notNull(),
});

/** Only results that differ from their run's summary. */
export const results = sqliteTable("results", {
  runId: text("run_id")
    .primaryKey()
    .references(() => runs.id, { onDelete: "cascade" }),
  truncated: integer("truncated", { mode: "boolean" }).notNull(),
  text: text("text").notNull(),
});

export const documents = sqliteTable(
  "documents",
  {
    runId: text("run_id")
      .notNull()
      .references(() => runs.id, { onDelete: "cascade" }),
    name: text("name").notNull(),
    value: json("value"),
  },
  (document) => [primaryKey({ columns: [document.runId, document.name] })],
);

/** Appended, and never changed. */
export const steps = sqliteTable(
  "steps",
  {
    runId: text("run_id")
      .notNull()
      .references(() => runs.id, { onDelete: "cascade" }),
    number: integer("number").notNull(),
    key: text("key").notNull(),
    value: json("value"),
  },
  (step) => [
    primaryKey({ columns: [step.runId, step.number] }),
    uniqueIndex("steps_by_key").on(step.runId, step.key),
  ],
);

/** The sums of all charges. Nothing is ever deleted here. An empty model or routine is none. */
export const spending = sqliteTable(
  "spending",
  {
    quarter: integer("quarter").notNull(),
    teammate: text("teammate").notNull(),
    model: text("model").notNull(),
    routine: text("routine").notNull(),
    calls: real("calls").notNull(),
    unpricedCalls: real("unpriced_calls").notNull(),
    estimatedCalls: real("estimated_calls").notNull(),
    usd: real("usd").notNull(),
    tokensInput: real("tokens_input").notNull(),
    tokensOutput: real("tokens_output").notNull(),
    tokensCacheRead: real("tokens_cache_read").notNull(),
    tokensCacheWrite: real("tokens_cache_write").notNull(),
    tokensReasoning: real("tokens_reasoning").notNull(),
  },
  (row) => [primaryKey({ columns: [row.quarter, row.teammate, row.model, row.routine] })],
);

export const jobCosts = sqliteTable("job_costs", {
  job: text("job").primaryKey(),
  usd: real("usd").notNull(),
});

/** Only pending effects: completing one deletes it, and its id is never reused. */
export const effects = sqliteTable(
  "effects",
  {
    id: integer("id").primaryKey({ autoIncrement: true }),
    runId: text("run_id")
      .notNull()
      .references(() => runs.id, { onDelete: "cascade" }),
    effect: json("effect"),
  },
  (effect) => [index("effects_by_run").on(effect.runId)],
);

export const events = sqliteTable(
  "events",
  {
    sequence: integer("sequence").primaryKey({ autoIncrement: true }),
    at: real("at").notNull(),
    runId: text("run_id")
      .notNull()
      .references(() => runs.id, { onDelete: "cascade" }),
    conversation: text("conversation").notNull(),
    type: text("type").$type<LedgerEvent["type"]>().notNull(),
  },
  (event) => [index("events_by_run").on(event.runId)],
);

/** Runs that stand for something outside the ledger, each under that thing's name. */
export const pins = sqliteTable(
  "pins",
  {
    name: text("name").primaryKey(),
    runId: text("run_id")
      .notNull()
      .references(() => runs.id, { onDelete: "cascade" }),
  },
  (pin) => [index("pins_by_run").on(pin.runId)],
);

export const chains = sqliteTable(
  "chains",
  {
    id: text("id").primaryKey(),
    conversation: text("conversation").notNull(),
    owner: text("owner"),
    plan: json("plan"),
    closed: integer("closed", { mode: "boolean" }).notNull().default(false),
  },
  (chain) => [
    index("chains_by_owner").on(chain.owner).where(sql`owner is not null`),
    index("open_chains").on(chain.closed).where(sql`closed = 0`),
  ],
);

/** What belongs to no run, such as a schedule's last firing or a message that waits to be sent. */
export const entries = sqliteTable(
  "entries",
  {
    kind: text("kind").notNull(),
    key: text("key").notNull(),
    closed: integer("closed", { mode: "boolean" }).notNull(),
    updatedAt: real("updated_at").notNull(),
    value: json("value"),
  },
  (entry) => [
    primaryKey({ columns: [entry.kind, entry.key] }),
    index("open_entries").on(entry.kind, entry.closed),
  ],
);

export const lessons = sqliteTable(
  "lessons",
  {
    id: integer("id").primaryKey({ autoIncrement: true }),
    teammate: text("teammate").notNull(),
    createdAt: real("created_at").notNull(),
    text: text("text").notNull(),
  },
  (lesson) => [index("lessons_by_teammate").on(lesson.teammate)],
);

export const actions = sqliteTable(
  "actions",
  {
    id: text("id").primaryKey(),
    runId: text("run_id")
      .notNull()
      .references(() => runs.id, { onDelete: "cascade" }),
    createdAt: real("created_at").notNull(),
    takenBy: text("taken_by"),
    request: json("request"),
    answer: json("answer"),
  },
  (action) => [
    index("actions_by_run").on(action.runId),
    index("open_actions").on(action.createdAt).where(sql`taken_by is null`),
  ],
);

/** Every run ever imported. It outlives pruning, so that a pruned run is not imported again. */
export const legacyRuns = sqliteTable("legacy_runs", { id: text("id").primaryKey() });

/** How each old ledger looked when it was last imported in full. */
export const legacyFiles = sqliteTable("legacy_files", {
  path: text("path").primaryKey(),
  fingerprint: text("fingerprint").notNull(),
});
