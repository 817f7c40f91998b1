import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { openLedger } from "@hermes-teammates/ledger";
import { tool } from "ai";
import { expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { createAiSdkHost } from "./index.js";
import { startTeam, tempFolder } from "./testing/bench.js";
import { calls, fails, type Request, says, startProvider } from "./testing/provider.js";

const FOLLOW_UP = { goal: "And now?", follow_up: true };

/** Compares serialised bodies, so that the order of keys counts too. */
function expectPrefix(earlier: Request | undefined, later: Request | undefined) {
  const messages = later?.body.messages.slice(0, earlier?.body.messages.length);
  expect(earlier).toBeDefined();
  expect(JSON.stringify({ ...later?.body, messages })).toBe(JSON.stringify(earlier?.body));
}

function expectDigest(request: Request | undefined) {
  expect(request?.body.messages.map(({ role }) => role)).toEqual(["system", "user"]);
  expect(request?.body.messages[0]?.content).toMatch(/continue-from[\s\S]*First answer/);
}

test("a follow-up continues the transcript with the same prefix, even after a restart", async () => {
  const { model, requests } = await startProvider(
    calls(["read_file", '{ "path" : "é🙂" }']),
    says("First answer."),
  );
  const first = await startTeam({ model });
  expect((await first.call("teammates_roster", {})).features).toMatchObject({ follow_up: "native" });
  await first.assign({ context: "Old notes." });
  await first.close();
  const { assign } = await startTeam({ model, folder: first.folder });
  await assign({ ...FOLLOW_UP, context: "New notes." });
  await assign(FOLLOW_UP);

  expectPrefix(requests[1], requests[2]);
  expectPrefix(requests[2], requests[3]);
  const [answer, followUp] = requests[2]?.body.messages.slice(-2) ?? [];
  expect(answer).toEqual({ role: "assistant", content: "First answer." });
  expect(followUp?.content).toMatch(/New notes\.[\s\S]*And now\?$/);
  expect(followUp?.content).not.toMatch(/First answer|Be brief/);
});

test("a transcript past the size limit gives way to the digest", async () => {
  const { model, requests } = await startProvider(says("First answer."));
  const { assign } = await startTeam({ model, limits: { transcriptChars: 2000 } });
  await assign({ context: "x".repeat(2000) });
  await assign(FOLLOW_UP);
  expectDigest(requests[1]);
});

test("a teammate that was narrowed gets the digest, and does not regain its tools", async () => {
  const { model, requests } = await startProvider(
    says("First answer."),
    calls(["write_file"]),
    says("Denied."),
  );
  let scout = {};
  const { assign, ran } = await startTeam({ model, settings: () => ({ teammates: { scout } }) });
  await assign();
  scout = { toolsets: ["read"] };
  await assign(FOLLOW_UP);
  expectDigest(requests[1]);
  expect(requests[1]?.body.tools).toMatchObject([{ function: { name: "read_file" } }]);
  expect(ran).toEqual([]);
});

test("a follow-up gets the digest if the application's tools have changed", async () => {
  const { model, requests } = await startProvider(says("First answer."));
  const first = await startTeam({ model });
  await first.assign();
  await first.close();
  await (await startTeam({ model, folder: first.folder, toolsets: {} })).assign(FOLLOW_UP);
  expectDigest(requests[1]);
});

test("a retry repeats no tool call, however large the transcript and even past a retry that never began", async () => {
  const provider = await startProvider(calls(["write_file"]), fails(401, "Expired"), says("Done."));
  const { model, requests } = provider;
  const models = vi.fn(() => provider.connect()("large"));
  const settings = { teammates: { scout: { model: "large" } } };
  const { assign, retry, ran } = await startTeam({
    model,
    models,
    settings,
    limits: { transcriptChars: 10 },
  });
  const failed = await assign();
  models.mockImplementationOnce(() => JSON.parse("{"));
  const neverBegan = await retry(failed);
  expect(neverBegan.error).toBe("launch_failed");
  expect((await retry(neverBegan)).status).toBe("succeeded");
  expectPrefix(requests[1], requests[2]);
  expect(ran).toEqual(["write_file"]);
});

test("a retry starts afresh if the provider refused a transcript that is past the limit", async () => {
  const { model, requests } = await startProvider(
    calls(["write_file"]),
    fails(400, "Too long"),
    says("Done."),
  );
  const { assign, retry } = await startTeam({ model, limits: { transcriptChars: 10 } });
  await retry(await assign());
  expect(requests[2]?.body.messages).toHaveLength(2);
  expect(requests[2]?.body.messages[0]?.content).toContain("Its last tool calls: write_file");
});

test("a stop does not wait for a tool that hangs, and the retry hears that its outcome is unknown", async () => {
  const execute = vi.fn(() => new Promise(() => {}));
  const { model, requests } = await startProvider(calls(["hang"]), says("Checked."));
  const toolsets = { all: { hang: tool({ inputSchema: z.object({}), execute }) } };
  const { assign, call, retry } = await startTeam({ model, toolsets });
  const { run_id } = await assign({ wait_seconds: 0 });
  await vi.waitUntil(() => execute.mock.calls.length > 0, 30_000);
  await call("teammate_stop", { run_id });
  await call("teammate_wait", { run_ids: [run_id] });
  expect((await retry({ run_id })).status).toBe("succeeded");
  expect(requests[1]?.body.messages.at(-2)?.content).toMatch(/^Outcome unknown/);
});

test("the correction of an answer that missed its schema goes on in the same transcript", async () => {
  const { model, requests } = await startProvider(calls(["write_file"]), says("Not JSON."), says("{}"));
  const settings = { teammates: { scout: { output_schema: { type: "object" } } } };
  expect((await (await startTeam({ model, settings })).assign()).status).toBe("succeeded");
  expectPrefix(requests[1], requests[2]);
  expect(requests[2]?.body.messages.at(-1)?.content).toContain("does not match the JSON Schema");
});

test("after a SIGKILL, a retry in a new process resumes inside the step that was under way", async () => {
  const { url, requests } = await startProvider(
    calls(["build"]),
    calls(["migrate"], ["deploy"], ["announce"]),
    calls(["announce"]),
    says("Shipped."),
  );
  const folder = tempFolder();
  const start = () => {
    const script = join(import.meta.dirname, "testing/doomed.ts");
    const args = ["--import=tsx", "--conditions=@hermes-teammates/source", script, folder, url];
    const child = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] });
    onTestFinished(() => void child.kill("SIGKILL"));
    return child;
  };
  const ledger = await openLedger(join(folder, "ledger.db"));
  onTestFinished(() => ledger.close());
  const { isAlive } = createAiSdkHost({ model: "unused" });

  const doomed = start();
  await once(doomed.stdout, "data");
  const [{ id, owner } = { id: "", owner: "" }] = await ledger.list();
  expect(await isAlive(owner)).toBe(true);
  doomed.kill("SIGKILL");
  await once(doomed, "exit");
  expect(await isAlive(owner)).toBe(false);

  expect(JSON.parse(await text(start().stdout))).toMatchObject({ summary: "Shipped.", previous_run_id: id });
  expect((await ledger.get(id))?.status).toBe("interrupted");
  expect(readFileSync(join(folder, "effects"), "utf8")).toBe("build\nmigrate\ndeploy\nannounce\n");
  expectPrefix(requests[1], requests[2]);
  expect(
    requests[2]?.body.messages.filter(({ role }) => role === "tool").map(({ content }) => content),
  ).toEqual([
    "build finished",
    "migrate finished",
    expect.stringMatching(/^Outcome unknown/),
    expect.stringMatching(/^Not run/),
  ]);
});
