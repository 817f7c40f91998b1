import { expect, test } from "vitest";
import { alternate, compare, countTokens, median, percentile, readOptions, table } from "./index.js";

const row = (target, baseline, ours) =>
  compare({ name: "Wait", against: "commit", unit: "ms", target, gate: false }, { baseline, ours });

test("tokens are cl100k", () => {
  expect(countTokens("tiktoken is great!")).toBe(6);
  expect(countTokens("お誕生日おめでとう")).toBe(9);
});

test("a percentile sorts by value, interpolates, and needs a sample", () => {
  expect(median([100, 9, 20, 30])).toBe(25);
  expect([0, 75, 100].map((percent) => percentile([5, 1, 3], percent))).toEqual([1, 4, 5]);
  expect(() => median([])).toThrow("0 samples");
});

test("the arms take turns to go first", async () => {
  let turn = 0;
  expect(await alternate(3, async () => ++turn)).toEqual({ baseline: [1, 4, 5], ours: [2, 3, 6] });
});

test.each([
  [{ times: 3 }, 6],
  [{ plus: 5 }, 5],
  [{ times: 3, plus: 5 }, 11],
])("%j over a baseline of 2 is reached up to %d", (target, most) => {
  expect([most, most + 0.01].map((ours) => row(target, [2], [ours]).reached)).toEqual([true, false]);
});

test("the table shows both figures, their ratio, the target and the verdict", () => {
  expect(table([row({ times: 3, plus: 5 }, [2], [1200]), row({ plus: 0 }, [0], [0])]).split("\n")).toEqual([
    "| Measure   | Against | Baseline |  Ours |    Ratio | Target   | Reached |",
    "| --------- | ------- | -------- | ----- | -------- | -------- | ------- |",
    "| Wait (ms) | commit  |        2 | 1,200 | 600.000× | ≤ 3× + 5 | NO      |",
    "| Wait (ms) | commit  |        0 |     0 |          | ≤ 0      | yes     |",
  ]);
});

test("options name benchmarks and rounds, or say what is wrong", () => {
  const read = (...args) => readOptions(args, ["a", "b"]);
  expect(read()).toEqual({ json: false, names: ["a", "b"] });
  expect(read("--json", "--only", "b", "--rounds", "3")).toEqual({ json: true, names: ["b"], rounds: 3 });
  expect(() => read("--only", "c")).toThrow("one of a, b");
  expect(() => read("--rounds", "0")).toThrow("whole number");
});
