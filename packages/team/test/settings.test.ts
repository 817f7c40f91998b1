import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readConfig } from "@hermes-teammates/team";
import { expect, test } from "vitest";
import { failure, tempFolder, world } from "./support/world.js";

const DEFAULTS = {
  roster_file: "",
  roles_dir: [],
  model_aliases: {},
  lane: "teammates",
  claim_ttl_seconds: 900,
  max_live_runs: 4,
  followup_context_chars: 8000,
  notify_on_completion: false,
  trust_notice_routing: false,
};

test.each([[undefined], [null], [{}]])("settings of %j give the defaults", (raw) => {
  expect(readConfig(raw, "/")).toMatchObject({ settings: DEFAULTS, errors: [] });
});

test.each([
  ["lane", ["", " ", "None", "null", "-", 7]],
  ["claim_ttl_seconds", [59, 86_401, 900.5, "15m", true]],
  ["max_live_runs", [0, 17, true]],
  ["followup_context_chars", [-1, 24_001]],
  ["notify_on_completion", ["true", 1]],
  ["trust_notice_routing", ["yes", 0]],
  ["roster_file", [3, []]],
  ["roles_dir", [3, [3]]],
  ["model_aliases", [[], "sonnet", { sonnet: 1 }]],
])("a bad %s gives the default and an error", (key, values) => {
  for (const value of values) {
    const { settings, errors } = readConfig({ [key]: value }, "/");
    expect(settings[key]).toEqual(DEFAULTS[key]);
    expect(errors).toEqual([expect.stringContaining(key)]);
  }
});

test.each([
  ["lane", " Crew ", "crew"],
  ["roster_file", "  ", ""],
  ["claim_ttl_seconds", 60, 60],
  ["claim_ttl_seconds", 86_400, 86_400],
  ["max_live_runs", 16, 16],
  ["followup_context_chars", 0, 0],
])("%s accepts %j", (key, value, parsed) => {
  expect(readConfig({ [key]: value }, "/")).toMatchObject({ settings: { [key]: parsed }, errors: [] });
});

test.each([[[]], ["lane"], [4]])("settings of %j are reported", (raw) => {
  expect(readConfig(raw, "/").errors).toEqual([expect.stringContaining("map")]);
});

test("a misspelt setting is reported in every roster and logged once", async () => {
  const w = await world({ settings: { max_live_run: 2 } });
  await w.roster();
  expect((await w.roster()).config_errors).toEqual([expect.stringContaining("max_live_run")]);
  expect(w.logs).toHaveLength(1);
});

test("a roster file replaces the setting, and edits apply at the next call", async () => {
  const home = tempFolder();
  const w = await world({ home, settings: { roster_file: " team.yaml " } });
  expect(await w.roster()).toMatchObject({ teammates: [], config_errors: [expect.any(String)] });
  expect((await w.assign("scout")).message).toContain("team.yaml");

  writeFileSync(join(home, "team.yaml"), "teammates:\n  writer: {}\n");
  expect(await w.roster()).toMatchObject({
    teammates: [{ name: "writer" }],
    roster_file: join(home, "team.yaml"),
    config_errors: [],
  });
  expect(await w.assign("scout")).toMatchObject(failure("unknown_teammate"));
});

test("a role file's tools, model alias and turn limit reach the launch", async () => {
  const home = tempFolder();
  mkdirSync(join(home, "roles"));
  const front = "name: critic\ndescription: Reads\ntools: Read, Grep, Glob\nmodel: sonnet\nmaxTurns: 2";
  writeFileSync(join(home, "roles/critic.md"), `---\n${front}\n---\nCite lines.`);
  writeFileSync(join(home, "roles/broken.md"), "---\nname: broken\ntools: [Read\n---\nText");
  const w = await world({
    home,
    settings: { roles_dir: "roles", model_aliases: { sonnet: "m/1" } },
    scripts: {
      async critic(child) {
        for (const tool of ["read_file", "write_file", "terminal"]) child.useTool(tool);
        for (;;) await child.sleep(child.step().length + 1);
      },
    },
  });
  expect(await w.run("critic")).toMatchObject({ model: "m/1", error: expect.stringContaining("api_calls") });
  expect(w.host.children[0].toolsRun).toEqual(["read_file"]);
  expect(await w.assign("broken")).toMatchObject({
    error: "config_error",
    message: expect.stringMatching(/broken\.md:\d/),
  });
});

test.each([
  [{ toolsets: [] }],
  [{ toolset: ["web"] }],
  [{ instructions: null }],
  [{ review: { by: "odd" } }],
  [{ review: { by: "nobody" } }],
  [{ review: { check: "npm test" } }],
])("a teammate defined as %j is reported and never launched", async (odd) => {
  const w = await world({ teammates: { odd }, scripts: { odd: "Ran." } });
  expect(await w.assign("odd")).toEqual(failure("config_error"));
  expect((await w.roster()).invalid_teammates).toEqual([{ name: "odd", errors: [expect.any(String)] }]);
  expect(w.host.launches).toEqual([]);
});

test("a database is refused as a setting of the standalone command", () => {
  const { errors } = readConfig({ database_url_env: "TEAM_DB" }, "/nowhere");
  expect(errors).toEqual([expect.stringContaining("is for the standalone `teammates` command")]);
});
