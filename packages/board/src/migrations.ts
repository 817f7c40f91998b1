// Generated from ../migrations by `pnpm build:migrations`. Do not edit.
export const MIGRATIONS: readonly string[] = [
  // 0000_cards.sql
  `CREATE TABLE "attempts" (
	"id" integer PRIMARY KEY NOT NULL,
	"card" text NOT NULL,
	"outcome" text NOT NULL,
	"claimer" text,
	"expires_at" real,
	"summary" text,
	"metadata" text,
	FOREIGN KEY ("card") REFERENCES "cards"("id") ON UPDATE no action ON DELETE no action
);
CREATE INDEX "attempts_by_card" ON "attempts" ("card");
CREATE INDEX "attempts_by_expiry" ON "attempts" ("expires_at");
CREATE TABLE "boards" (
	"name" text PRIMARY KEY NOT NULL,
	"archived" integer DEFAULT false NOT NULL,
	"current" integer DEFAULT false NOT NULL
);
CREATE TABLE "cards" (
	"seq" integer PRIMARY KEY NOT NULL,
	"id" text NOT NULL,
	"board" text NOT NULL,
	"title" text NOT NULL,
	"body" text NOT NULL,
	"assignee" text,
	"status" text NOT NULL,
	"idempotency_key" text,
	FOREIGN KEY ("board") REFERENCES "boards"("name") ON UPDATE no action ON DELETE no action
);
CREATE UNIQUE INDEX "cards_id_unique" ON "cards" ("id");
CREATE INDEX "cards_by_assignee" ON "cards" ("board","assignee");
CREATE UNIQUE INDEX "cards_by_key" ON "cards" ("board","idempotency_key") WHERE status <> 'archived';
CREATE TABLE "comments" (
	"id" integer PRIMARY KEY NOT NULL,
	"card" text NOT NULL,
	"author" text NOT NULL,
	"body" text NOT NULL,
	FOREIGN KEY ("card") REFERENCES "cards"("id") ON UPDATE no action ON DELETE no action
);
CREATE INDEX "comments_by_card" ON "comments" ("card");
CREATE TABLE "links" (
	"child" text NOT NULL,
	"parent" text NOT NULL,
	PRIMARY KEY("child", "parent"),
	FOREIGN KEY ("child") REFERENCES "cards"("id") ON UPDATE no action ON DELETE no action,
	FOREIGN KEY ("parent") REFERENCES "cards"("id") ON UPDATE no action ON DELETE no action
);
CREATE INDEX "links_by_parent" ON "links" ("parent");`,
];
