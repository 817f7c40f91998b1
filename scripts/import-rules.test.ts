import { expect, test } from "vitest";
import { importProblems } from "./import-rules.js";

function problems(name, source) {
  const dependencies = ["text", "lane", "team", "ledger"].map((one) => `@hermes-teammates/${one}`);
  return importProblems(
    { name, folder: `/w/${name}`, dependencies, isPublished: true },
    `/w/${name}/src/a.ts`,
    source,
    ["mock-host", "cli"],
  );
}

test.each([
  ["ledger", 'import { step } from "@hermes-teammates/lane";', "is not below ledger"],
  ["lane", 'export type { Team } from "@hermes-teammates/team";', "is not below lane"],
  ["team", 'await import("@hermes-teammates/mock-host");', "is in adapters/"],
  ["mock-host", 'import "@hermes-teammates/cli";', "is not below mock-host"],
  ["relay", 'import "node:fs";', "impure"],
  ["team", 'import { x } from "../../cli/src/x.js";', "reaches out"],
  ["team", 'import x from "left-pad";', "not a declared dependency"],
  ["newcomer", "", "has no layer"],
])("%s may not have %s", (name, source, problem) => {
  expect(problems(name, source)).toEqual([expect.stringContaining(problem)]);
});

test("imports that point down pass", () => {
  const source =
    'import "node:fs";\nimport { a } from "@hermes-teammates/ledger";\nimport { b } from "./b.js";';
  expect(problems("team", source)).toEqual([]);
});
