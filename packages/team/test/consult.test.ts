import { readConfig } from "@hermes-teammates/team";
import { expect, test } from "vitest";
import { calls, paying } from "./support/paying.js";
import { CHAT, failure, inTurn, verdict, world } from "./support/world.js";

const consult = (w, args) =>
  w.clock.run(
    w.team.commands.consult(
      { teammate: "scout", goal: "Review this", wait_seconds: 20, ...args },
      { conversation: CHAT },
    ),
  );

test("a coach gets the whole diff and no tool, and its verdict is a run in the ledger", async () => {
  const w = await world({
    teammates: { scout: { toolsets: ["terminal"], can_ask: true, review: { by: "writer" } } },
    scripts: { scout: `I have read it.\n\n\`\`\`json\n${verdict("concern", "No test.")}\n\`\`\`` },
  });
  const changes = `${"+line\n".repeat(10_000)}+last`;
  const reply = await consult(w, { changes, verdict: true });
  expect(reply).toMatchObject({ ok: true, verdict: { severity: "concern", findings: ["No test."] } });
  expect(w.host.launches).toMatchObject([
    { tools: { allow: [] }, context: expect.stringContaining(changes) },
  ]);
  expect(await w.ledger.list({})).toMatchObject([{ id: reply.run_id, kind: "coach", status: "succeeded" }]);
});

test.each([
  ["nothing", ""],
  ["a preamble alone", "Let me look at the files first."],
  ["half a verdict", '{"severity": "blocker", "findings": ["It'],
])("a coach that answers with %s is not asked again", async (_, answer) => {
  const w = await world({ scripts: { scout: inTurn(answer, verdict("none")) } });
  const reply = await consult(w, { verdict: true });
  expect(reply).toMatchObject(failure("not_finished"));
  expect(await w.call("teammate_assign", { retry_run_id: reply.run_id })).toMatchObject({ ok: false });
  expect(w.host.launches).toHaveLength(1);
});

test("a slow coach is stopped when the caller's time is up", async () => {
  const w = await world({ scripts: { slow: (child) => child.sleep(600) } });
  const began = w.clock.now();
  const reply = await consult(w, { teammate: "slow", wait_seconds: 9 });
  expect([reply.message, w.clock.now() - began]).toEqual(["It gave no answer in 9 seconds.", 9]);
  await w.clock.advance(5);
  expect(await w.ledger.get(reply.run_id)).toMatchObject({ status: "cancelled" });
});

test("a coach pays for one call, and does not start once the budget is spent", async () => {
  const w = await paying({ budget: { day: 1.5 }, scripts: { scout: calls(9), writer: calls(1) } });
  expect([await consult(w), await w.spent()]).toMatchObject([failure("not_finished"), 1]);
  expect(await consult(w, { teammate: "writer" })).toMatchObject({ ok: true, text: "Done." });
  expect(await consult(w, { teammate: "writer" })).toMatchObject(failure("over_budget"));
});

test("a coach that failed or was cut off is not tried again, and calls for nobody", async () => {
  const w = await paying({
    settings: { retry_interrupted: 2, notify: { to: "chat:1" } },
    scripts: { scout: () => ({ status: "failed", error: "No credit." }) },
  });
  await w.serve();
  await consult(w);
  w.team.commands.consult({ teammate: "slow", goal: "Review", wait_seconds: 20 }, { conversation: CHAT });
  await w.pass(2);
  w.kill();
  await w.pass(120);
  expect(await w.runs()).toMatchObject([{ status: "failed" }, { status: "interrupted" }]);
  expect([await w.inbox(), w.messages()]).toEqual([[], []]);
});

test.each([
  [{ teammate: "critic" }, { teammate: "critic", review: true, advise: false, every: 1 }],
  [
    { teammate: "critic", review: "off", advise: "off", every: "3" },
    { teammate: "critic", review: false, advise: false, every: 3 },
  ],
  [
    { teammate: "critic", review: null, advise: "both" },
    { teammate: "critic", review: true, advise: "both", every: 1 },
  ],
  [false, {}],
  ["off", {}],
  [null, {}],
])("the setting %j is read", (coach, read) => {
  const { settings, errors } = readConfig({ coach, teammates: { critic: {} } }, "/nowhere");
  expect([settings.coach, errors]).toEqual([read, []]);
});

test.each([
  "critic",
  { review: true },
  { teammate: "critic", advice: "after" },
  { teammate: "critic", advise: true },
  { teammate: "critic", every: 0 },
  { teammate: "critc" },
  { teammate: "outsider" },
])("the setting %j is reported", (coach) => {
  const teammates = { critic: {}, outsider: { agent: { command: "agent" } } };
  const { errors } = readConfig({ coach, teammates }, "/nowhere");
  expect(errors).toEqual([expect.stringMatching(/coach/)]);
});
