import { expect, test } from "vitest";
import { definitionOf, parseRoster } from "./index.js";
import { loadFiles, markdown } from "./testing/home.js";

const decide = { choices: ["ship", "hold"], threshold: 0.8 };
const one = (definition: unknown) => parseRoster({ judge: definition }).teammates[0];

test("decide is part of the role, and absent unless it is written", () => {
  const [judge, stricter] = [one({ decide }), one({ decide: { ...decide, threshold: 0.9 } })];
  expect(judge?.decide).toEqual(decide);
  expect(judge && one(definitionOf(judge))).toEqual(judge);
  expect(judge?.roleHash).not.toBe(stricter?.roleHash);
  expect(one({})).not.toHaveProperty("decide");
});

test.each([0, 1, "0.8", ".875", "1"])("the threshold %j is read", (threshold) => {
  expect(one({ decide: { ...decide, threshold } })?.decide?.threshold).toBe(Number(threshold));
});

test.each([
  [null, "decide must be a map (choices, threshold), not null"],
  [true, "decide must be a map"],
  [["ship", "hold"], "decide must be a map"],
  [{ threshold: 0.8 }, "decide.choices is missing"],
  [{ choices: decide.choices }, "decide.threshold is missing"],
  [{ ...decide, treshold: 0.9 }, 'did you mean "threshold"?'],
  [{ ...decide, choices: [] }, "at least 2 choices"],
  [{ ...decide, choices: ["ship"] }, "at least 2 choices"],
  [{ ...decide, choices: "ship, hold" }, "a list such as [ship, hold]"],
  [{ ...decide, choices: ["ship", " "] }, "1 to 64 characters"],
  [{ ...decide, choices: ["ship", "hold", " Ship"] }, 'names "Ship" twice'],
  [{ ...decide, choices: [true, false] }, "put each in quotes"],
  [{ ...decide, choices: [1, 2] }, "put each in quotes"],
  ...[80, "80%", -0.1, 1.01, null, "", Number.NaN].map((threshold): [unknown, string] => [
    { ...decide, threshold },
    "decide.threshold must be a number from 0 to 1, such as 0.8",
  ]),
])("decide: %j makes the teammate invalid", (given, cause) => {
  const { teammates, invalid } = parseRoster({ judge: { decide: given } });
  expect(teammates).toEqual([]);
  expect(invalid[0]?.errors.join("\n")).toContain(cause);
});

test("a decider has no output schema, and is nobody's reviewer", () => {
  const { invalid } = parseRoster({
    typed: { decide, output_schema: { type: "object" } },
    judge: { decide },
    coder: { review: { by: "judge", approve: true } },
  });
  expect(invalid).toMatchObject([
    { name: "typed", errors: [expect.stringContaining("decide and output_schema")] },
    { name: "coder", errors: [expect.stringContaining("no threshold applies")] },
  ]);
});

test("a role file can decide, and its yes and no are words", () => {
  const file = markdown("name: judge\ndescription: Judges\ndecide:\n  choices: [yes, no]\n  threshold: 0.8");
  expect(loadFiles({ "judge.md": file }).teammates[0]?.decide).toEqual({ ...decide, choices: ["yes", "no"] });
});

test.each([
  "decides: {choices: [a, b], threshold: 0.8}",
  "decision: {choices: [a, b], threshold: 0.8}",
  "decide:\nchoices: [a, b]\nthreshold: 0.8",
  "decide:",
])("a role file with %j is refused, and does not run without its threshold", (slip) => {
  const roster = loadFiles({ "judge.md": markdown(`name: judge\ndescription: Judges\n${slip}`) });
  expect(roster).toMatchObject({ teammates: [], invalid: [{ name: "judge" }] });
});

test.each(["threshold: 3", "choices: [a, b]", "device: cpu"])(
  "a role file that has %j for another program still loads",
  (key) => {
    const roster = loadFiles({ "judge.md": markdown(`name: judge\ndescription: Judges\n${key}`) });
    expect(roster.teammates).toMatchObject([{ name: "judge" }]);
  },
);
