import { describe, expect, test } from "vitest";
import { definitionOf, enforcedRules, parseRoster, permits, protects, type Teammate } from "./index.js";
import { loadFiles, markdown } from "./testing/home.js";

const one = (definition: unknown): Teammate => parseRoster({ a: definition }).teammates[0] as Teammate;
const DEFAULTS = { repo: null, base: null, setup: null, copy: [], protect: [], merge: false };
const FULL = {
  repo: "~/app",
  base: "release/1.x",
  setup: ["npm", "ci"],
  copy: [".env.test"],
  protect: ["test/**"],
  merge: true,
};

describe("where a teammate works", () => {
  test("is unset unless it is written", () => {
    const teammate = one({ workspace: null, folder: null });
    expect(teammate).toEqual(one({}));
    expect([...Object.keys(teammate), ...Object.keys(definitionOf(teammate))].join()).not.toMatch(
      /workspace|folder/,
    );
  });

  test("the word worktree means all the defaults", () => {
    expect(one({ workspace: "worktree" }).workspace).toEqual(DEFAULTS);
    expect(one({ workspace: "worktree" })).toEqual(one({ workspace: { copy: null, merge: "false" } }));
  });

  test.each([{ workspace: FULL }, { folder: "../notes" }])("%j stays as written", (definition) => {
    expect(one(definition)).toMatchObject(definition);
    expect(definitionOf(one(definition))).toMatchObject(definition);
  });

  test("each setting changes the role hash, and reads back to it", () => {
    const settings = Object.entries(FULL).map(([key, value]) => ({ workspace: { [key]: value } }));
    const teammates = [{}, { workspace: "worktree" }, { folder: "a" }, ...settings].map(one);
    expect(new Set(teammates.map(({ roleHash }) => roleHash)).size).toBe(teammates.length);
    expect(teammates.map(definitionOf).map(one)).toEqual(teammates);
  });

  test.each([
    [{ workspace: "worktree", folder: "a" }, "keep one"],
    [{ workspace: true }, 'workspace must be "worktree" or a map'],
    [{ workspace: "scratch" }, 'workspace must be "worktree" or a map'],
    [{ workspace: [] }, 'workspace must be "worktree" or a map'],
    [{ workspace: { protcet: ["a"] } }, 'did you mean "protect"'],
    [{ workspace: { merge: "yes" } }, "workspace.merge must be true or false"],
    [{ workspace: { setup: "npm ci" } }, "workspace.setup must be a list"],
    [{ workspace: { repo: " " } }, "workspace.repo must not be empty"],
    [{ folder: "a\0" }, "NUL"],
    [{ workspace: { protect: "test/**" } }, "workspace.protect must be a list"],
    [{ workspace: { protect: ["*a*a*a*a*"] } }, "at most 4 stars"],
    ...["--force", "a b", "main~1", "a..b", ""].map((base) => [{ workspace: { base } }, "name of a branch"]),
    ...["!test", "src/!(a)", "{!a,b}"].map((glob) => [{ workspace: { protect: [glob] } }, "negation"]),
    ...["../a", "a/../../b", "/etc/a", "~/a", "C:/a"].flatMap((path) => [
      [{ workspace: { copy: [path] } }, "stay inside"],
      [{ workspace: { protect: [path] } }, "stay inside"],
    ]),
    ...[".", "./", "a/.GIT/config"].map((path) => [{ workspace: { copy: [path] } }, "git's own files"]),
    [{ workspace: { copy: ["..\\a"] } }, "backslash"],
  ])("%j is refused: %s", (definition, message) => {
    expect(parseRoster({ a: definition }).invalid[0]?.errors).toEqual([
      expect.stringContaining(`${message}`),
    ]);
  });
});

describe("a role file", () => {
  const load = (lines: string): ReturnType<typeof loadFiles> =>
    loadFiles({ "a.md": markdown(`name: a\n${lines}`) });

  test.each([
    ["isolation: worktree", false],
    ["isolation: worktree\nfolder: a", false],
    ["isolation: worktree\nworkspace:", false],
    ["isolation: remote\nworkspace: worktree", false],
    ["isolation: worktree\nworkspace: worktree\ntools: Read", false],
    ["isolation: worktree\nworkspace: worktree", true],
    ["isolation: worktree\nworkspace: {merge: true}\ntools: Read, Write", true],
  ])("with %j may write: %s", (lines, expected) => {
    const { tools } = load(lines).teammates[0] as Teammate;
    expect(!tools || permits(enforcedRules(tools), "write_file")).toBe(expected);
  });

  test("is told what would lift its isolation", () => {
    expect(load("isolation: worktree").teammates[0]?.warnings.join()).toContain('"workspace: worktree"');
  });

  test.each(["worksapce: worktree", "workspace: worktree\nprotect: [test]"])(
    "with %j is refused",
    (lines) => {
      expect(load(lines).invalid[0]?.errors.join()).toContain("may be a restriction");
    },
  );
});

test.each([
  ...["test", "test/", "./test/**", "./test", "test/*", "test//a/", ".", "./", "**"].map((glob) => [
    glob,
    "test/a/b.js",
    true,
  ]),
  ["test", "src/test/a.js", true],
  ["test/", "src/test/a.js", true],
  ["test/**", "test", true],
  ["test/**", "test/.hidden/a\nb", true],
  ["test/*.js", "test/\na.js", true],
  ["test/**", "./Test/a.js", true],
  ["*.lock", "a/.b/yarn.lock", true],
  ["*.{yml,yaml}", "a/b.yaml", true],
  ["app/(shop)/[id]/**", "app/(shop)/[id]/page.tsx", true],
  ["caf\u00e9", "cafe\u0301/a", true],
  ["!test", "test/a.js", true],
  ["./test", "src/test/a.js", false],
  ["test/**", "src/test/a.js", false],
  ["test", "tests/a.js", false],
  ["*.lock", "a.lock.md", false],
] as [string, string, boolean][])("%j protects %j: %s", (glob, path, expected) => {
  expect(protects(["other", glob], path)).toBe(expected);
});
