import { readConfig } from "@hermes-teammates/team";
import { expect, test } from "vitest";
import { explainingStandalone } from "./standalone-settings.js";

test("a database is refused as a setting of the standalone command", () => {
  const errors = explainingStandalone(readConfig({ database_url_env: "TEAM_DB" }, "/nowhere").errors);
  expect(errors).toEqual([expect.stringContaining("is for the standalone `teammates` command")]);
});
