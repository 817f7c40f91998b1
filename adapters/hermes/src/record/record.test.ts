import { openLedger } from "@hermes-teammates/ledger";
import { maskOf } from "@hermes-teammates/team";
import { expect, it } from "vitest";
import { ChildRecord } from "./child-record.js";
import { freshStart, resumedStart } from "./resume.js";
import { loadTranscript, saveOpening } from "./transcript.js";

const SECRET = "correct horse battery staple";
const user = (content) => ({ role: "user", content });
const says = (content, ...ids) => ({
  role: "assistant",
  content,
  ...(ids.length > 0 && { calls: ids.map((id) => ({ id, name: "look", arguments: "{}" })) }),
});
const result = (answers, content) => ({ role: "tool", content, answers });
const request = (more) => ({ key: "child", goal: "Find it", context: "Be brief.", ...more });

async function start() {
  const ledger = await openLedger(":memory:");
  const run = { id: "tm_1", teammate: "scout", conversation: "c", goal: "Find it", owner: "o" };
  await ledger.create([run]);
  const [steps, written, faults] = [[], [], []];
  const saveAll = async (documents) => {
    if (faults.length > 0) throw faults.pop();
    written.push(...Object.keys(documents));
    await ledger.update(run.id, () => ({ documents }));
  };
  const journal = {
    add: (step) => steps.push(step),
    saveAll,
    save: (name, value) => saveAll({ [name]: value }),
  };
  await saveOpening(journal, "child", freshStart(request()).opening);
  /** As a new sidecar would. */
  const follow = (entries) => {
    const record = new ChildRecord("child", { mask: maskOf([SECRET]) }, () => {});
    record.keep(journal);
    for (const entry of entries) record.add(entry);
    return record;
  };
  return { follow, steps, written, faults, load: () => loadTranscript(ledger, run.id) };
}

const logOf = (...messages) =>
  messages.map(([place, message], index) => ({ type: "message", index, place, message }));

it("leaves no half of a secret at the shim's cut, and says how much is missing", async () => {
  const { follow, steps, load } = await start();
  const text = {
    head: `${SECRET} `.padEnd(49_987, "a") + SECRET.slice(0, 13),
    tail: SECRET.slice(14).padEnd(50_000, "b"),
    length: 50_000_000,
  };
  await follow([
    { type: "message", index: 0, place: 0, message: user(text) },
    { type: "tool_result", index: 1, result: text },
  ]).close();
  expect(steps[0].result).toMatch(/^\[secret\] a{7941}\[… 49984100 characters omitted\]b{7950}$/);
  expect((await load()).messages[0][0].content).toMatch(/^\[secret\] a+\[… \d+ characters omitted\]b+$/);
});

it("tells each step once and in order, when a replay and new steps cross", async () => {
  const { follow, steps } = await start();
  follow([2, 0, 1, 2, 3, 0].map((index) => ({ type: "note", index, text: "" })));
  expect(steps.map(({ index }) => index)).toEqual([0, 1, 2, 3]);
});

it("writes each message once, follows a compression, and outlasts a failed write", async () => {
  const { follow, written, faults, load } = await start();
  faults.push(new Error("Locked"));
  const log = logOf([0, user("Find it")], [1, says("Long")], [2, user("More")], [1, says("Summary")]);
  const record = follow(log.slice(0, 2));
  await expect.poll(() => faults).toEqual([]);
  for (const entry of log.slice(2)) record.add(entry);
  expect(await record.close()).toEqual([]);
  expect((await load()).messages[0]).toEqual([user("Find it"), says("Summary")]);
  expect(written.filter((name) => /:\d+$/.test(name))).toHaveLength(4);
});

it("gives no transcript that has a gap or lacks its end", async () => {
  const { follow, faults, load } = await start();
  await follow(logOf([0, user("Find it")], [1, null])).close();
  expect(await load()).toBeNull();

  const record = follow(logOf([0, null], [1, says("Found")]));
  await new Promise(setImmediate);
  faults.push(new Error("Disk full"));
  expect(await record.close()).toEqual([expect.stringContaining("Disk full")]);
  expect(await load()).toBeNull();

  await follow(logOf([0, null], [1, null])).close();
  expect((await load()).messages[0]).toEqual([user("Find it"), says("Found")]);
});

const resume = (messages, sameTask, more) =>
  resumedStart(request({ context: "", continues: { sameTask }, ...more }), {
    context: "Be brief.",
    folder: null,
    contextTokens: 64_000,
    messages: [messages],
  });

it("answers every call, and drops a result that has no call", () => {
  const { earlier } = resume([user("Go"), result("x", "Stray"), says("", "a", "b"), result("b", "B")], true);
  expect(earlier.map(({ role, tool_call_id, content }) => [tool_call_id ?? role, content])).toEqual([
    ["user", "Go"],
    ["assistant", ""],
    ["a", expect.stringContaining("outcome is unknown")],
    ["b", "B"],
    ["assistant", "[Stopped here.]"],
  ]);
});

it("makes room for the same task by leaving out its oldest results, and for no other", () => {
  const long = "x".repeat(40_000);
  const messages = [user("Go"), says("", "a"), result("a", long), says("", "b"), result("b", long)];
  const { earlier } = resume(messages, true);
  expect([earlier[2].content, earlier[4].content]).toEqual([expect.stringContaining("left out"), long]);
  expect(resume(messages, false)).toBeNull();
  expect(resume([user("Go"), says(long), user("On"), says(long)], true)).toBeNull();
});

it("keeps the instructions, and sends news that is too long for a goal as a message", () => {
  const context = "n".repeat(20_000);
  const { goal, opening, earlier } = resume([user("Go"), says("Done")], false, { context });
  expect([goal, opening.context, earlier[2].content]).toEqual(["Find it", "Be brief.", context]);
});
