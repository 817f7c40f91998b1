-- What src/schema.ts cannot declare. A migration that rebuilds `runs` must make the triggers again.
CREATE VIRTUAL TABLE `search_index` USING fts5(
	`text`, tokenize = 'trigram case_sensitive 1', content = '', contentless_delete = 1, detail = none
);
--> statement-breakpoint
CREATE TRIGGER `run_added` AFTER INSERT ON `runs` BEGIN
	UPDATE `runs` SET `followed` = 1
	WHERE `id` IN (new.`id`, new.`previous_run_id`) AND EXISTS (
		SELECT 1 FROM `runs` AS `sequel` WHERE `sequel`.`previous_run_id` = `runs`.`id` AND `sequel`.`status` != 'cancelled'
	);
END;
--> statement-breakpoint
CREATE TRIGGER `sequel_cancelled` AFTER UPDATE OF `status` ON `runs`
WHEN new.`status` = 'cancelled' AND new.`previous_run_id` IS NOT NULL BEGIN
	UPDATE `runs` SET `followed` = EXISTS (
		SELECT 1 FROM `runs` AS `sequel` WHERE `sequel`.`previous_run_id` = `runs`.`id` AND `sequel`.`status` != 'cancelled'
	)
	WHERE `id` = new.`previous_run_id`;
END;
--> statement-breakpoint
CREATE TRIGGER `sequel_deleted` AFTER DELETE ON `runs` WHEN old.`previous_run_id` IS NOT NULL BEGIN
	UPDATE `runs` SET `followed` = EXISTS (
		SELECT 1 FROM `runs` AS `sequel` WHERE `sequel`.`previous_run_id` = `runs`.`id` AND `sequel`.`status` != 'cancelled'
	)
	WHERE `id` = old.`previous_run_id`;
END;
