import type { LedgerEvent, Progress, Receipt, RunStatus } from "@hermes-teammates/ledger";
import { sql } from "drizzle-orm";
import {
  boolean,
  index,
  integer,
  primaryKey,
  doublePrecision as real,
  text,
  uniqueIndex,
} from "drizzle-orm/pg-core";
import { json, rising, teammates, whole } from "../database/schema.js";

// The tables have the names and columns of the SQLite ledger's, whose schema says what they mean.

export const runs = teammates.table(
  "runs",
  {
    position: rising("position"),
    id: text("id").primaryKey(),
    conversation: text("conversation").notNull(),
    teammate: text("teammate").notNull(),
    status: text("status").$type<RunStatus>().notNull(),
    unsettled: boolean("unsettled").notNull(),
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
    summaryChars: whole("summary_chars"),
    summaryClipped: boolean("summary_clipped").notNull(),
    progress: json("progress").$type<Progress>(),
    state: json("state"),
    error: text("error"),
    goal: text("goal").notNull(),
    summary: text("summary"),
    key: text("key"),
    sortTime: real("sort_time").notNull(),
    /** Its job in pg-boss, if it came through a queue and is live. */
    job: json("job").$type<{ queue: string; id: string }>(),
    /** Its texts as a search compares them. PostgreSQL's own folding depends on the database's locale. */
    folded: text("folded").notNull(),
  },
  (run) => [
    uniqueIndex("runs_by_key").on(run.key).where(sql`key is not null`),
    index("runs_by_time").on(run.sortTime, run.position),
    index("runs_by_conversation").on(run.conversation, run.sortTime),
    index("runs_by_request").on(run.requestId).where(sql`request_id is not null`),
    index("runs_by_previous").on(run.previousRunId).where(sql`previous_run_id is not null`),
    index("runs_by_card").on(run.cardId).where(sql`card_id is not null`),
    index("questions").on(run.sortTime).where(sql`status = 'needs_input'`),
    index("unsettled_by_owner").on(run.owner).where(sql`unsettled`),
    index("unsettled_by_conversation").on(run.conversation).where(sql`unsettled`),
  ],
);

const runId = () =>
  text("run_id")
    .notNull()
    .references(() => runs.id, { onDelete: "cascade" });

export const leases = teammates.table("leases", {
  owner: text("owner").primaryKey(),
  /** Null once it is revoked. As a key, it cannot change while a write that has checked it is under way. */
  epoch: whole("epoch").unique(),
  endsAt: real("ends_at").notNull(),
});

export const epochs = teammates.sequence("epochs");

export const results = teammates.table("results", {
  runId: runId().primaryKey(),
  truncated: boolean("truncated").notNull(),
  text: text("text").notNull(),
});

export const documents = teammates.table(
  "documents",
  { runId: runId(), name: text("name").notNull(), value: json("value") },
  (document) => [primaryKey({ columns: [document.runId, document.name] })],
);

export const steps = teammates.table(
  "steps",
  { runId: runId(), number: integer("number").notNull(), key: text("key").notNull(), value: json("value") },
  (step) => [
    primaryKey({ columns: [step.runId, step.number] }),
    uniqueIndex("steps_by_key").on(step.runId, step.key),
  ],
);

const sum = (name: string) => real(name).notNull();

export const spending = teammates.table(
  "spending",
  {
    quarter: real("quarter").notNull(),
    teammate: text("teammate").notNull(),
    model: text("model").notNull(),
    routine: text("routine").notNull(),
    calls: sum("calls"),
    unpricedCalls: sum("unpriced_calls"),
    estimatedCalls: sum("estimated_calls"),
    usd: sum("usd"),
    tokensInput: sum("tokens_input"),
    tokensOutput: sum("tokens_output"),
    tokensCacheRead: sum("tokens_cache_read"),
    tokensCacheWrite: sum("tokens_cache_write"),
    tokensReasoning: sum("tokens_reasoning"),
  },
  (row) => [primaryKey({ columns: [row.quarter, row.teammate, row.model, row.routine] })],
);

export const jobCosts = teammates.table("job_costs", { job: text("job").primaryKey(), usd: sum("usd") });

export const effects = teammates.table(
  "effects",
  { id: rising("id").primaryKey(), runId: runId(), effect: json("effect") },
  (effect) => [index("effects_by_run").on(effect.runId)],
);

export const events = teammates.table(
  "events",
  {
    id: rising("id").primaryKey(),
    /** Null until a reader numbers it. See `events.ts`. */
    sequence: whole("sequence"),
    at: real("at").notNull(),
    runId: runId(),
    conversation: text("conversation").notNull(),
    type: text("type").$type<LedgerEvent["type"]>().notNull(),
  },
  (event) => [index("events_by_run").on(event.runId), index("events_by_sequence").on(event.sequence)],
);

export const sequences = teammates.sequence("sequences");

export const pins = teammates.table("pins", { name: text("name").primaryKey(), runId: runId() }, (pin) => [
  index("pins_by_run").on(pin.runId),
]);

export const chains = teammates.table(
  "chains",
  {
    position: rising("position"),
    id: text("id").primaryKey(),
    conversation: text("conversation").notNull(),
    owner: text("owner"),
    plan: json("plan"),
    closed: boolean("closed").notNull(),
  },
  (chain) => [
    index("chains_by_owner").on(chain.owner).where(sql`owner is not null`),
    index("open_chains").on(chain.position).where(sql`not closed`),
  ],
);

export const entries = teammates.table(
  "entries",
  {
    position: rising("position"),
    kind: text("kind").notNull(),
    key: text("key").notNull(),
    closed: boolean("closed").notNull(),
    updatedAt: real("updated_at").notNull(),
    value: json("value"),
  },
  (entry) => [
    primaryKey({ columns: [entry.kind, entry.key] }),
    index("open_entries").on(entry.kind).where(sql`not closed`),
  ],
);

export const lessons = teammates.table(
  "lessons",
  {
    id: rising("id").primaryKey(),
    teammate: text("teammate").notNull(),
    createdAt: real("created_at").notNull(),
    text: text("text").notNull(),
  },
  (lesson) => [index("lessons_by_teammate").on(lesson.teammate)],
);

export const actions = teammates.table(
  "actions",
  {
    position: rising("position"),
    id: text("id").primaryKey(),
    runId: runId(),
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
