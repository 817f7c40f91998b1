import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createAiTeam } from "@hermes-teammates/ai-sdk";
import { expect, onTestFinished, test, vi } from "vitest";
import { emptyDatabase, open } from "../../../postgres/real/database.js";
import { PASSWORD, startServer } from "../../../postgres/scripts/server.js";
import { projectWithDatabase, SETTING } from "./team.js";

test("every command works on the database, and no folder is made", async () => {
  const { cli, start, folder, url } = await projectWithDatabase(SETTING);
  expect(await start("run", "scout", "Look").ended).toMatchObject({ code: 0, stdout: "Done.\n" });
  const [{ id }] = await (await open(url)).ledger.list();
  for (const argv of [["runs"], ["show", id], ["export"]]) expect((await cli(...argv)).stdout).toContain(id);
  for (const argv of [
    ["stats"],
    ["inbox"],
    ["lessons"],
    ["check"],
    ["tools"],
    ["add", "scout", "Later"],
    ["prune", "--older-than", "1d"],
  ])
    expect({ argv, ...(await cli(...argv)) }).toMatchObject({ code: 0 });
  expect(existsSync(join(folder, ".teammates"))).toBe(false);
});

test("no child gets the URL or PGPASSWORD, and both are masked", async () => {
  const full = await emptyDatabase();
  const url = full.replace(`:${PASSWORD}`, "");
  const scout = { toolsets: ["terminal"], review: { check: ["sh", "-c", "env > check.env"] } };
  const { start, folder, write } = await projectWithDatabase(
    { ...SETTING, teammates: { scout } },
    ({ messages }) =>
      messages.at(-1).role === "tool"
        ? `It is ${url} with ${PASSWORD}.`
        : { call: "terminal", args: { command: "env > terminal.env" } },
    url,
  );
  vi.stubEnv("PGPASSWORD", PASSWORD);
  const { stdout, stderr } = await start(
    "chain",
    write("chain.yaml", { steps: [{ teammate: "scout", goal: "Look" }] }),
  ).ended;
  expect(stdout, stderr).toMatch(/It is \[\w+\] with \[\w+\]\./);
  for (const file of ["check.env", "terminal.env"]) {
    const variables = readFileSync(join(folder, file), "utf8");
    expect(variables).toContain("PATH=");
    expect(variables).not.toMatch(/TEAM_DB|PGPASSWORD|postgres:\/\//);
  }
});

test("a service says that a change of the setting needs a restart, and stops promptly", async () => {
  const { start, write, endpoint } = await projectWithDatabase(SETTING);
  const { says, child, ended } = start("serve");
  await says(/The service is running/);
  write("teammates.yaml", { endpoint, teammates: { scout: {} } });
  await says(/Restart to apply the change to database_url_env/);
  child.kill();
  expect((await ended).code).toBe(0);
});

test("an answer that arrives while the database is down is kept until it is back", async () => {
  const server = await startServer({ fsync: "off" });
  onTestFinished(server.remove);
  const { start } = await projectWithDatabase(SETTING, () => server.crash().then(() => "Kept."), server.url);
  const { says, ended } = start("run", "scout", "Look");
  await says(/cannot be reached|is not available/);
  await server.start();
  const { stderr, ...rest } = await ended;
  expect(rest, stderr).toEqual({ code: 0, stdout: "Kept.\n" });
  expect(stderr).not.toContain(PASSWORD);
});

test("a wrong password is named, and not repeated", async () => {
  const url = (await emptyDatabase()).replace(PASSWORD, "wrong");
  const { code, stderr } = await (await projectWithDatabase(SETTING, undefined, url)).start(
    "run",
    "scout",
    "Go",
  ).ended;
  expect([code, stderr]).toEqual([1, expect.stringContaining("refused the login")]);
  expect(stderr).not.toContain("wrong");
});

test("a store serves one team of the library at a time, and outlives it", async () => {
  const store = await open(await emptyDatabase());
  const options = { store, routes: {}, settings: { teammates: { scout: {} } } };
  const first = await createAiTeam(options);
  await expect(createAiTeam(options)).rejects.toThrow("already has a team on this store");
  await first.close();
  await expect(createAiTeam({ ...options, folder: ":memory:" })).rejects.toThrow("in place of folder");
  await (await createAiTeam(options)).close();
  expect(await store.ledger.count()).toBe(0);
});
