CREATE TABLE `job_costs` (
	`job` text PRIMARY KEY NOT NULL,
	`usd` real NOT NULL
);
--> statement-breakpoint
CREATE TABLE `spending` (
	`quarter` integer NOT NULL,
	`teammate` text NOT NULL,
	`model` text NOT NULL,
	`routine` text NOT NULL,
	`calls` real NOT NULL,
	`unpriced_calls` real NOT NULL,
	`estimated_calls` real NOT NULL,
	`usd` real NOT NULL,
	`tokens_input` real NOT NULL,
	`tokens_output` real NOT NULL,
	`tokens_cache_read` real NOT NULL,
	`tokens_cache_write` real NOT NULL,
	`tokens_reasoning` real NOT NULL,
	PRIMARY KEY(`quarter`, `teammate`, `model`, `routine`)
);
--> statement-breakpoint
CREATE TABLE `steps` (
	`run_id` text NOT NULL,
	`number` integer NOT NULL,
	`key` text NOT NULL,
	`value` text,
	PRIMARY KEY(`run_id`, `number`),
	FOREIGN KEY (`run_id`) REFERENCES `runs`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `steps_by_key` ON `steps` (`run_id`,`key`);--> statement-breakpoint
-- Earlier runs have tokens, and no cost. Tokens took at least one call, counted or not.
INSERT INTO `spending`
SELECT cast(`created_at` / 900 AS integer) * 900, `teammate`, coalesce(`model`, ''), '',
	total(max(coalesce(`receipt` ->> 'apiCalls', 1), 1)), total(max(coalesce(`receipt` ->> 'apiCalls', 1), 1)), 0, 0,
	total(`receipt` ->> 'tokensInput'), total(`receipt` ->> 'tokensOutput'), total(`receipt` ->> 'tokensCacheRead'),
	total(`receipt` ->> 'tokensCacheWrite'), total(`receipt` ->> 'tokensReasoning')
FROM `runs` WHERE json_valid(`receipt`) AND (
	`receipt` ->> 'apiCalls' OR `receipt` ->> 'tokensInput' OR `receipt` ->> 'tokensOutput'
	OR `receipt` ->> 'tokensCacheRead' OR `receipt` ->> 'tokensCacheWrite' OR `receipt` ->> 'tokensReasoning'
) GROUP BY 1, 2, 3;
