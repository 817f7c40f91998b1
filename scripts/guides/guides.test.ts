import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { matches } from "./compare.js";
import { stepsOf } from "./steps.js";

import { follow, GUIDES } from "./testing/follow.js";

describe.each(readdirSync(GUIDES).filter((name) => name.endsWith(".md")))("%s", (guide) => {
  const all = stepsOf(readFileSync(join(GUIDES, guide), "utf8"));
  const steps = all.filter(({ kind }) => kind !== "not run");
  for (const { command, why } of all.filter(({ kind }) => kind === "not run")) {
    process.stderr.write(`NOT RUN in ${guide} (${why}): ${command}\n`);
    test.skip(`NOT RUN (${why}): ${command}`);
  }
  if (guide === "several-machines.md")
    process.stderr.write(`NOT RUN here: ${guide} needs PostgreSQL. \`pnpm test:postgres\` runs it.\n`);
  else if (steps.length > 0) test("its commands print what it shows", () => follow(guide, steps));
});

test("output that differs in more than ids and times is noticed", () => {
  const [a, b, c] = ["a", "b", "c"].map((digit) => `tm_${digit.repeat(12)}`);
  const ids = new Map();
  expect(matches(`…\n${a} took 2s`, `Starting\n${b} took 11s`, ids)).toBe(true);
  expect(matches(`${a} took 2s`, `${c} took 2s`, ids)).toBe(false);
  expect(matches(`${a} took 2s`, `${b} failed`, ids)).toBe(false);
  expect(matches(`${a} took 2s`, `${b} took 2s\nWarning`, ids)).toBe(false);
});
