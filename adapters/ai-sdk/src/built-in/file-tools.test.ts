import { execFileSync } from "node:child_process";
import { chmodSync, linkSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { type Call, folderWith, use } from "../testing/built-in.js";

const read = (...path: string[]): string => readFileSync(join(...path), "utf8");
const has = (text: string): unknown => expect.stringContaining(text);
const everyTool = (path: string): Call[] => [
  ["read_file", { path }],
  ["search_files", { path, pattern: "private" }],
  ["patch", { path, old_string: "private", new_string: "x" }],
  ["write_file", { path, content: "x" }],
];

test("a file is written, patched and read in parts", async () => {
  const folder = folderWith();
  const path = "src/a.js";
  expect(
    await use(folder, [
      ["write_file", { path, content: "one\ntwo\ntwo\n" }],
      ["patch", { path, old_string: "two", new_string: "$&" }],
      ["patch", { path, old_string: "two", new_string: "$&", replace_all: true, mode: "replace" }],
      ["read_file", { path: join(folder, path), offset: null, limit: 2 }],
      ["read_file", { path, offset: 3 }],
    ]),
  ).toEqual([
    "Created src/a.js.",
    has("2 times"),
    "Replaced 2 matches in src/a.js.",
    "1|one\n2|$&\n[The file has 3 lines. Read on with offset 3.]",
    "3|$&",
  ]);
  expect(readdirSync(join(folder, "src"))).toEqual(["a.js"]);
});

test("edits keep line ends, a byte-order mark, the mode and a link", async () => {
  const folder = folderWith({ dos: "\uFEFFa\r\nb\r\n", whole: "\uFEFFa\r\n", mixed: "a\r\nb\nc\r\nd\n" });
  chmodSync(join(folder, "dos"), 0o775);
  symlinkSync("dos", join(folder, "link"));
  await use(folder, [
    ["patch", { path: "link", old_string: "a\nb", new_string: "a\nx\nb" }],
    ["write_file", { path: "whole", content: "x\ny\n" }],
    ["patch", { path: "mixed", old_string: "c\nd", new_string: "x\ny" }],
  ]);
  expect(["dos", "link", "whole", "mixed"].map((name) => read(folder, name))).toEqual([
    "\uFEFFa\r\nx\r\nb\r\n",
    "\uFEFFa\r\nx\r\nb\r\n",
    "\uFEFFx\r\ny\r\n",
    "a\r\nb\nx\r\ny\n",
  ]);
  expect(statSync(join(folder, "dos")).mode & 0o777).toBe(0o775);
});

test("no path leads out of the folder", async () => {
  const top = folderWith({ "work/a": "", "work-2/b": "private" });
  const [folder, outside] = [join(top, "work"), join(top, "work-2")];
  vi.stubEnv("HOME", outside);
  onTestFinished(() => void vi.unstubAllEnvs());
  const links = { file: "../work-2/b", up: outside, dangling: "../work-2/new", via: "up/../work-2/b" };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(folder, name));
  const paths = [
    ...Object.keys(links),
    "../work-2/b",
    join(outside, "b"),
    "~/b",
    "up/b",
    "up/new/c",
    "new/../../c",
  ];
  for (const result of await use(folder, paths.flatMap(everyTool))) expect(result).toContain("leads outside");

  linkSync(join(outside, "b"), join(folder, "hard"));
  symlinkSync("loop", join(folder, "loop"));
  expect(
    await use(folder, [...everyTool("hard"), ...everyTool("loop"), ["search_files", { pattern: "private" }]]),
  ).toEqual([
    ...Array(4).fill(has("hard link")),
    ...Array(4).fill(has("loop of links")),
    expect.stringMatching(/^No matches\.\n\[Not searched.*: 1\.\]$/),
  ]);
  expect([readdirSync(outside), read(outside, "b")]).toEqual([["b"], "private"]);
});

test("git's files and the team's records are off limits, in a worktree too", async () => {
  const folder = folderWith({
    ".git": "private",
    "a/.git/config": "private",
    ".teammates/x": "private",
    ".gitignore": "private",
  });
  symlinkSync("a/.git", join(folder, "link"));
  const paths = [
    ".git",
    "a/.git/config",
    "b/.GIT/hooks/x",
    "b/.git.",
    "b/.g\u200cit",
    ".Teammates/x",
    "link/config",
  ];
  const results = await use(
    folder,
    [["search_files", { pattern: "private" }], ...paths.flatMap(everyTool)],
    {},
    { inWorktree: true },
  );
  expect(results).toEqual([".gitignore:1:private", ...Array(paths.length * 4).fill(has("off limits"))]);
});

test("the team's settings are written only in a worktree", async () => {
  const folder = folderWith({ "real.yaml": "a" });
  symlinkSync("real.yaml", join(folder, "teammates.yaml"));
  const options = { ownFiles: [join(folder, "teammates.yaml")] };
  const writes = ["teammates.yaml", "real.yaml"].map((path): Call => ["write_file", { path, content: "b" }]);
  expect(await use(folder, [...writes, ["read_file", { path: "teammates.yaml" }]], options)).toEqual([
    has("team's settings"),
    has("team's settings"),
    "1|a",
  ]);
  await use(folder, writes, options, { inWorktree: true });
  expect(read(folder, "real.yaml")).toBe("b");
});

test("what cannot be done is said, and changes nothing", async () => {
  const folder = folderWith({
    a: "a\n",
    binary: "a\0",
    latin: Uint8Array.of(97, 233),
    large: "a".repeat(10 * 2 ** 20 + 1),
  });
  execFileSync("mkfifo", [join(folder, "pipe")]);
  const edit = { path: "a", old_string: "a", new_string: "b" };
  const cases: [...Call, string][] = [
    ["read_file", {}, "path: Missing"],
    ["read_file", { path: "a", offset: 0 }, "offset: Invalid"],
    ["read_file", { path: "a", offset: 2 }, "the last line is 1"],
    ["read_file", { path: "gone" }, "There is no file"],
    ["read_file", { path: "." }, "is a folder"],
    ["read_file", { path: "pipe" }, "not a regular file"],
    ["read_file", { path: "binary" }, "is binary"],
    ["read_file", { path: "large" }, "10 MiB"],
    ["write_file", { path: "a" }, "content: Missing"],
    ["write_file", { path: "a", content: "b", append: true }, "Not supported here: append"],
    ["patch", { mode: "patch", patch: "*** Begin Patch" }, "Not supported here: mode, patch"],
    ["patch", { ...edit, old_string: "z" }, "is not in a"],
    ["patch", { ...edit, old_string: "" }, "is empty"],
    ["patch", { ...edit, path: "latin" }, "not UTF-8"],
    ["search_files", { pattern: "(" }, "Invalid regular expression"],
    ["search_files", { pattern: "[[:alpha:]]" }, "not supported"],
    ["search_files", { pattern: "a", order: "modified" }, "Not supported here: order"],
    ["search_files", { pattern: "a", path: "gone" }, "There is no"],
  ];
  const results = await use(
    folder,
    cases.map(([name, args]) => [name, args]),
  );
  expect(results).toEqual(cases.map(([, , message]) => has(message)));
  expect(read(folder, "a")).toBe("a\n");
});

test("a search finds lines, counts and names, a page at a time", async () => {
  const folder = folderWith({
    "a.py": "x\nTodo\ny\ntodo\n",
    "src/b.js": "todo\r\n",
    "node_modules/c.js": "todo",
  });
  const cases: [object, string][] = [
    [{ pattern: "todo$" }, "a.py:4:todo\nsrc/b.js:1:todo"],
    [{ pattern: "Todo", context: 1 }, "a.py-1-x\na.py:2:Todo\na.py-3-y"],
    [{ pattern: "(?i)todo", output_mode: "count", file_glob: "*.py" }, "a.py:2"],
    [{ pattern: "todo", output_mode: "files_only", path: "node_modules" }, "node_modules/c.js"],
    [{ pattern: "todo", path: "src", file_glob: "src/*.js" }, "src/b.js:1:todo"],
    [{ pattern: "*", target: "files", limit: 1 }, "a.py\n[There is more. Search on with offset 1.]"],
    [{ pattern: "*", target: "files", offset: 1 }, "src/b.js"],
  ];
  expect(
    await use(
      folder,
      cases.map(([args]) => ["search_files", args]),
    ),
  ).toEqual(cases.map(([, result]) => result));
});

test("long lines and files are cut, and leave no half of a key", async () => {
  const key = "made-up-key-5d1e7c90aa41";
  const lines = Array.from(
    { length: 100 },
    (_, index) => `${"a".repeat(1920 + index)}${key}${"b".repeat(100)}`,
  );
  const made: Call[] = [
    ["read_file", { path: "a", offset: 30 }],
    ["search_files", { pattern: "a", offset: 29 }],
  ];
  const results = await use(folderWith({ a: lines.join("\n") }), made, { secrets: [key] });
  expect(results).toEqual([has("Read on with offset"), has("Search on with offset")]);
  for (const result of results) {
    expect(result.length).toBeLessThan(50_100);
    expect(result).not.toContain("made-");
  }
});

test("a pattern that backtracks without end is given up", async () => {
  const made: Call[] = [
    ["search_files", { pattern: "^(a+)+$" }],
    ["search_files", { pattern: "!", output_mode: "count" }],
  ];
  expect(await use(folderWith({ a: `${"a".repeat(60)}!` }), made)).toEqual([has("simpler pattern"), "a:1"]);
});
