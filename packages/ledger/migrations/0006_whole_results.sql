ALTER TABLE `totals` ADD `tokens_cache_read` real;--> statement-breakpoint
ALTER TABLE `totals` ADD `tokens_cache_write` real;--> statement-breakpoint
UPDATE `totals` SET `tokens_cache_read` = `sums`.`read`, `tokens_cache_write` = `sums`.`written` FROM (
	SELECT `teammate`, sum(cast(`receipt` ->> 'tokensCacheRead' AS real)) AS `read`,
		sum(cast(`receipt` ->> 'tokensCacheWrite' AS real)) AS `written`
	FROM `runs` WHERE `in_index` AND json_valid(`receipt`) GROUP BY 1
) AS `sums` WHERE `sums`.`teammate` = `totals`.`teammate`;
--> statement-breakpoint
-- The index had only summaries. A row's id is as in src/search-index.ts.
INSERT OR REPLACE INTO `search_index` (`rowid`, `text`)
SELECT `row`, (
	SELECT indexed_text(`goal`, `summary`, `error`, `text`) FROM `runs` JOIN `results` ON `run_id` = `id`
	WHERE `position` = `row` & 4294967295
) FROM (
	SELECT (max(0, min(cast(`sort_time` / 3600 AS integer), 2147483647)) << 32) + `position` AS `row`
	FROM `results` CROSS JOIN `runs` ON `id` = `run_id` WHERE `in_index` ORDER BY 1 LIMIT -1
);
