CREATE TABLE `leases` (
	`epoch` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`owner` text NOT NULL,
	`ends_at` real NOT NULL,
	`revoked` integer DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `leases_owner_unique` ON `leases` (`owner`);--> statement-breakpoint
CREATE TABLE `setbacks` (
	`moved_to` real PRIMARY KEY NOT NULL,
	`earliest` real NOT NULL
);
--> statement-breakpoint
ALTER TABLE `middles` RENAME TO `medians`;--> statement-breakpoint
DROP INDEX `unfiled`;--> statement-breakpoint
DROP INDEX `runs_by_time`;--> statement-breakpoint
DROP INDEX `runs_by_conversation`;--> statement-breakpoint
DROP INDEX `runs_by_request`;--> statement-breakpoint
DROP INDEX `runs_by_previous`;--> statement-breakpoint
DROP INDEX `runs_by_card`;--> statement-breakpoint
DROP INDEX `questions`;--> statement-breakpoint
DROP INDEX `open_questions`;--> statement-breakpoint
DROP INDEX `unsettled_by_owner`;--> statement-breakpoint
DROP INDEX `unsettled_by_conversation`;--> statement-breakpoint
ALTER TABLE `runs` RENAME COLUMN `filed` TO `in_index`;--> statement-breakpoint
ALTER TABLE `runs` ADD `key` text;--> statement-breakpoint
ALTER TABLE `runs` ADD `moved_to` real;--> statement-breakpoint
ALTER TABLE `runs` ADD `sort_time` real GENERATED ALWAYS AS (coalesce(moved_to, created_at)) VIRTUAL;--> statement-breakpoint
CREATE UNIQUE INDEX `runs_by_key` ON `runs` (`key`) WHERE key is not null;--> statement-breakpoint
CREATE INDEX `unindexed` ON `runs` (`status`) WHERE not in_index;--> statement-breakpoint
CREATE INDEX `runs_by_time` ON `runs` (`sort_time`);--> statement-breakpoint
CREATE INDEX `runs_by_conversation` ON `runs` (`conversation`,`sort_time`);--> statement-breakpoint
CREATE INDEX `runs_by_request` ON `runs` (`request_id`,`sort_time`) WHERE request_id is not null;--> statement-breakpoint
CREATE INDEX `runs_by_previous` ON `runs` (`previous_run_id`,`sort_time`) WHERE previous_run_id is not null;--> statement-breakpoint
CREATE INDEX `runs_by_card` ON `runs` (`card_id`,`sort_time`) WHERE card_id is not null;--> statement-breakpoint
CREATE INDEX `questions` ON `runs` (`sort_time`) WHERE status = 'needs_input';--> statement-breakpoint
CREATE INDEX `open_questions` ON `runs` (`followed`,`sort_time`) WHERE status = 'needs_input';--> statement-breakpoint
CREATE INDEX `unsettled_by_owner` ON `runs` (`owner`,`sort_time`) WHERE unsettled;--> statement-breakpoint
CREATE INDEX `unsettled_by_conversation` ON `runs` (`conversation`,`sort_time`) WHERE unsettled;
