CREATE TABLE `actions` (
	`id` text PRIMARY KEY NOT NULL,
	`run_id` text NOT NULL,
	`created_at` real NOT NULL,
	`taken_by` text,
	`request` text,
	`answer` text,
	FOREIGN KEY (`run_id`) REFERENCES `runs`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `actions_by_run` ON `actions` (`run_id`);--> statement-breakpoint
CREATE INDEX `open_actions` ON `actions` (`created_at`) WHERE taken_by is null;--> statement-breakpoint
CREATE TABLE `chains` (
	`id` text PRIMARY KEY NOT NULL,
	`conversation` text NOT NULL,
	`owner` text,
	`plan` text
);
--> statement-breakpoint
CREATE INDEX `chains_by_owner` ON `chains` (`owner`) WHERE owner is not null;--> statement-breakpoint
CREATE TABLE `documents` (
	`run_id` text NOT NULL,
	`name` text NOT NULL,
	`value` text,
	PRIMARY KEY(`run_id`, `name`),
	FOREIGN KEY (`run_id`) REFERENCES `runs`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `durations` (
	`teammate` text NOT NULL,
	`seconds` real NOT NULL,
	`position` integer NOT NULL,
	PRIMARY KEY(`teammate`, `seconds`, `position`)
);
--> statement-breakpoint
CREATE TABLE `effects` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`run_id` text NOT NULL,
	`effect` text,
	FOREIGN KEY (`run_id`) REFERENCES `runs`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `effects_by_run` ON `effects` (`run_id`);--> statement-breakpoint
CREATE TABLE `events` (
	`sequence` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`at` real NOT NULL,
	`run_id` text NOT NULL,
	`conversation` text NOT NULL,
	`type` text NOT NULL,
	FOREIGN KEY (`run_id`) REFERENCES `runs`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `events_by_run` ON `events` (`run_id`);--> statement-breakpoint
CREATE TABLE `legacy_files` (
	`path` text PRIMARY KEY NOT NULL,
	`fingerprint` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `legacy_runs` (
	`id` text PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE `lessons` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`teammate` text NOT NULL,
	`created_at` real NOT NULL,
	`text` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `lessons_by_teammate` ON `lessons` (`teammate`);--> statement-breakpoint
CREATE TABLE `middles` (
	`teammate` text PRIMARY KEY NOT NULL,
	`size` integer NOT NULL,
	`seconds` real NOT NULL,
	`position` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `results` (
	`run_id` text PRIMARY KEY NOT NULL,
	`truncated` integer NOT NULL,
	`text` text NOT NULL,
	FOREIGN KEY (`run_id`) REFERENCES `runs`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `runs` (
	`position` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`conversation` text NOT NULL,
	`teammate` text NOT NULL,
	`status` text NOT NULL,
	`unsettled` integer NOT NULL,
	`filed` integer DEFAULT false NOT NULL,
	`followed` integer DEFAULT false NOT NULL,
	`owner` text NOT NULL,
	`kind` text NOT NULL,
	`previous_run_id` text,
	`request_id` text,
	`board` text,
	`card_id` text,
	`card_outcome` text,
	`created_at` real NOT NULL,
	`completed_at` real,
	`read_at` real,
	`notified_at` real,
	`receipt` text NOT NULL,
	`role_hash` text,
	`provider` text,
	`model` text,
	`requested_route` text,
	`requested_effort` text,
	`unsupported` text NOT NULL,
	`result_hash` text,
	`summary_chars` integer,
	`summary_clipped` integer NOT NULL,
	`progress` text,
	`state` text,
	`error` text,
	`goal` text NOT NULL,
	`summary` text
);
--> statement-breakpoint
CREATE UNIQUE INDEX `runs_id_unique` ON `runs` (`id`);--> statement-breakpoint
CREATE INDEX `runs_by_time` ON `runs` (`created_at`);--> statement-breakpoint
CREATE INDEX `runs_by_conversation` ON `runs` (`conversation`,`created_at`);--> statement-breakpoint
CREATE INDEX `runs_by_request` ON `runs` (`request_id`,`created_at`) WHERE request_id is not null;--> statement-breakpoint
CREATE INDEX `runs_by_previous` ON `runs` (`previous_run_id`,`created_at`) WHERE previous_run_id is not null;--> statement-breakpoint
CREATE INDEX `runs_by_card` ON `runs` (`card_id`,`created_at`) WHERE card_id is not null;--> statement-breakpoint
CREATE INDEX `questions` ON `runs` (`created_at`) WHERE status = 'needs_input';--> statement-breakpoint
CREATE INDEX `open_questions` ON `runs` (`followed`,`created_at`) WHERE status = 'needs_input';--> statement-breakpoint
CREATE INDEX `unfiled` ON `runs` (`status`) WHERE not filed;--> statement-breakpoint
CREATE INDEX `unsettled_by_owner` ON `runs` (`owner`,`created_at`) WHERE unsettled;--> statement-breakpoint
CREATE INDEX `unsettled_by_conversation` ON `runs` (`conversation`,`created_at`) WHERE unsettled;--> statement-breakpoint
CREATE TABLE `totals` (
	`teammate` text PRIMARY KEY NOT NULL,
	`runs` integer NOT NULL,
	`succeeded` integer NOT NULL,
	`failed` integer NOT NULL,
	`cancelled` integer NOT NULL,
	`last_run_at` real NOT NULL,
	`tokens_input` real,
	`tokens_output` real
);
