import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { KEY, NOTES, project } from "../testing/project.js";

const Database = createRequire(new URL("../../../../packages/ledger/", import.meta.url))("better-sqlite3");

function openDatabase(folder) {
  const database = new Database(join(folder, ".teammates", "ledger.db"));
  onTestFinished(() => void database.close());
  return database;
}

/** From now on the ledger refuses to end a run, until the function that this gives is called. */
function refuseEndings(folder) {
  const database = openDatabase(folder);
  database.exec(
    "CREATE TRIGGER refuse BEFORE UPDATE ON runs WHEN new.status <> 'running' BEGIN SELECT RAISE(FAIL, 'no room'); END",
  );
  return () => database.exec("DROP TRIGGER refuse");
}

test.each([
  ["run", "scout", "Look"],
  ["chain", "plan.yaml"],
])("%s waits while the ledger refuses the answer, and then prints it", async (...argv) => {
  let mend: () => void;
  const { folder, start, write, requests } = await project(
    { teammates: { scout: { review: { approve: true } } } },
    () => {
      mend = refuseEndings(folder);
      return "The answer.";
    },
  );
  write("plan.yaml", { steps: [{ teammate: "scout", title: "Look" }] });
  const { says, ended } = start(...argv);
  await says(/Trying again for up to 60 seconds/);
  mend();
  expect(await ended).toMatchObject({ code: 0, stdout: expect.stringContaining("The answer.\n") });
  expect(requests).toHaveLength(1);
});

test("retry outlasts another program's lock on the ledger", async () => {
  const { folder, cli, start, requests } = await project({}, () => {
    if (requests.length === 1) return { status: 404, message: "No such model" };
    const database = openDatabase(folder).exec("BEGIN IMMEDIATE");
    setTimeout(() => database.exec("ROLLBACK"), 2000);
    return "The answer.";
  });
  const [, id] = (await cli("run", "scout", "Look")).stderr.match(/retry (tm_\w+)/);
  expect(await start("retry", id).ended).toMatchObject({ code: 0, stdout: "The answer.\n" });
});

test("a ledger that stays unwritable ends the command with the cause", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const hurry = setInterval(() => vi.setSystemTime(Date.now() + 10_000), 100);
  onTestFinished(() => {
    clearInterval(hurry);
    vi.useRealTimers();
  });
  const { folder, cli } = await project({}, () => refuseEndings(folder) && "The answer.");
  expect(await cli("run", "scout", "Look")).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/error: The work could not be stored in 60 seconds: .*no room/s),
  });
});

test.each([
  ["run nobody Look", {}, 1, "unknown_teammate"],
  ["run scout", {}, 2, "usage"],
  ["retry tm_gone", {}, 1, "unknown_run"],
  ["chain gone.yaml", {}, 1, "invalid_file"],
  ["check", { endpoint: 3 }, 1, "invalid_file"],
  [
    "run scout Look",
    { endpoint: { base_url: "http://127.0.0.1/v1", model: "m", api_key_env: "NEVER_SET" } },
    1,
    "invalid_file",
  ],
  ["run scout Look", { mcp_servers: { notes: { ...NOTES, args: ["-e", ""] } } }, 1, "invalid_file"],
])("%s --json prints its failure as JSON: %#", async (line, settings, code, error) => {
  const { cli } = await project(settings);
  const reply = await cli(...line.split(" "), "--json");
  const printed = JSON.parse(reply.stdout);
  expect([reply.code, printed]).toEqual([code, { ok: false, error, message: expect.any(String) }]);
  expect(reply.stderr).toContain(printed.message);
});

test("Ctrl-C under --json leaves an error on stdout", async () => {
  const { start } = await project({}, () => new Promise(() => running.child.kill("SIGINT")));
  const running = start("run", "scout", "Look", "--json");
  const { code, stdout } = await running.ended;
  expect([code, JSON.parse(stdout)]).toMatchObject([130, { ok: false, error: "interrupted" }]);
});

test.each([[["run", KEY, "Look"]], [["retry", KEY]], [["run", `--${KEY}`]]])(
  "the key is masked in the error of %j",
  async (argv) => {
    const { cli } = await project();
    const { stdout, stderr } = await cli(...argv, "--json");
    for (const text of [stdout, stderr]) expect(text).toContain("[secret]");
    expect(stdout + stderr).not.toContain(KEY);
  },
);
