import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { NOTES, project } from "../testing/project.js";

// What needs a server is in real/postgres.

const PASSWORD = "made-up-password-41";
const SETTING = { database_url_env: "TEAM_DB" };

test.each([undefined, " "])("a variable that is %j stops every command at its line", async (value) => {
  const { cli, folder, config } = await project(SETTING);
  vi.stubEnv("TEAM_DB", value);
  for (const argv of [
    ["runs"],
    ["run", "scout", "Go"],
    ["serve"],
    ["mcp"],
    ["check"],
    ["check", config],
    ["tools"],
  ]) {
    const { code, stderr } = await cli(...argv);
    expect([code, stderr]).toEqual([
      1,
      expect.stringMatching(/yaml:7: database_url_env names TEAM_DB, which is not set/),
    ]);
  }
  expect(existsSync(join(folder, ".teammates"))).toBe(false);
});

test.each([
  [{ database_url_env: `postgres://me:${PASSWORD}@127.0.0.1/team` }, "database_url_env must be the name of"],
  [{ database_url_env: null }, "database_url_env must be the name of"],
  [{ database_url: `postgres://me:${PASSWORD}@127.0.0.1/team` }, "name that in database_url_env"],
  [{ databse_url_env: "TEAM_DB" }, "databse_url_env is not a known key"],
  [
    { ...SETTING, mcp_servers: { notes: { ...NOTES, pass_env: ["TEAM_DB"] } } },
    "mcp_servers.notes.pass_env names the database's URL",
  ],
  [
    { ...SETTING, teammates: { scout: { review: { check: ["true"], pass_env: ["PGPASSWORD"] } } } },
    "teammates.scout.review.pass_env names the database's password",
  ],
  [
    { ...SETTING, teammates: { scout: { agent: { command: "true", pass_env: ["TEAM_DB"] } } } },
    "teammates.scout.agent.pass_env names the database's URL",
  ],
  [{ database_url_env: "MODEL_PASS" }, "endpoint.api_key_env names the database's URL"],
])("%j is refused", async (settings, problem) => {
  const { cli, folder } = await project(settings);
  const { code, stderr } = await cli("runs");
  expect([code, stderr]).toEqual([1, expect.stringContaining(problem)]);
  expect(stderr).not.toContain(PASSWORD);
  expect(existsSync(join(folder, ".teammates"))).toBe(false);
});

test.skipIf(Number.parseInt(process.versions.node, 10) >= 22)("an old Node is named", async () => {
  const { cli } = await project(SETTING);
  vi.stubEnv("TEAM_DB", "postgres:///team");
  expect((await cli("runs")).stderr).toContain("PostgreSQL needs Node 22.12 or newer");
});
