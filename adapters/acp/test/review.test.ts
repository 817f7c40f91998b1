import { expect, test } from "vitest";
import { scriptedAgent } from "./support/scripted.js";
import { MERGING, scripted, teamWith } from "./support/team.js";

const EDITING = { ...MERGING, agent: { allow: ["edit"] } };
const landed = (t) => t.git("ls-tree", "-r", "--name-only", "main");

test.each([
  [
    "on a line of its own",
    (a) => a.say("First file done. Now the second.\n\n") ?? "API Error: 529 Overloaded",
  ],
  ["run on", (a) => a.say("First file done.") ?? "API Error: 529 Overloaded"],
])("a provider's error after a preamble, %s, fails the run", async (_how, prompt) => {
  const t = await scripted({ prompt });
  expect(await t.run()).toMatchObject({ status: "failed", error: expect.stringContaining("529") });
});

test("an error that the answer introduces is part of it", async () => {
  const t = await scripted({ prompt: () => "The test now prints:\n\nError: no such file" });
  expect(await t.run()).toMatchObject({ status: "succeeded" });
});

test("a turn that ends in the middle of an edit is no answer", async () => {
  const prompt = (a) =>
    a.update("tool_call", { toolCallId: "c", title: "Edit", kind: "edit", status: "in_progress" }) ??
    "Updating b.txt now.";
  const t = await scripted({ prompt }, EDITING);
  expect(await t.work()).toMatchObject({ status: "failed", error: expect.stringContaining("asked twice") });
});

test("no gate approves work that reports an edit outside its worktree", async () => {
  const t = await scripted(
    { prompt: (a) => a.tool("edit", { file_path: "/elsewhere/a.txt" }) ?? "Done." },
    EDITING,
  );
  expect((await t.cardOf(await t.work())).status).toBe("review");
});

test.each([
  [0.6, "act", "done"],
  [0.8, "escalate", "review"],
])("its decision, held to a threshold of %d, says %s", async (threshold, gate, status) => {
  const prompt = (a) =>
    a.say("Let me weigh this.\n\n") ?? '{"decision": "ship", "confidence": 0.7, "reason": "The tests pass."}';
  const decide = { choices: ["ship", "hold"], threshold };
  const t = await scripted({ prompt }, { decide, review: { approve: true } });
  const run = await t.work();
  expect(run).toMatchObject({ gate, output: { decision: "ship" } });
  expect((await t.cardOf(run)).status).toBe(status);
});

test("it may not change the team's roles", async () => {
  const prompt = (a) => a.ask({ kind: "edit", rawInput: { file_path: "roles/coder.md" } });
  const t = await scripted({ prompt }, { agent: { allow: ["edit"] } }, { settings: { roles_dir: "roles" } });
  expect(await t.run()).toMatchObject({ summary: "reject_once" });
});

test("a deletion that allow grants lands", async () => {
  const t = await scripted(
    { prompt: (a) => a.fs.rmSync("a.txt") ?? "Deleted." },
    { ...MERGING, agent: { allow: ["delete"] } },
  );
  await t.work();
  expect(landed(t)).toBe("");
});

test.each([
  ["only reads", () => '{"severity":"none","findings":[]}', "a.txt\nb.txt"],
  [
    "repairs its checkout",
    (a) => a.fs.writeFileSync("b.txt", "mended") ?? '{"severity":"none","findings":[]}',
    "a.txt",
  ],
])("after a reviewer that %s, the target holds what it should", async (_what, prompt, files) => {
  const writer = scriptedAgent({ prompt: (a) => a.fs.writeFileSync("b.txt", "broken") ?? "Wrote it." });
  const coder = {
    workspace: { merge: true },
    review: { by: "critic", approve: true },
    agent: { ...writer.agent, allow: ["edit"] },
  };
  const t = await teamWith(coder, {
    settings: { teammates: { coder, critic: { agent: scriptedAgent({ prompt }).agent } } },
  });
  await t.work();
  expect(landed(t)).toBe(files);
});
