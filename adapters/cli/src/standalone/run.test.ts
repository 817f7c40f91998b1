import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { KEY, NOTES, project } from "../testing/project.js";

const afterTool = ({ messages }) => messages.findLast(({ role }) => role === "tool")?.content;

test("run uses a server's tool, prints only the result on stdout, and leaves a record", async () => {
  const { cli, requests } = await project(
    {
      mcp_servers: { notes: NOTES },
      teammates: { scout: { model: "large", tools: { deny: ["mcp__notes__erase"] } } },
    },
    (request) => afterTool(request) ?? { call: "mcp__notes__read", args: { name: "plan" } },
  );
  expect(await cli("run", "scout", "Read", "it")).toEqual({
    code: 0,
    stdout: "The plan is blue.\n",
    stderr: expect.stringMatching(/running +\[mcp__notes__read, step 1\] Read it\n.*succeeded/s),
  });
  expect(requests[0]).toMatchObject({
    model: "large",
    authorization: `Bearer ${KEY}`,
    tools: ["mcp__notes__about", "mcp__notes__read"],
  });
  const [run] = JSON.parse((await cli("runs", "--json")).stdout);
  expect(run).toMatchObject({ status: "succeeded", api_calls: 2, tokens_input: 200 });
  expect((await cli("show", run.run_id, "--result")).stdout).toContain("The plan is blue.");
  expect((await cli("tools")).stdout).toBe("scout\n  mcp__notes__about\n  mcp__notes__read\n");
});

test("a long result is printed whole, and a follow-up continues the transcript", async () => {
  const long = "word ".repeat(1700).trim();
  const { cli, requests } = await project({}, () => long);
  expect((await cli("run", "scout", "Write")).stdout).toBe(`${long}\n`);
  await cli("run", "scout", "Again", "--follow-up");
  expect(requests[1].messages).toContainEqual({ role: "assistant", content: long });
});

test("a server gets the variables that it was given but not the key, and ends with the command", async () => {
  const notes = { ...NOTES, env: { COLOUR: "blue" }, pass_env: ["NOTES_LOGIN"] };
  const { cli } = await project(
    { mcp_servers: { notes } },
    (request) => afterTool(request) ?? { call: "mcp__notes__about" },
  );
  vi.stubEnv("NOTES_LOGIN", "me");
  const { pid, variables } = JSON.parse((await cli("run", "scout", "Look")).stdout);
  expect(variables).toEqual(expect.arrayContaining(["COLOUR", "NOTES_LOGIN", "PATH"]));
  expect(variables).not.toContain("MODEL_PASS");
  expect(() => process.kill(pid, 0)).toThrow("ESRCH");
});

test("a refusal by the provider gives 1 and no result, and the key that it echoes is kept nowhere", async () => {
  const { cli, folder } = await project({}, () => ({ status: 401, message: `Wrong key ${KEY}` }));
  const { code, stdout, stderr } = await cli("run", "scout", "Look");
  expect([code, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(/HTTP 401: Wrong key \[secret\]\n.* retry tm_/);
  const records = join(folder, ".teammates");
  expect(readdirSync(records)).toContain("ledger.db");
  for (const file of readdirSync(records))
    expect(readFileSync(join(records, file)).includes(KEY)).toBe(false);
});

test.each(["test", "x"])("the placeholder key %s is sent, and is not masked in the work", async (key) => {
  const { cli, requests, endpoint, write } = await project({}, () => "The next test passes.");
  write("teammates.yaml", { endpoint: { ...endpoint, api_key_env: "LOCAL_KEY" }, teammates: { scout: {} } });
  vi.stubEnv("LOCAL_KEY", key);
  expect(await cli("run", "scout", "Fix the test")).toMatchObject({
    code: 0,
    stdout: "The next test passes.\n",
  });
  expect(requests[0].authorization).toBe(`Bearer ${key}`);
  expect(requests[0].prompt).toContain("Fix the test");
});

test("a question gives 3, and message answers it although nothing is running", async () => {
  const { cli } = await project({ teammates: { scout: { can_ask: true } } }, ({ prompt }) =>
    prompt.includes("Crimson") ? "Painted it." : "QUESTION: Which colour?",
  );
  const asked = await cli("run", "scout", "Paint");
  expect(asked).toMatchObject({ code: 3, stdout: expect.stringContaining("Which colour?") });
  const [, id] = asked.stderr.match(/message (tm_\w+) "ANSWER"/);
  expect(await cli("message", id, "Crimson")).toMatchObject({ code: 0, stdout: "Painted it.\n" });
});

test("Ctrl-C gives 130, and retry resumes after the finished tool call", async () => {
  const { start, cli, requests } = await project({ mcp_servers: { notes: NOTES } }, (request) => {
    if (!afterTool(request)) return { call: "mcp__notes__erase" };
    if (requests.length > 2) return "All gone.";
    running.child.kill("SIGINT");
    return new Promise(() => {});
  });
  const running = start("run", "scout", "Tidy");
  const { code, stdout, stderr } = await running.ended;
  expect([code, stdout]).toEqual([130, ""]);
  const [, id] = stderr.match(/interrupted.*\n {2}teammates retry (tm_\w+)\n$/);
  expect(await cli("retry", id)).toMatchObject({ code: 0, stdout: "All gone.\n" });
  expect(requests.map(afterTool)).toEqual([undefined, "Erased.", "Erased."]);
});

test.each([
  [
    { mcp_servers: { notes: { command: "no-such-program" } } },
    /yaml:\d+: mcp_servers.notes did not start.*ENOENT/,
  ],
  [
    { mcp_servers: { notes: { ...NOTES, args: ["-e", "console.error('No root given')"] } } },
    /It said: No root given/,
  ],
  [{ mcp_servers: { notes: { ...NOTES, pass_env: ["NEVER_SET"] } } }, /needs NEVER_SET, which is not set/],
  [
    { mcp_servers: { notes: { ...NOTES, env: { AUTH: `Bearer ${KEY}` } } } },
    /would be given the endpoint's key/,
  ],
  [
    { mcp_servers: { notes: NOTES }, teammates: { scout: { tools: { deny: ["erase"] } } } },
    /let mcp__notes__erase through/,
  ],
  [{ teammates: { scout: { toolsets: ["web"] } } }, /"web"; add a server of that name/],
  [{ teammates: { writer: {} } }, /"scout" is not in the roster; the teammates are: writer/],
])("a faulty set-up is refused before any model call: %#", async (settings, message) => {
  const { cli, requests } = await project(settings);
  expect(await cli("run", "scout", "Look")).toEqual({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
  expect(requests).toEqual([]);
});

test("a server that never answers is given up, with advice about its first download", async () => {
  const silent = {
    ...NOTES,
    args: ["-e", "process.stdin.once('data', () => fs.writeFileSync('asked', ''))"],
  };
  const { cli, folder } = await project({ mcp_servers: { notes: silent } });
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const ended = cli("tools");
  await vi.waitUntil(() => existsSync(join(folder, "asked")), 20_000);
  vi.advanceTimersByTime(60_000);
  expect((await ended).stderr).toMatch(
    /did not start within 60 seconds; .*run its command once yourself.*pass_env/,
  );
});
