import { expect, test } from "vitest";
import { loadFiles, markdown, names } from "../testing/home.js";

const files = (paths, more = "") =>
  Object.fromEntries(paths.map((path) => [path, markdown(`description: From ${path}\n${more}`)]));

test.each([
  [["team/rev.md"], ["rev"]],
  [
    ["other/rev.md", "team/rev.md"],
    ["other-rev", "team-rev"],
  ],
  [
    ["rev.md", "team/deep/rev.md"],
    ["rev", "team-deep-rev"],
  ],
  [
    ["agents/rev.md", "agents/team/rev.md"],
    ["rev", "team-rev"],
  ],
])("the files %j, which give no name, are called %j", (paths, expected) => {
  const roster = loadFiles(files(paths));
  expect([names(roster.teammates), roster.invalid]).toEqual([expected, []]);
});

test("copies of one file keep its short name", () => {
  const copy = markdown("description: Reviews");
  expect(names(loadFiles({ "a/rev.md": copy, "b/rev.md": copy }).teammates)).toEqual(["rev"]);
});

test("a name that two files give themselves is still a clash", () => {
  expect(names(loadFiles(files(["a/rev.md", "b/rev.md"], "name: rev")).invalid)).toEqual(["rev"]);
});

test("a broken file does not leave its short name to a namesake", () => {
  const roster = loadFiles({ ...files(["a/rev.md"]), ...files(["b/rev.md"], "tools: [Read") });
  expect([names(roster.teammates), names(roster.invalid)]).toEqual([["a-rev"], ["b-rev"]]);
});
