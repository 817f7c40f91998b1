import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { at, ledgerFile } from "../testing/fixtures.js";
import { run } from "../testing/run.js";

const ESCAPES = "\u001b]0;title\u0007\u001b[2J\u009b1m\r\u202e";
const idsOf = (rows) => rows.map(({ run_id }) => run_id);
const linesOf = (text) => text.trimEnd().split("\n");

async function history() {
  const f = await ledgerFile();
  const receipt = { durationSeconds: 75, apiCalls: 3, tokensInput: 12_000, tokensOutput: 345 };
  await f.add("r1", { goal: "Find the\nparser bug", receipt, ending: { result: "In parse()." } });
  f.clock.now = at("2026-03-02T23:59");
  const ending = { status: "failed", error: "No disk" };
  await f.add("r2", { teammate: "審査員", conversation: "other", goal: "長い".repeat(20), ending });
  return f;
}

describe("finding the ledger", () => {
  test("--ledger works before and after the subcommand, and beats the default", async () => {
    const { path } = await history();
    for (const argv of [
      ["--ledger", path, "show", "r1"],
      ["show", "r1", "--ledger", path],
    ])
      expect(await run(argv, { ledgerPath: "elsewhere.db" })).toMatchObject({ code: 0 });
  });

  test("no ledger is a wrong command line, and a wrong path is never made into one", async () => {
    const { folder } = await ledgerFile();
    expect(await run(["runs"])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("TEAMMATES_LEDGER"),
    });
    writeFileSync(join(folder, "empty"), "");
    for (const path of [join(folder, "typo.db"), join(folder, "empty"), folder])
      expect(await run(["runs", "--ledger", path])).toMatchObject({
        code: 1,
        stderr: `error: there is no ledger at ${path}\n`,
      });
  });

  test("a host's ledger is used and left open", async () => {
    const { ledger } = await history();
    expect(await run(["show", "r1"], { ledger: async () => ledger })).toMatchObject({ code: 0 });
    expect(await ledger.count()).toBe(2);
  });
});

describe("runs", () => {
  test("aligns wide characters, and cuts nothing in a pipe", async () => {
    const { cli } = await history();
    expect(linesOf((await cli(["runs"])).stdout)).toEqual([
      "RUN  TEAMMATE  STATUS     CREATED            TIME  TOKENS     COST  GOAL",
      `r2   審査員    failed     2026-03-02 23:59     0s       -  unknown  ${"長い".repeat(20)}`,
      "r1   scout     succeeded  2026-03-01 09:30  1m15s  12,345  unknown  Find the parser bug",
    ]);
  });

  test("fits a terminal, in colour when asked", async () => {
    const { cli } = await history();
    const { stdout } = await cli(["runs"], { columns: 62, color: true });
    expect(linesOf(stdout)[1]).toBe(
      "r2   審査員    \u001b[31mfailed\u001b[0m     2026-03-02 23:59  長い長い長い長い…",
    );
  });

  test.each([
    ["", ["r2", "r1"]],
    ["--teammate scout", ["r1"]],
    ["--conversation other", ["r2"]],
    ["--status failed,running", ["r2"]],
    ["--status failed --status succeeded", ["r2", "r1"]],
    ["--search PARSE()", ["r1"]],
    ["--since 2026-03-02", ["r2"]],
    ["--until 2026-03-02", ["r2", "r1"]],
    ["--until 2026-03-02T23:59", ["r1"]],
    ["--limit 1", ["r2"]],
    ["--teammate nobody", []],
  ])("--json %s", async (flags, ids) => {
    const { json } = await history();
    expect(idsOf(await json("runs", ...flags.split(" ").filter(Boolean)))).toEqual(ids);
  });

  test("an age counts back from now", async () => {
    const { add, clock, json } = await ledgerFile();
    clock.now = Date.now() / 1000 - 7200;
    await add("r1");
    expect([await json("runs", "--since", "1h"), idsOf(await json("runs", "--since", "3h"))]).toEqual([
      [],
      ["r1"],
    ]);
  });

  test.each([
    "--status done",
    "--since 2026-02-30",
    "--since 3m",
    "--until soon",
    "--limit 0",
    "--limit 1.5",
  ])("%s is a wrong command line", async (flags) => {
    const reply = await run(["runs", ...flags.split(" ")]);
    expect(reply).toMatchObject({
      code: 2,
      stdout: "",
      stderr: expect.stringMatching(/is invalid\. (Give|Choose)/),
    });
  });

  test("a table says what it leaves out, and JSON leaves out nothing", async () => {
    const { ledger, draft, cli, json } = await ledgerFile();
    expect(await cli(["runs"])).toEqual({ code: 0, stdout: "", stderr: "No runs.\n" });
    const ids = Array.from({ length: 450 }, (_, n) => `r${n}`);
    await ledger.create(ids.map((id) => draft(id)));
    const { stdout, stderr } = await cli(["runs"]);
    expect([linesOf(stdout).length, stderr]).toEqual([51, expect.stringContaining("400 older runs")]);
    expect(idsOf(await json("runs"))).toEqual(ids.toReversed());
    expect(await json("runs", "--limit", "201")).toHaveLength(201);
  });
});

describe("show", () => {
  test("prints the facts, then the whole result with its line breaks and tabs", async () => {
    const { add, cli } = await history();
    const result = `# Verdict\r\n\n\tindented  twice\n${"x".repeat(20_000)}\n`;
    await add("r3", { previousRunId: "r1", kind: "retry", ending: { result } });
    const { stdout } = await cli(["show", "r3"], { columns: 40 });
    expect(stdout).toMatch(/^r3 {2}scout {2}succeeded\nGoal +Look\n.*Rounds +r1 {2}task.*\n +r3 {2}retry/s);
    expect(stdout.endsWith(`\n\n${result}`)).toBe(true);
    expect((await cli(["show", "r3", "--result"])).stdout).toBe(result);
  });

  test("says when a result's end was not kept", async () => {
    const { add, cli } = await ledgerFile();
    await add("r1", { ending: { result: "x".repeat(300_000) } });
    expect((await cli(["show", "r1"])).stderr).toContain("its end was not kept");
  });

  test.each([
    ["show r9", "There is no run r9."],
    ["watch r9", "There is no run r9."],
    ["show r2 --result", "Run r2 has no result: it is failed."],
    ["show r2 --context", "No launch is recorded for run r2."],
  ])("%s fails", async (line, message) => {
    const { cli } = await history();
    expect(await cli(line.split(" "))).toEqual({ code: 1, stdout: "", stderr: `error: ${message}\n` });
  });
});

test("stats gives each teammate's record", async () => {
  const { cli, json } = await history();
  expect(linesOf((await cli(["stats"])).stdout)).toEqual([
    "TEAMMATE  RUNS  SUCCEEDED  FAILED  CANCELLED  MEDIAN  TOKENS IN  CACHED  TOKENS OUT  COST  LAST RUN",
    "scout        1          1       0          0   1m15s     12,000       -         345     -  2026-03-01 09:30",
    "審査員       1          0       1          0       -          -       -           -     -  2026-03-02 23:59",
    "TOTAL        2          1       1          0             12,000       -         345     -",
  ]);
  expect(await json("stats", "--until", "2026-03-01")).toMatchObject([
    { teammate: "scout", tokens_input: 12_000 },
  ]);
});

describe("export", () => {
  test("writes each run on a line, oldest first, with its exact result", async () => {
    const { add, cli } = await history();
    const result = `${ESCAPES}\u2028${"😀".repeat(9000)}`;
    await add("r3", { ending: { result } });
    expect(linesOf((await cli(["export"])).stdout).map((line) => JSON.parse(line))).toMatchObject([
      { run_id: "r1", result: "In parse()." },
      { run_id: "r2", result: null, error: "No disk" },
      { run_id: "r3", result, result_truncated: false },
    ]);
  });

  test("waits for a slow reader, and ends when it leaves", async () => {
    const { cli } = await history();
    const stop = new AbortController();
    const writes = [];
    const done = cli(["export"], {
      signal: stop.signal,
      stdout: () => new Promise((taken) => writes.push(taken)),
    });
    await vi.waitFor(() => expect(writes).toHaveLength(1));
    stop.abort();
    writes[0]();
    expect([(await done).code, writes.length]).toEqual([0, 1]);
  });

  test("fails when a write does", async () => {
    const { cli } = await history();
    const stdout = () => Promise.reject(new Error("no space left"));
    expect(await cli(["export"], { stdout })).toMatchObject({ code: 1, stderr: "error: no space left\n" });
  });
});

describe("watch", () => {
  test("shows what is live or asking, then each change once, until it is stopped", async () => {
    const { add, ledger, cli } = await history();
    await add("asks", { ending: { status: "needs_input", result: "QUESTION: Which?" } });
    await add("live");
    const stop = new AbortController();
    const lines = [];
    const stdout = (text) => lines.push(text.trim().split(/ {2,}/).slice(1).join("|"));
    const done = cli(["watch"], { signal: stop.signal, stdout });
    const seen = (count) => vi.waitFor(() => expect(lines).toHaveLength(count), 20_000);
    await seen(2);
    await ledger.update("asks", () => ({ details: { readAt: 1 } }));
    await ledger.update("live", () => ({
      details: { progress: { queued: false, tools: ["grep"], latestText: null } },
    }));
    await seen(3);
    await ledger.update("live", () => ({ ending: { status: "succeeded", result: "Found." } }));
    await seen(4);
    stop.abort();
    expect((await done).code).toBe(0);
    expect(lines).toEqual([
      "asks|scout|needs_input|QUESTION: Which?",
      "live|scout|running|Look",
      "live|scout|running|[grep] Look",
      "live|scout|succeeded|Found.",
    ]);
  });

  test.each([
    ["succeeded", 0],
    ["failed", 1],
  ])("follows one run until it has %s", async (status, code) => {
    const { add, ledger, cli } = await ledgerFile();
    await add("live");
    const rows = [];
    const stdout = async (line) => {
      if (rows.push(JSON.parse(line)) > 1) return;
      await add("other", { ending: {} });
      await ledger.update("live", () => ({ ending: { status } }));
    };
    expect(await cli(["watch", "live", "--json"], { stdout })).toMatchObject({ code });
    expect(rows).toMatchObject([{ status: "running" }, { run_id: "live", status }]);
  });
});

test.each([
  "runs",
  "runs --json",
  "show r1",
  "show r1 --json",
  "show r1 --result",
  "stats",
  "export",
  "watch r1",
  "lessons",
])("%s lets no escape sequence through", async (line) => {
  const { add, ledger, cli } = await ledgerFile();
  const text = `a${ESCAPES}z`;
  const ending = { result: text, error: text, resultHash: text };
  await add("r1", { teammate: text, goal: text, conversation: text, model: text, cardId: text, ending });
  await ledger.addLesson({ teammate: text, text });
  const { code, stdout } = await cli(line.split(" "));
  expect([code, stdout]).toEqual([0, expect.stringContaining("\\u001b[2J")]);
  expect(stdout.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
});

test("ui serves the page until it is stopped", async () => {
  const { cli } = await history();
  const stop = new AbortController();
  const printed = [];
  const done = cli(["ui"], { signal: stop.signal, stdout: (text) => printed.push(text) });
  await vi.waitFor(() => expect(printed).toHaveLength(1), 30_000);
  const url = new URL(printed[0]);
  expect(await (await fetch(url)).text()).toContain("<html");
  expect(await cli(["ui", "--port", url.port])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(url.port),
  });
  stop.abort();
  expect((await done).code).toBe(0);
});

test.each(["failed", "cancelled", "interrupted", "unknown"])(
  "what a %s run wrote is labelled, and no result",
  async (status) => {
    const { add, cli, json } = await ledgerFile();
    await add("r1", { ending: { status, result: "All tests pass.", resultHash: "abc" } });
    const labelled = expect.stringMatching(/the last thing that it said, not a result:[\s|]+All tests pass/);
    const shown = await cli(["show", "r1"]);
    expect(shown.stdout).toEqual(labelled);
    expect(shown.stdout).not.toContain("Result");
    expect((await cli(["watch", "r1"])).stdout).toEqual(labelled);
    expect(await cli(["show", "r1", "--result"])).toEqual({ code: 1, stdout: "", stderr: labelled });
    for (const value of [await json("show", "r1"), JSON.parse((await cli(["export"])).stdout)])
      expect(value.result_is).toContain("not a result");
  },
);
