import { expect, test } from "vitest";
import { failure, world } from "./support/world.js";

test("a check gives the full row, saved unprompted, with the launch-time role hash and no error key", async () => {
  const usage = { apiCalls: 2, tokensInput: 3, tokensOutput: 4, tokensCacheRead: 5, tokensCacheWrite: 6 };
  const w = await world();
  const [start, run] = [w.clock.now(), await w.assign("slow")];
  w.settings.teammates.slow = { description: "Changed" };
  await w.clock.advance(7);
  w.host.children[0].finish({ text: "Café", resultHash: "abc", usage });
  await w.clock.advance(0);
  expect(await w.ledger.result(run.run_id)).toMatchObject({ text: "Café" });
  expect(await w.check(run)).toEqual({
    ok: true,
    run_id: run.run_id,
    teammate: "slow",
    goal: "Look",
    status: "succeeded",
    provider: "mock",
    model: "scripted",
    requested_route: null,
    requested_effort: null,
    unsupported: [],
    kanban_task: null,
    kanban_outcome: null,
    created_at: start,
    completed_at: start + 7,
    summary: "Café",
    summary_chars: 4,
    summary_clipped: false,
    role_hash: "ff12fb1179a8",
    result_hash: "abc",
    api_calls: 2,
    duration_seconds: 7,
    tokens_input: 3,
    tokens_output: 4,
    tokens_cache_read: 5,
    tokens_cache_write: 6,
    tokens_reasoning: null,
    cost_usd: null,
    relay_instruction: expect.any(String),
  });
});

test("a live run shows as queued, and then with its progress", async () => {
  async function scout(child) {
    await child.queue(5);
    child.useTool("read_file");
    child.step({ text: "Halfway", usage: { tokensInput: 90 } });
    await child.sleep(100);
  }
  const w = await world({ scripts: { scout } });
  const run = await w.assign("scout");
  expect((await w.check(run)).status).toBe("queued");
  expect((await w.roster({ status: "running" })).runs).toHaveLength(1);
  const row = await w.check(run, { wait_seconds: 6 });
  expect(row).toMatchObject({
    status: "running",
    tokens_input: 90,
    progress: { steps: 1, tools: ["read_file"], latest_text: "Halfway" },
  });
  expect(row).not.toHaveProperty("relay_instruction");
});

test.each([
  [undefined, 0],
  [-5, 0],
  [10, 10],
  [999, 60],
])("a wait of %s lasts %i seconds", async (wait_seconds, lasts) => {
  const w = await world();
  const [before, run] = [w.clock.now(), await w.assign("slow")];
  expect((await w.check(run, { wait_seconds })).status).toBe("running");
  expect(w.clock.now() - before).toBe(lasts);
});

test.each([-1, 1.5, "end", true])(
  "an offset of %j is refused before the run is looked up",
  async (offset) => {
    const w = await world();
    expect(await w.check({ run_id: "tm_none" }, { offset })).toEqual(failure("invalid_offset"));
  },
);

test.each([
  [8001, 8001],
  [16_000, 16_000],
  [262_145, 262_144],
])("a result of %i code points pages back as %i", async (size, kept) => {
  const w = await world({ scripts: { scout: "😀".repeat(size) } });
  const run = await w.run("scout");
  expect(await w.check(run)).toMatchObject({
    summary: "😀".repeat(8000),
    summary_chars: size,
    summary_clipped: true,
    full_result_chars: kept,
    relay_instruction: expect.stringContaining("offset"),
  });
  let text = "";
  for (let offset = 0; offset !== null; ) {
    const page = await w.check(run, { offset });
    expect(page).toMatchObject({ result_offset: offset, full_result_truncated: kept < size });
    text += page.result_page;
    offset = page.next_offset;
  }
  expect(text === "😀".repeat(kept)).toBe(true);
});

test("a short result pages its summary, and past the end gives nothing", async () => {
  const w = await world();
  const run = await w.run("scout");
  const page = { next_offset: null, full_result_chars: 9, full_result_truncated: false };
  expect(await w.check(run, { offset: 6 })).toMatchObject({ ...page, result_page: "it." });
  expect(await w.check(run, { offset: 99 })).toMatchObject({ ...page, result_page: "" });
});

test.each([[Number.NaN], [true], [[1]], [1e100], [-1]])(
  "usage of %j becomes null, and the result is kept",
  async (bad) => {
    const usage = { apiCalls: bad, durationSeconds: bad, tokensInput: bad };
    const w = await world({ scripts: { scout: () => ({ text: "Kept", usage }) } });
    expect(await w.check(await w.run("scout"))).toMatchObject({
      summary: "Kept",
      api_calls: null,
      duration_seconds: null,
      tokens_input: null,
    });
  },
);

test.each([[null], [""], [" \n"]])("an answer of %j is not a success", async (text) => {
  const w = await world({ scripts: { scout: () => ({ text }) } });
  expect(await w.run("scout")).toMatchObject({ ok: true, status: "failed", error: expect.any(String) });
});

test("an error is cut to 2,000", async () => {
  const w = await world({ scripts: { scout: () => ({ status: "failed", error: "e".repeat(3000) }) } });
  expect((await w.run("scout")).error).toHaveLength(2000);
});

test.each([
  ["teammate_check", (run_id) => ({ run_id })],
  ["teammate_wait", (id) => ({ run_ids: [id] })],
  ["teammate_message", (run_id) => ({ run_id, message: "Hi" })],
  ["teammate_stop", (run_id) => ({ run_id })],
  ["teammate_assign", (retry_run_id) => ({ retry_run_id })],
])("%s treats another conversation's run as unknown", async (tool, argsFor) => {
  const w = await world();
  const { run_id } = await w.assign("slow");
  const reply = await w.call(tool, argsFor(run_id), { conversation: "s2" });
  expect(reply).toEqual(failure("unknown_run"));
  expect(reply).toEqual(await w.call(tool, argsFor("tm_none")));
});

test("another process's run is left alone while it lives, and interrupted once it dies, however late", async () => {
  const w = await world();
  const [peer, id] = [w.peer(), await w.addCard()];
  const run = await peer.assign("slow", { kanban_task: id });
  expect(await w.check(run)).toMatchObject({ status: "running", note: "owned_by_other_process" });
  peer.host.kill();
  expect(await w.check(run)).toMatchObject({ status: "interrupted", kanban_outcome: "blocked" });
  w.clock.jump(30 * 86_400);
  expect((await w.check(run)).status).toBe("interrupted");
  expect(w.host.launches).toEqual([]);
});
