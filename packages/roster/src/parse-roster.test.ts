import { describe, expect, test } from "vitest";
import { definitionOf, parseRoster } from "./index.js";
import { names } from "./testing/home.js";

const one = (definition) => parseRoster({ a: definition, b: {} }).teammates.find(({ name }) => name === "a");

const everything = {
  description: "d",
  instructions: "i",
  toolsets: ["file"],
  model: "m",
  route: "r",
  reasoning_effort: "high",
  tools: { allow: ["read_*"], deny: ["read_secret"] },
  review: { check: ["npm", "test"], by: "b", max_rounds: 0, approve: true },
  limits: { seconds: 1.5, api_calls: 3, tokens: 9 },
  output_schema: { $defs: { n: { type: "number" } }, properties: { $ref: { $ref: "#/$defs/n" } } },
  lessons: true,
  can_ask: true,
  relay: "verbatim",
};

describe("the role hash", () => {
  test.each([
    ["ff12fb1179a8", {}],
    [
      "2260a413d11f",
      { description: "Checks diffs", instructions: "Cite lines.", model: "m/1", toolsets: ["web", " file "] },
    ],
    ["eb412ae8babe", { description: "Café 😀", instructions: 'a\n"b"\u007f' }],
    ["ff12fb1179a8", { model: " ".repeat(200), lessons: false, tools: null, limits: {}, relay: null }],
  ])("equals the Python plugin's %s", (hash, definition) => {
    expect(one(definition).roleHash).toBe(hash);
  });

  test("changes with every field", () => {
    const hashes = Object.entries(everything).map(([key, value]) => one({ [key]: value }).roleHash);
    expect(new Set([...hashes, one({}).roleHash]).size).toBe(hashes.length + 1);
  });

  test("covers a definition that reads back as it was written", () => {
    expect(definitionOf(one(everything))).toEqual(everything);
  });
});

test("a review gate defaults to two rounds and a person's approval", () => {
  expect(one({ review: { by: "b" } }).review).toEqual({ check: null, by: "b", maxRounds: 2, approve: false });
});

test("a gate can hold back verdicts and pass variables, and each changes the role hash", () => {
  const gate = (more) => one({ review: { by: "b", approve: true, ...more } });
  const both = { approve_up_to: "nit", pass_env: ["NPM_TOKEN"] };
  expect(gate(both).review).toMatchObject({ approveUpTo: "nit", passEnv: ["NPM_TOKEN"] });
  expect(definitionOf(gate(both)).review).toMatchObject(both);
  const gates = [{}, { approve_up_to: "none" }, { approve_up_to: "nit" }, { pass_env: ["A"] }].map(gate);
  expect(new Set(gates.map(({ roleHash }) => roleHash)).size).toBe(gates.length);
  expect(Object.keys(definitionOf(gate({ approve_up_to: null, pass_env: null })).review)).toEqual([
    "by",
    "max_rounds",
    "approve",
  ]);
});

test("numbers and flags in quotes are read", () => {
  const quoted = {
    review: { ...everything.review, max_rounds: "0", approve: "true" },
    limits: { seconds: "1.5", api_calls: " 3", tokens: "9" },
    lessons: "True",
    can_ask: "true",
  };
  expect(one({ ...everything, ...quoted })).toEqual(one(everything));
  expect(one({ review: { approve: "false" } }).review.approve).toBe(false);
});

test("long text is cut by code points, with a warning that points to role files", () => {
  const teammate = one({ description: "😀".repeat(300), instructions: "😀".repeat(4001) });
  expect(teammate.instructions).toBe("😀".repeat(4000));
  expect(teammate.warnings).toEqual([expect.stringMatching(/4001 to 4000.*role file/)]);
});

test("a tool name that looks misspelt gets a suggestion", () => {
  expect(one({ tools: { deny: ["write_fiel"] } }).warnings).toEqual([
    expect.stringContaining('"write_file"'),
  ]);
});

const circular = { properties: {} };
circular.properties.self = circular;

test.each([
  [null, "must be a map"],
  [[], "must be a map"],
  [{ toolset: ["web"] }, 'did you mean "toolsets"'],
  [{ constructor: 1 }, 'unknown key "constructor"'],
  [{ description: null }, "description must be text"],
  [{ toolsets: [] }, "must not be empty"],
  [{ toolsets: ["a b"] }, "without spaces"],
  [{ toolsets: Array(25).fill("a") }, "at most 24"],
  [{ model: "m".repeat(101) }, "at most 100"],
  [{ tools: [] }, "tools must be a map"],
  [{ tools: { allow: null } }, "tools.allow must be a list"],
  [{ tools: { denny: ["x"] } }, 'did you mean "deny"'],
  [{ tools: { deny: ["[a-z]*"] } }, "tool name or glob"],
  [{ tools: { deny: ["*a*a*a*a*"] } }, "at most 4 stars"],
  [{ tools: { deny: ["Write"] } }, "write write_file in place of Write"],
  [{ review: { check: "npm test" } }, "such as [npm, test]"],
  [{ review: { check: [] } }, "must name a program"],
  [{ review: { max_rounds: 11 } }, "from 0 to 10"],
  [{ review: { approve: "yes" } }, "true or false"],
  [{ review: { by: "a" } }, "cannot review itself"],
  [{ review: { by: "nobody" } }, "not in the roster"],
  [{ review: { approve_up_to: "blocker" } }, "must be none, nit or concern"],
  [{ review: { approve_upto: "nit" } }, 'did you mean "approve_up_to"'],
  [{ review: { pass_env: "NPM_TOKEN" } }, "such as [NPM_TOKEN]"],
  [{ review: { pass_env: ["NPM_*"] } }, "name of an environment variable"],
  [{ review: { pass_env: ["NPM_TOKEN=abc"] } }, "name of an environment variable"],
  [{ limits: { tokens: "1.000" } }, "whole number"],
  [{ limits: { seconds: "" } }, "above 0"],
  [{ "model:\u00a0x": null }, "no-break space"],
  [{ limits: { tokens: 0 } }, "above 0"],
  [{ output_schema: [] }, "JSON Schema object"],
  [{ output_schema: { anyOf: [{ $ref: "other.json" }] } }, "its own parts"],
  [{ output_schema: { title: "x".repeat(7989) } }, "at most 8000"],
  [{ output_schema: circular }, "at most 8000"],
  [{ output_schema: { maximum: Number.NaN } }, "must be JSON"],
  [{ relay: true }, '"verbatim"'],
])("only the teammate with a bad definition is refused (%#: %o)", (definition, cause) => {
  const roster = parseRoster({ a: definition, b: {} });
  expect(roster.invalid).toEqual([
    { name: "a", source: "settings", errors: [expect.stringContaining(cause)] },
  ]);
  expect(names(roster.teammates)).toEqual(["b"]);
});

test("names keep to the alphabet and to 32 characters", () => {
  const bad = ["Scout", "9x", "a\n", "", "a".repeat(33), "__proto__"];
  const roster = parseRoster(Object.fromEntries([...bad, "a".repeat(32)].map((name) => [name, {}])));
  expect(names(roster.invalid)).toEqual(bad);
});

test("a teammate falls with its reviewer", () => {
  const roster = parseRoster({ a: { review: { by: "b" } }, b: { review: { by: "c" } }, c: { model: 1 } });
  expect(names(roster.invalid)).toEqual(["a", "b", "c"]);
});

test("a JSON string gives the same roster as the map, bare or wrapped", () => {
  const map = { a: everything, b: {}, teammates: {} };
  expect(parseRoster(JSON.stringify(map))).toEqual(parseRoster(map));
  expect(parseRoster(`\`\`\`json\r${JSON.stringify(map)}\r\`\`\``)).toEqual(parseRoster(map));
  expect(parseRoster(JSON.stringify({ teammates: map }, null, "\t"))).toEqual(parseRoster(map));
});

test.each([null, undefined, "", {}])("%o is an empty roster", (value) => {
  expect(parseRoster(value)).toEqual({ teammates: [], invalid: [], errors: [] });
});

test.each([
  ["a list", [], "must be a map"],
  ["broken JSON", '{"a": {', "not valid"],
  ["a repeated key", '{"a": {}, "a": {}}', '"a" is given twice'],
  ["endless nesting", "[".repeat(20_000) + "]".repeat(20_000), "nested too deeply"],
])("%s is reported, not thrown", (_name, value, cause) => {
  expect(parseRoster(value)).toEqual({
    teammates: [],
    invalid: [],
    errors: [expect.stringContaining(cause)],
  });
});

test("a secret that is pasted into pass_env is not repeated", () => {
  const { invalid } = parseRoster({
    a: { review: { pass_env: ["KEY=s3cret"] } },
    b: { review: { pass_env: "KEY=s3cret" } },
  });
  expect([names(invalid), JSON.stringify(invalid)]).toEqual([
    ["a", "b"],
    expect.not.stringContaining("s3cret"),
  ]);
});
