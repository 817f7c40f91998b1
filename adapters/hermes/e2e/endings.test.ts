import { createHash } from "node:crypto";
import { expect, it } from "vitest";
import { call, gate, onGoal, startTeam, USAGE } from "./support/index.js";

const SCHEMA = { type: "object", properties: { ok: { type: "boolean" } }, required: ["ok"] };
const REPORT = Array.from({ length: 40 }, (_, n) => `Finding ${n}: module ${n * 7} leaks a handle.`).join(
  "\n",
);

const assign = (chat, teammate, goal) => chat.call("teammate_assign", { teammate, goal, wait_seconds: 240 });

it("counts only an answer that the model finished, and keeps Hermes' words out of it", async () => {
  const { home, chat } = await startTeam({
    scout: {},
    typed: { output_schema: SCHEMA },
    thrifty: { limits: { api_calls: 2 } },
  });
  const path = home.write("../work/notes.txt", "Old notes\n");

  onGoal(home, "Empty", () => "");
  onGoal(home, "Thinks", () => ({ text: "", reasoning: "The answer could be 4, or perhaps 5." }));
  onGoal(home, "Starved", () => ({ text: "The cause is", finish: "insufficient_system_resource" }));
  onGoal(home, "Filtered", () => ({ text: "", finish: "content_filter" }));
  const tasks = ["Empty", "Thinks", "Starved", "Filtered"].map((goal) => ({ teammate: "scout", goal }));
  const { done: runs } = await chat.call("teammate_assign", { tasks, wait_seconds: 240 });
  expect(runs.map(({ status, summary }) => [status, summary ?? null])).toEqual([
    ["failed", null],
    ["failed", null],
    ["failed", "The cause is"],
    ["failed", null],
  ]);
  expect(runs[0].error).toContain("without any text");
  expect(runs[2].error).toContain("insufficient_system_resource");

  onGoal(home, "Bad edit", async function* () {
    yield call("patch", { path, old_string: "Not there at all", new_string: "New" });
    return '{"ok":true}';
  });
  const edited = await assign(chat, "typed", "Bad edit");
  expect(await chat.call("teammate_check", { run_id: edited.run_id })).toMatchObject({
    status: "succeeded",
    summary: '{"ok":true}',
    result_hash: createHash("sha256").update('{"ok":true}').digest("hex"),
    warnings: [expect.stringMatching(/file.mutation/i)],
  });

  let part = 0;
  onGoal(home, "", () => (++part < 3 ? { text: `Part ${part} of it, `, finish: "length" } : "and the end."));
  const continued = await assign(chat, "scout", "Long");
  expect(continued).toMatchObject({
    status: "succeeded",
    api_calls: 3,
    tokens_output: 3 * USAGE.completion_tokens,
  });
  expect(continued.summary).toMatch(/^Part 1 of it,\s+Part 2 of it,\s+and the end\.$/);
  part = -1;
  expect(await assign(chat, "thrifty", "Long")).toMatchObject({
    status: "failed",
    error: expect.stringContaining("limits.api_calls"),
  });

  onGoal(home, "Report", ({ results }) =>
    results.length === 0 ? { text: REPORT, calls: [call("read_file", { path })] } : "See my report above.",
  );
  expect((await assign(chat, "scout", "Report")).summary).toContain(REPORT);

  const last = gate();
  onGoal(home, "Rewrite", async function* () {
    yield call("read_file", { path });
    yield call("write_file", { path, content: "New notes\n" });
    await last.pass();
    return "Rewritten.";
  });
  const rewritten = await chat.turn(async function* () {
    yield call("read_file", { path });
    const { run_id } = yield call("teammate_assign", { teammate: "scout", goal: "Rewrite" });
    await last.reached;
    yield call("teammate_message", { run_id, message: "Keep it [short]" });
    last.open();
    return yield call("teammate_check", { run_id, wait_seconds: 60 });
  });
  expect(rewritten).toMatchObject({
    status: "succeeded",
    summary: "Rewritten.",
    undelivered_steers: ["Keep it [short]"],
    warnings: [expect.stringContaining(path)],
  });
});

it("fails a child at Hermes' step cap, whatever delegation.max_iterations says, and keeps its summary", async () => {
  const { home, chat } = await startTeam(
    { scout: { toolsets: ["todo"] } },
    { delegation: { max_iterations: 3 }, model: { context_length: 1_000_000 } },
  );
  let steps = 0;
  onGoal(home, "", () =>
    ++steps <= 250
      ? call("todo_list", { todos: [{ id: "1", content: `Step ${steps}`, status: "pending" }] })
      : "I got halfway.",
  );
  expect(await assign(chat, "scout", "Go on for ever")).toMatchObject({
    status: "failed",
    summary: "I got halfway.",
    error: expect.stringContaining("limit of 250 steps"),
    api_calls: 251,
  });
  expect(JSON.stringify(await chat.call("teammates_roster", { teammate: "scout" }))).toMatch(
    /"max_iterations":250.*ignores delegation.max_iterations/,
  );
});
