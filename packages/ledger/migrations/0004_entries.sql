CREATE TABLE `entries` (
	`kind` text NOT NULL,
	`key` text NOT NULL,
	`closed` integer NOT NULL,
	`updated_at` real NOT NULL,
	`value` text,
	PRIMARY KEY(`kind`, `key`)
);
--> statement-breakpoint
CREATE INDEX `open_entries` ON `entries` (`kind`,`closed`);--> statement-breakpoint
ALTER TABLE `chains` ADD `closed` integer DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX `open_chains` ON `chains` (`closed`) WHERE closed = 0;