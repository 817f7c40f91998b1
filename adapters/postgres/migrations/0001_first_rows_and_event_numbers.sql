-- What the schemas cannot declare.
INSERT INTO "teammates"."format" VALUES (0);
--> statement-breakpoint
INSERT INTO "teammates"."boards" ("name") VALUES ('default');
--> statement-breakpoint
-- One call, so that no client can pause while it holds the lock. An event that is locked is being deleted.
CREATE FUNCTION "teammates"."number_events"() RETURNS void LANGUAGE plpgsql AS $$
BEGIN
	IF NOT EXISTS (SELECT FROM teammates.events WHERE sequence IS NULL) THEN RETURN; END IF;
	PERFORM pg_advisory_xact_lock(hashtextextended('teammates:numbering', 0));
	WITH numbered AS MATERIALIZED (
		SELECT id, nextval('teammates.sequences') AS sequence
		FROM (SELECT id FROM teammates.events WHERE sequence IS NULL ORDER BY id FOR NO KEY UPDATE SKIP LOCKED) AS fresh
	)
	UPDATE teammates.events SET sequence = numbered.sequence FROM numbered WHERE events.id = numbered.id;
END $$;
--> statement-breakpoint
CREATE FUNCTION "teammates"."refuse"(code text, detail text) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
	RAISE USING ERRCODE = code, MESSAGE = detail;
END $$;
