import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { inspect } from "node:util";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { systemClock } from "@hermes-teammates/team";
import { tool, wrapLanguageModel } from "ai";
import { afterEach, expect, test, vi } from "vitest";
import { z } from "zod";
import { type AiTeamOptions, createAiSdkHost } from "./index.js";
import { startTeam } from "./testing/bench.js";
import {
  calls,
  fails,
  KEY,
  type Move,
  says,
  send,
  startProvider,
  streams,
  toolCalls,
} from "./testing/provider.js";

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

const SILENCE = 299;
const BACKOFFS = [2, 4, 8, 16, 7];

/** On a clock that skips the waits between tries, and lets the test end a silence. */
async function faulty(moves: Move[], options: Partial<AiTeamOptions> = {}) {
  const provider = await startProvider(...moves);
  const waits: number[] = [];
  const silence = { end: () => {} };
  const after = (seconds: number, callback: () => void) => {
    if (seconds === SILENCE) silence.end = callback;
    if (!BACKOFFS.includes(seconds)) return systemClock.after(seconds, callback);
    waits.push(seconds);
    return systemClock.after(0, callback);
  };
  const clock = { now: systemClock.now, after };
  const team = await startTeam({
    model: provider.model,
    clock,
    limits: { silenceSeconds: SILENCE },
    ...options,
  });
  return { ...team, requests: provider.requests, waits, silence };
}

test("a rate limit is waited out for as long as the provider asks", async () => {
  const { assign, waits, logs } = await faulty([
    fails(429, "Slow down", { "retry-after": "7" }),
    says("Done."),
  ]);
  expect(await assign()).toMatchObject({ status: "succeeded", summary: "Done." });
  expect(waits).toEqual([7]);
  expect(logs).toEqual([expect.stringContaining("HTTP 429: Slow down")]);
});

test("a rate limit of an hour fails at once, and says so", async () => {
  const { assign, requests } = await faulty([fails(429, "Quota", { "retry-after": "3600" })]);
  expect(await assign()).toMatchObject({
    status: "failed",
    error: expect.stringMatching(/Quota.*3600 seconds/),
  });
  expect(requests).toHaveLength(1);
});

test("server errors are tried five times, further and further apart", async () => {
  const { assign, waits } = await faulty([fails(500, "Oops"), fails(503, "Overloaded")]);
  expect(await assign()).toMatchObject({
    status: "failed",
    error: "The model call failed 5 times: HTTP 503: Overloaded",
  });
  expect(waits).toEqual([2, 4, 8, 16]);
});

const QUOTA = "You exceeded your current quota, please check your plan and billing details.";

test.each([
  { error: { message: QUOTA, type: "insufficient_quota", code: "insufficient_quota" } },
  { error: { message: "No.", code: "insufficient_quota" } },
  { error: { message: "Your account is suspended", type: "exceeded_current_quota_error" } },
  { error: { message: "Insufficient balance or no resource package. Please recharge.", code: "1113" } },
  { error: "Your team has either used all available credits or reached its monthly spending limit." },
  [{ error: { message: `${QUOTA} Please retry in 9s.`, details: [{ quotaId: "GenerateRequestsPerDay" }] } }],
])("a 429 that no wait can mend fails at once: %j", async (body) => {
  const { assign, requests } = await faulty([fails(429, body)]);
  expect([(await assign()).status, requests.length]).toEqual(["failed", 1]);
});

test("a spent quota fails at once inside a stream too", async () => {
  const { assign, requests } = await faulty([
    streams([{ error: { message: "No.", code: "insufficient_quota" } }]),
  ]);
  expect([(await assign()).status, requests.length]).toEqual(["failed", 1]);
});

test.each([
  [[{ error: { message: `${QUOTA} Please retry in 9s.`, details: [{ quotaId: "InputTokensPerMinute" }] } }]],
  ["Too many tokens, please wait before trying again."],
  [
    "This request would exceed the rate limit of 30000 input tokens per minute. Reduce the length of the prompt.",
  ],
])("a 429 that passes is waited out: %j", async (body) => {
  const { assign } = await faulty([fails(429, body), says("Done.")]);
  expect((await assign()).status).toBe("succeeded");
});

test("an error in a shape of the provider's own is quoted", async () => {
  const { assign } = await faulty([fails(404, { detail: "No such model" })]);
  expect((await assign()).error).toMatch(/HTTP 404.*No such model/);
});

test("a refused key is not tried again", async () => {
  const { assign, requests } = await faulty([fails(401, "Who are you?")]);
  expect((await assign()).error).toBe("The model call failed: HTTP 401: Who are you?");
  expect(requests).toHaveLength(1);
});

const half = { choices: [{ delta: { content: "Half an ans", ...toolCalls(["write_file"]) } }] };
const drops: Record<string, Move> = {
  "cut before any reply": (response) => response.destroy(),
  "cut part-way": (response) => send(response, half, () => response.destroy()),
  "closed without a finish": (response) => send(response, half, () => response.end()),
  "closed after a count of its tokens so far": streams([{ ...half, usage: { prompt_tokens: 3 } }], ""),
  "closed after an empty reason": streams([{ choices: [{ ...half.choices[0], finish_reason: "" }] }], ""),
  "closed empty": (response) => response.writeHead(200, { "content-type": "text/event-stream" }).end(),
  "that turns to garbage": (response) => send(response, half, () => response.end("data: {nope\n\n")),
  "that ends in an error": (response) => send(response, { error: { message: "Busy" } }, () => response.end()),
  "with a nameless tool call": (response) =>
    send(response, { choices: [{ delta: { tool_calls: [{ index: 0, function: {} }] } }] }, () =>
      response.end(),
    ),
};

test.each(Object.entries(drops))(
  "a stream %s is tried again, and nothing in it counts",
  async (_name, drop) => {
    const { assign, ran, requests } = await faulty([drop, says("Whole.")]);
    expect(await assign()).toMatchObject({ status: "succeeded", summary: "Whole." });
    expect(ran).toEqual([]);
    expect(requests[1]?.body).toEqual(requests[0]?.body);
  },
);

test("a provider that falls silent is tried again", async () => {
  const team = await faulty([() => team.silence.end(), says("Awake.")]);
  expect(await team.assign()).toMatchObject({ status: "succeeded", summary: "Awake." });
  expect(team.logs[0]).toContain(`sent nothing for ${SILENCE} seconds`);
});

test("a stop ends the wait for a rate limit", async () => {
  const { assign, call, logs } = await faulty([fails(429, "Slow down", { "retry-after": "100" })]);
  const { run_id } = await assign({ wait_seconds: 0 });
  await vi.waitUntil(() => logs.length > 0, 30_000);
  await call("teammate_stop", { run_id });
  expect(await call("teammate_wait", { run_ids: [run_id] })).toMatchObject({
    done: [{ status: "cancelled" }],
  });
});

test.each([
  ["broken JSON", "read_file", '{"path": ', /JSON parsing failed/],
  ["a wrong type", "read_file", '{"path": 7}', /Invalid input for tool read_file/],
  ["an unknown tool", "shred", "{}", /unavailable tool 'shred'.*read_file, write_file/],
  ["a name that every object has", "constructor", "{}", /unavailable tool 'constructor'/],
])("a call with %s is explained to the model, and its neighbour runs", async (_name, name, args, said) => {
  const { assign, ran, requests } = await faulty([calls([name, args], ["write_file"]), says("Fixed.")]);
  expect((await assign()).status).toBe("succeeded");
  expect(ran).toEqual(["write_file"]);
  expect(requests[1]?.body.messages.at(-2)?.content).toMatch(said);
});

test("a model that only ever makes malformed calls fails", async () => {
  const { assign } = await faulty([calls(["shred"])]);
  expect((await assign()).error).toMatch(/no valid tool call in 5 steps.*shred/);
});

test("a reply cut at the output limit fails, and keeps its text", async () => {
  const { assign } = await faulty([says("The start of", "length")]);
  expect(await assign()).toMatchObject({
    status: "failed",
    summary: "The start of",
    error: expect.stringContaining("output limit"),
  });
});

async function expectNoTrace(secret: string, team: Awaited<ReturnType<typeof faulty>>) {
  const printed = (["error", "warn", "info", "log"] as const).map((level) => vi.spyOn(console, level));
  const reply = await team.call("teammate_chain", {
    steps: [{ title: "Look", teammate: "scout" }],
    advance: true,
    wait_seconds: 50,
  });
  const files = readdirSync(team.folder);
  const holding = (text: string) =>
    files.filter((file) => readFileSync(join(team.folder, file)).includes(text));
  expect(holding("[secret]")).toContain("ledger.db-wal");
  expect(holding(secret)).toEqual([]);
  expect(inspect([reply, team.logs, printed.map((spy) => spy.mock.calls)], { depth: null })).not.toContain(
    secret,
  );
}

test("a key that the provider echoes reaches neither ledger, board, reply nor log", async () => {
  const inStream: Move = (response) => send(response, { error: { message: KEY } }, () => response.end());
  const garbage: Move = (response) => send(response, half, () => response.end(`data: {${KEY}\n\n`));
  const team = await faulty([fails(500, `Bad ${KEY}`), inStream, garbage, fails(401, `Wrong key: ${KEY}`)]);
  await expectNoTrace(KEY, team);
  expect(team.logs.filter((line) => line.includes("[secret]"))).toHaveLength(3);
});

test("a wrapped model hides its key, which is masked when it is given", async () => {
  const provider = await startProvider(fails(401, `Wrong key: ${KEY}`));
  const model = wrapLanguageModel({ model: provider.model, middleware: { specificationVersion: "v3" } });
  await expectNoTrace(KEY, await faulty([], { model, secrets: [KEY, undefined] }));
});

test("an unknown key is masked in an error if it looks like one", async () => {
  const key = "sk-upstream0123456789";
  await expectNoTrace(key, await faulty([fails(401, `The proxy's key ${key} has expired`)]));
});

test("a key that a tool reads from the environment stays out of the transcript", async () => {
  const key = "made-up-value-81c7d0";
  vi.stubEnv("OTHER_API_KEY", key);
  const settings = tool({ inputSchema: z.object({}), execute: () => ({ lines: [`key=${key}`] }) });
  await expectNoTrace(
    key,
    await faulty([calls(["settings"]), says("Done.")], { toolsets: { all: { settings } } }),
  );
});

test("the host names the keys of every route, and the private variables, before any launch", async () => {
  const { model } = await startProvider();
  const other = createOpenAICompatible({
    name: "b",
    baseURL: "unused",
    headers: { "x-api-key": "other-key-9d3f1a77" },
  });
  const privateVariables = { LOGIN: "me" };
  const host = createAiSdkHost({
    model,
    routes: { b: { model: other("m") } },
    secrets: ["given"],
    privateVariables,
  });
  expect(await host.secrets?.()).toEqual({
    values: ["given", KEY, "other-key-9d3f1a77"],
    variables: privateVariables,
  });
});
