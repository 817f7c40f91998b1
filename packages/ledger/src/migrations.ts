// Generated from ../migrations by `pnpm build:migrations`. Do not edit.
export const MIGRATIONS: readonly string[] = [
  // 0000_runs.sql
  `CREATE TABLE "actions" (
	"id" text PRIMARY KEY NOT NULL,
	"run_id" text NOT NULL,
	"created_at" real NOT NULL,
	"taken_by" text,
	"request" text,
	"answer" text,
	FOREIGN KEY ("run_id") REFERENCES "runs"("id") ON UPDATE no action ON DELETE cascade
);
CREATE INDEX "actions_by_run" ON "actions" ("run_id");
CREATE INDEX "open_actions" ON "actions" ("created_at") WHERE taken_by is null;
CREATE TABLE "chains" (
	"id" text PRIMARY KEY NOT NULL,
	"conversation" text NOT NULL,
	"owner" text,
	"plan" text
);
CREATE INDEX "chains_by_owner" ON "chains" ("owner") WHERE owner is not null;
CREATE TABLE "documents" (
	"run_id" text NOT NULL,
	"name" text NOT NULL,
	"value" text,
	PRIMARY KEY("run_id", "name"),
	FOREIGN KEY ("run_id") REFERENCES "runs"("id") ON UPDATE no action ON DELETE cascade
);
CREATE TABLE "durations" (
	"teammate" text NOT NULL,
	"seconds" real NOT NULL,
	"position" integer NOT NULL,
	PRIMARY KEY("teammate", "seconds", "position")
);
CREATE TABLE "effects" (
	"id" integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	"run_id" text NOT NULL,
	"effect" text,
	FOREIGN KEY ("run_id") REFERENCES "runs"("id") ON UPDATE no action ON DELETE cascade
);
CREATE INDEX "effects_by_run" ON "effects" ("run_id");
CREATE TABLE "events" (
	"sequence" integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	"at" real NOT NULL,
	"run_id" text NOT NULL,
	"conversation" text NOT NULL,
	"type" text NOT NULL,
	FOREIGN KEY ("run_id") REFERENCES "runs"("id") ON UPDATE no action ON DELETE cascade
);
CREATE INDEX "events_by_run" ON "events" ("run_id");
CREATE TABLE "legacy_files" (
	"path" text PRIMARY KEY NOT NULL,
	"fingerprint" text NOT NULL
);
CREATE TABLE "legacy_runs" (
	"id" text PRIMARY KEY NOT NULL
);
CREATE TABLE "lessons" (
	"id" integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	"teammate" text NOT NULL,
	"created_at" real NOT NULL,
	"text" text NOT NULL
);
CREATE INDEX "lessons_by_teammate" ON "lessons" ("teammate");
CREATE TABLE "middles" (
	"teammate" text PRIMARY KEY NOT NULL,
	"size" integer NOT NULL,
	"seconds" real NOT NULL,
	"position" integer NOT NULL
);
CREATE TABLE "results" (
	"run_id" text PRIMARY KEY NOT NULL,
	"truncated" integer NOT NULL,
	"text" text NOT NULL,
	FOREIGN KEY ("run_id") REFERENCES "runs"("id") ON UPDATE no action ON DELETE cascade
);
CREATE TABLE "runs" (
	"position" integer PRIMARY KEY NOT NULL,
	"id" text NOT NULL,
	"conversation" text NOT NULL,
	"teammate" text NOT NULL,
	"status" text NOT NULL,
	"unsettled" integer NOT NULL,
	"filed" integer DEFAULT false NOT NULL,
	"followed" integer DEFAULT false NOT NULL,
	"owner" text NOT NULL,
	"kind" text NOT NULL,
	"previous_run_id" text,
	"request_id" text,
	"board" text,
	"card_id" text,
	"card_outcome" text,
	"created_at" real NOT NULL,
	"completed_at" real,
	"read_at" real,
	"notified_at" real,
	"receipt" text NOT NULL,
	"role_hash" text,
	"provider" text,
	"model" text,
	"requested_route" text,
	"requested_effort" text,
	"unsupported" text NOT NULL,
	"result_hash" text,
	"summary_chars" integer,
	"summary_clipped" integer NOT NULL,
	"progress" text,
	"state" text,
	"error" text,
	"goal" text NOT NULL,
	"summary" text
);
CREATE UNIQUE INDEX "runs_id_unique" ON "runs" ("id");
CREATE INDEX "runs_by_time" ON "runs" ("created_at");
CREATE INDEX "runs_by_conversation" ON "runs" ("conversation","created_at");
CREATE INDEX "runs_by_request" ON "runs" ("request_id","created_at") WHERE request_id is not null;
CREATE INDEX "runs_by_previous" ON "runs" ("previous_run_id","created_at") WHERE previous_run_id is not null;
CREATE INDEX "runs_by_card" ON "runs" ("card_id","created_at") WHERE card_id is not null;
CREATE INDEX "questions" ON "runs" ("created_at") WHERE status = 'needs_input';
CREATE INDEX "open_questions" ON "runs" ("followed","created_at") WHERE status = 'needs_input';
CREATE INDEX "unfiled" ON "runs" ("status") WHERE not filed;
CREATE INDEX "unsettled_by_owner" ON "runs" ("owner","created_at") WHERE unsettled;
CREATE INDEX "unsettled_by_conversation" ON "runs" ("conversation","created_at") WHERE unsettled;
CREATE TABLE "totals" (
	"teammate" text PRIMARY KEY NOT NULL,
	"runs" integer NOT NULL,
	"succeeded" integer NOT NULL,
	"failed" integer NOT NULL,
	"cancelled" integer NOT NULL,
	"last_run_at" real NOT NULL,
	"tokens_input" real,
	"tokens_output" real
);`,
  // 0001_search_and_sequels.sql
  `-- What src/schema.ts cannot declare. A migration that rebuilds "runs" must make the triggers again.
CREATE VIRTUAL TABLE "search_index" USING fts5(
	"text", tokenize = 'trigram case_sensitive 1', content = '', contentless_delete = 1, detail = none
);
CREATE TRIGGER "run_added" AFTER INSERT ON "runs" BEGIN
	UPDATE "runs" SET "followed" = 1
	WHERE "id" IN (new."id", new."previous_run_id") AND EXISTS (
		SELECT 1 FROM "runs" AS "sequel" WHERE "sequel"."previous_run_id" = "runs"."id" AND "sequel"."status" != 'cancelled'
	);
END;
CREATE TRIGGER "sequel_cancelled" AFTER UPDATE OF "status" ON "runs"
WHEN new."status" = 'cancelled' AND new."previous_run_id" IS NOT NULL BEGIN
	UPDATE "runs" SET "followed" = EXISTS (
		SELECT 1 FROM "runs" AS "sequel" WHERE "sequel"."previous_run_id" = "runs"."id" AND "sequel"."status" != 'cancelled'
	)
	WHERE "id" = new."previous_run_id";
END;
CREATE TRIGGER "sequel_deleted" AFTER DELETE ON "runs" WHEN old."previous_run_id" IS NOT NULL BEGIN
	UPDATE "runs" SET "followed" = EXISTS (
		SELECT 1 FROM "runs" AS "sequel" WHERE "sequel"."previous_run_id" = "runs"."id" AND "sequel"."status" != 'cancelled'
	)
	WHERE "id" = old."previous_run_id";
END;`,
  // 0002_leases_keys_and_order.sql
  `CREATE TABLE "leases" (
	"epoch" integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	"owner" text NOT NULL,
	"ends_at" real NOT NULL,
	"revoked" integer DEFAULT false NOT NULL
);
CREATE UNIQUE INDEX "leases_owner_unique" ON "leases" ("owner");
CREATE TABLE "setbacks" (
	"moved_to" real PRIMARY KEY NOT NULL,
	"earliest" real NOT NULL
);
ALTER TABLE "middles" RENAME TO "medians";
DROP INDEX "unfiled";
DROP INDEX "runs_by_time";
DROP INDEX "runs_by_conversation";
DROP INDEX "runs_by_request";
DROP INDEX "runs_by_previous";
DROP INDEX "runs_by_card";
DROP INDEX "questions";
DROP INDEX "open_questions";
DROP INDEX "unsettled_by_owner";
DROP INDEX "unsettled_by_conversation";
ALTER TABLE "runs" RENAME COLUMN "filed" TO "in_index";
ALTER TABLE "runs" ADD "key" text;
ALTER TABLE "runs" ADD "moved_to" real;
ALTER TABLE "runs" ADD "sort_time" real GENERATED ALWAYS AS (coalesce(moved_to, created_at)) VIRTUAL;
CREATE UNIQUE INDEX "runs_by_key" ON "runs" ("key") WHERE key is not null;
CREATE INDEX "unindexed" ON "runs" ("status") WHERE not in_index;
CREATE INDEX "runs_by_time" ON "runs" ("sort_time");
CREATE INDEX "runs_by_conversation" ON "runs" ("conversation","sort_time");
CREATE INDEX "runs_by_request" ON "runs" ("request_id","sort_time") WHERE request_id is not null;
CREATE INDEX "runs_by_previous" ON "runs" ("previous_run_id","sort_time") WHERE previous_run_id is not null;
CREATE INDEX "runs_by_card" ON "runs" ("card_id","sort_time") WHERE card_id is not null;
CREATE INDEX "questions" ON "runs" ("sort_time") WHERE status = 'needs_input';
CREATE INDEX "open_questions" ON "runs" ("followed","sort_time") WHERE status = 'needs_input';
CREATE INDEX "unsettled_by_owner" ON "runs" ("owner","sort_time") WHERE unsettled;
CREATE INDEX "unsettled_by_conversation" ON "runs" ("conversation","sort_time") WHERE unsettled;`,
  // 0003_pins.sql
  `CREATE TABLE "pins" (
	"name" text PRIMARY KEY NOT NULL,
	"run_id" text NOT NULL,
	FOREIGN KEY ("run_id") REFERENCES "runs"("id") ON UPDATE no action ON DELETE cascade
);
CREATE INDEX "pins_by_run" ON "pins" ("run_id");`,
  // 0004_entries.sql
  `CREATE TABLE "entries" (
	"kind" text NOT NULL,
	"key" text NOT NULL,
	"closed" integer NOT NULL,
	"updated_at" real NOT NULL,
	"value" text,
	PRIMARY KEY("kind", "key")
);
CREATE INDEX "open_entries" ON "entries" ("kind","closed");
ALTER TABLE "chains" ADD "closed" integer DEFAULT false NOT NULL;
CREATE INDEX "open_chains" ON "chains" ("closed") WHERE closed = 0;`,
  // 0005_steps_and_spending.sql
  `CREATE TABLE "job_costs" (
	"job" text PRIMARY KEY NOT NULL,
	"usd" real NOT NULL
);
CREATE TABLE "spending" (
	"quarter" integer NOT NULL,
	"teammate" text NOT NULL,
	"model" text NOT NULL,
	"routine" text NOT NULL,
	"calls" real NOT NULL,
	"unpriced_calls" real NOT NULL,
	"estimated_calls" real NOT NULL,
	"usd" real NOT NULL,
	"tokens_input" real NOT NULL,
	"tokens_output" real NOT NULL,
	"tokens_cache_read" real NOT NULL,
	"tokens_cache_write" real NOT NULL,
	"tokens_reasoning" real NOT NULL,
	PRIMARY KEY("quarter", "teammate", "model", "routine")
);
CREATE TABLE "steps" (
	"run_id" text NOT NULL,
	"number" integer NOT NULL,
	"key" text NOT NULL,
	"value" text,
	PRIMARY KEY("run_id", "number"),
	FOREIGN KEY ("run_id") REFERENCES "runs"("id") ON UPDATE no action ON DELETE cascade
);
CREATE UNIQUE INDEX "steps_by_key" ON "steps" ("run_id","key");
-- Earlier runs have tokens, and no cost. Tokens took at least one call, counted or not.
INSERT INTO "spending"
SELECT cast("created_at" / 900 AS integer) * 900, "teammate", coalesce("model", ''), '',
	total(max(coalesce("receipt" ->> 'apiCalls', 1), 1)), total(max(coalesce("receipt" ->> 'apiCalls', 1), 1)), 0, 0,
	total("receipt" ->> 'tokensInput'), total("receipt" ->> 'tokensOutput'), total("receipt" ->> 'tokensCacheRead'),
	total("receipt" ->> 'tokensCacheWrite'), total("receipt" ->> 'tokensReasoning')
FROM "runs" WHERE json_valid("receipt") AND (
	"receipt" ->> 'apiCalls' OR "receipt" ->> 'tokensInput' OR "receipt" ->> 'tokensOutput'
	OR "receipt" ->> 'tokensCacheRead' OR "receipt" ->> 'tokensCacheWrite' OR "receipt" ->> 'tokensReasoning'
) GROUP BY 1, 2, 3;`,
  // 0006_whole_results.sql
  `ALTER TABLE "totals" ADD "tokens_cache_read" real;
ALTER TABLE "totals" ADD "tokens_cache_write" real;
UPDATE "totals" SET "tokens_cache_read" = "sums"."read", "tokens_cache_write" = "sums"."written" FROM (
	SELECT "teammate", sum(cast("receipt" ->> 'tokensCacheRead' AS real)) AS "read",
		sum(cast("receipt" ->> 'tokensCacheWrite' AS real)) AS "written"
	FROM "runs" WHERE "in_index" AND json_valid("receipt") GROUP BY 1
) AS "sums" WHERE "sums"."teammate" = "totals"."teammate";
-- The index had only summaries. A row's id is as in src/search-index.ts.
INSERT OR REPLACE INTO "search_index" ("rowid", "text")
SELECT "row", (
	SELECT indexed_text("goal", "summary", "error", "text") FROM "runs" JOIN "results" ON "run_id" = "id"
	WHERE "position" = "row" & 4294967295
) FROM (
	SELECT (max(0, min(cast("sort_time" / 3600 AS integer), 2147483647)) << 32) + "position" AS "row"
	FROM "results" CROSS JOIN "runs" ON "id" = "run_id" WHERE "in_index" ORDER BY 1 LIMIT -1
);`,
];
