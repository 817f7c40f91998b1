import { describeTools } from "@hermes-teammates/team";
import fc from "fast-check";
import { expect, test } from "vitest";
import { failure, world } from "./support/world.js";

const TOOLS = describeTools();
const ASSIGN_FORMS = [
  ["teammate", "goal", "context", "follow_up", "wait_seconds"],
  ["teammate", "kanban_task", "board", "wait_seconds"],
  ["tasks", "wait_seconds"],
  ["retry_run_id", "context"],
];
const formOf = ({ properties }, required) => ({
  type: "object",
  required,
  properties: Object.fromEntries(required.map((name) => [name, properties[name]])),
});

test("there are eight tools, with short hints and their required arguments", () => {
  expect(Object.fromEntries(TOOLS.map(({ name, parameters }) => [name, parameters.required]))).toStrictEqual({
    teammates_roster: undefined,
    teammate_assign: undefined,
    teammate_check: ["run_id"],
    teammate_wait: undefined,
    teammate_message: ["run_id", "message"],
    teammate_stop: ["run_id"],
    teammate_chain: ["steps"],
    teammate_request_changes: ["kanban_task", "feedback"],
  });
  for (const { hint, parameters } of TOOLS) {
    expect(hint.length).toBeLessThanOrEqual(60);
    for (const property of Object.values(parameters.properties)) expect(property).toHaveProperty("type");
  }
  expect(TOOLS.filter(({ example }) => !example).map(({ name }) => name)).toEqual([
    "teammate_message",
    "teammate_stop",
  ]);
});

test.each(["teammate_assign", "teammate_chain", "teammate_request_changes"])(
  "%s needs a conversation",
  async (tool) => {
    expect(await (await world()).call(tool, {}, { conversation: null })).toEqual(failure("no_session"));
  },
);

test.each([
  ["unknown_tool", "teammate_fire", {}],
  ["invalid_arguments", "teammates_roster", []],
  ["invalid_arguments", "teammates_roster", "{"],
  ["invalid_arguments", "teammates_roster", JSON.parse(`${'{"a":'.repeat(50)}1${"}".repeat(50)}`)],
  ["arguments_too_large", "teammate_assign", { context: "x".repeat(1_000_001) }],
  ["arguments_too_large", "teammate_wait", { run_ids: new Array(1_000_001).fill("") }],
])("%s (case %#)", async (code, tool, args) => {
  expect(await (await world()).call(tool, args)).toEqual(failure(code));
});

test("an unexpected fault is an internal_error, and is logged", async () => {
  const w = await world();
  w.host.capabilities = () => Promise.reject(new Error("Surprise"));
  expect(await w.roster()).toEqual(failure("internal_error"));
  expect(w.logs).toEqual([expect.stringContaining("Surprise")]);
});

test("NUL and lone surrogates are replaced visibly, in both directions", async () => {
  const [odd, shown] = ["a\0b\ud800c😀", "a␀b\uFFFDc😀"];
  const scout = (child) => child.step({ text: odd }) && { status: "failed", text: odd, error: odd };
  const w = await world({ scripts: { scout } });
  const run = await w.run("scout", { goal: odd, context: odd });
  expect(w.host.launches[0]).toMatchObject({ goal: shown, context: expect.stringContaining(shown) });
  expect(await w.check(run)).toMatchObject({
    goal: shown,
    summary: shown,
    error: shown,
    progress: { latest_text: shown },
  });
  expect((await w.roster({ search: odd })).runs).toHaveLength(1);
});

test.each(TOOLS.map((tool) => [tool.name, tool]))(
  "any JSON gives %s a valid reply",
  async (name, { parameters }) => {
    const text = fc.string({ unit: fc.constantFrom("a", " ", "\0", "\ud800", "😀", "%", "'", "\n") });
    const junk = fc.oneof(
      fc.jsonValue({ maxDepth: 3 }),
      text,
      fc.constantFrom("__proto__", -0, 1e308, 2 ** 53, [], {}),
    );
    const w = await world({
      teammates: { asker: { can_ask: true } },
      scripts: { asker: "QUESTION: Which?" },
    });
    // Ids are filled in at each call, so that there is always a live run, a ready card and one in Review.
    const ids = {
      LIVE: async (caller) => (await w.assign("slow", {}, caller)).run_id,
      ENDED: async (caller) => (await w.run("scout", {}, caller)).run_id,
      ASKED: async (caller) => (await w.run("asker", {}, caller)).run_id,
      READY: () => w.addCard(),
      REVIEW: async (caller) =>
        (await w.run("scout", { kanban_task: await w.addCard() }, caller)).kanban_task,
    };
    const runId = fc.constantFrom("@LIVE", "@ENDED", "@ASKED");
    const plausible = {
      teammate: fc.constantFrom("scout", "asker"),
      kanban_task: fc.constantFrom("@READY", "@REVIEW"),
      board: fc.constant("default"),
      run_id: runId,
      run_ids: runId,
      retry_run_id: runId,
      source_run_ids: runId,
    };
    function valueFor(schema, key) {
      if (schema.type === "array") return fc.array(mostly(schema.items, key), { minLength: 1, maxLength: 2 });
      if (schema.enum) return fc.constantFrom(...schema.enum);
      if (schema.type === "string") return plausible[key] ?? text;
      if (schema.type !== "object") return schema.type === "boolean" ? fc.boolean() : fc.nat(3);
      const fields = Object.entries(schema.properties).map(([field, inner]) => [field, mostly(inner, field)]);
      return fc.record(Object.fromEntries(fields), { requiredKeys: schema.required ?? [] });
    }
    const mostly = (schema, key) =>
      fc.oneof({ weight: 6, arbitrary: valueFor(schema, key) }, { weight: 1, arbitrary: junk });

    let [calls, accepted] = [0, 0];
    // An assign's arguments exclude one another, so they are also drawn form by form.
    const forms = name === "teammate_assign" ? ASSIGN_FORMS.map((form) => formOf(parameters, form)) : [];
    const anyArguments = fc.oneof(...[parameters, ...forms].map((schema) => mostly(schema)));
    const property = fc.asyncProperty(anyArguments, async (args) => {
      const caller = { conversation: `chat-${calls++}` };
      let json = JSON.stringify(args);
      for (const [id, make] of Object.entries(ids))
        if (json.includes(`@${id}`)) json = json.replaceAll(`@${id}`, await make(caller));
      const reply = await w.call(name, JSON.parse(json), caller);
      if (reply.ok) accepted++;
      else
        expect(reply).toMatchObject(
          failure(expect.stringMatching(/^(?!internal_error|invalid_argument$)[a-z_]+$/)),
        );
      expect(JSON.parse(JSON.stringify(reply))).toEqual(reply);
      expect(JSON.stringify(reply)).not.toMatch(/"error":null|(?<!\\)\\u(0000|d[89a-f])/);
    });
    await fc.assert(property, { seed: 4, numRuns: 300 });
    expect(accepted).toBeGreaterThan(5);
    expect(w.logs).toEqual([]);
  },
);
