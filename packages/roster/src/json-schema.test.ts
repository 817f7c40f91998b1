import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { rosterJsonSchema, SCHEMA_FILE } from "./testing/json-schema.js";

test("roster.schema.json is up to date (refresh it with: pnpm -F roster schema)", () => {
  expect(JSON.parse(readFileSync(SCHEMA_FILE, "utf8"))).toEqual(rosterJsonSchema());
});
