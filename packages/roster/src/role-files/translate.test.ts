import { describe, expect, test } from "vitest";
import { enforcedRules, permits } from "../index.js";
import { loadFiles, markdown } from "../testing/home.js";

const PROBES = {
  read: "read_file",
  search: "search_files",
  write: "write_file",
  patch: "patch",
  shell: "terminal",
  fetch: "web_extract",
  mcp: "mcp__my_db__drop",
  code: "execute_code",
};

/** Lines with " = " are TOML. */
const load = (lines) =>
  loadFiles(
    lines.includes(" = ") ? { "a.toml": `name = "a"\n${lines}` } : { "a.md": markdown(`name: a\n${lines}`) },
  );

function powers({ tools }) {
  return Object.keys(PROBES)
    .filter((probe) => !tools || permits(enforcedRules(tools), PROBES[probe]))
    .join(" ");
}

const EVERYTHING = Object.keys(PROBES).join(" ");

describe("a restriction that can be honoured", () => {
  test.each([
    ['tools: "*"', EVERYTHING],
    ["tools: []", ""],
    ["tools: [Read, Edit]", "read patch"],
    ["tools: Read Bash(*)", "read shell"],
    ["tools: Read, Write\ndisallowedTools: Write", "read"],
    ["disallowedTools: Write, MultiEdit, Bash", "read search fetch mcp"],
    ["disallowedTools: write_file", "read search patch shell fetch mcp"],
    ["tools: {allow: [read_file, execute_code]}", "read code"],
    ['tools: {allow: ["*_file"]}\ndisallowedTools: Write', "read"],
    ["tools: {write: false, bash: false}", "read search fetch mcp"],
    ["tools: {write: true, edit: false}", "read search write shell fetch mcp"],
    ['tools: {"*": false, read: true, grep: true}', "read search"],
    ["permission: deny", ""],
    ["permission: allow", EVERYTHING],
    ["permission: {edit: deny, webfetch: deny}", "read search shell mcp"],
    ['permission: {"*": deny, read: allow, bash: {"git *": allow}}', "read"],
    ["tools: Read\npermission: {bash: allow}", "read"],
    ['sandbox_mode = "danger-full-access"', EVERYTHING],
    ['web_search = "disabled"', "read search write patch shell mcp"],
  ])("%j leaves: %s", (lines, expected) => {
    const [teammate] = load(lines).teammates;
    expect([powers(teammate), teammate.warnings]).toEqual([expected, []]);
  });
});

describe("a restriction that cannot be honoured drops the tool, and says so", () => {
  test.each([
    ["tools: Read, Bash(git:*)", "read"],
    ["tools: Read, Bash (git status)", "read"],
    ["tools: Bash(echo (a), Write, b), Read", "read"],
    ["tools: Agent, mcp__my_db__drop", ""],
    ["tools: Read\ndisallowedTools: Teleport", "read"],
    ["disallowedTools: Bash(rm:*)", "read search write patch fetch mcp"],
    ["disallowedTools: Read(.env), Edit(docs/**)", "shell fetch mcp"],
    ["disallowedTools: mcp__my-db", "read search write patch shell fetch"],
    ["disallowedTools: [mcp__my-db__drop]", "read search write patch shell fetch"],
    ["disallowedTools: mcp__*", "read search write patch shell fetch"],
    ["permissionMode: plan", "read search fetch"],
    ["permissionMode: dontAsk\ntools: Read, Bash", "read"],
    ["permissionMode: bypassPermissions\ntools: Read", "read"],
    ['permissionMode: plan\ntools: {allow: ["*_file"]}', "read"],
    ["isolation: worktree", "read search fetch"],
    ["tools: Read, Bash\nhooks: {PreToolUse: [{matcher: Bash}]}", "read"],
    ["permission: {bash: ask}", "read search write patch fetch mcp"],
    ['permission: {bash: {"*": allow, "git push": deny}}', "read search write patch fetch mcp"],
    ['permission: {read: {"*.env": deny}}', "write patch shell fetch mcp"],
    ["permission: {external_directory: deny}", "fetch mcp"],
    ['permission: {read: allow, "*": deny}', ""],
    ['tools: {"my-db_*": false, "web*": false}', "read search write patch shell"],
    ["tools: {my_db_drop: false}", "read search write patch shell fetch"],
    ['sandbox_mode = "read-only"', "read search"],
    ['sandbox_mode = "workspace-write"', "read search"],
    ['approval_policy = "untrusted"', "read search"],
    ['[mcp_servers.my-db]\ndisabled_tools = ["drop"]', "read search write patch shell fetch"],
  ])("%j leaves: %s", (lines, expected) => {
    const [teammate] = load(lines).teammates;
    expect(powers(teammate)).toBe(expected);
    expect(teammate.warnings).not.toEqual([]);
  });

  test("a long MCP name is denied after Hermes has shortened it", () => {
    const name = `mcp__db__${"x".repeat(70)}`;
    const [{ tools }] = load(`disallowedTools: ${name}`).teammates;
    expect(permits(tools, `${name.slice(0, 55)}_0a1b2c3d`)).toBe(false);
  });
});

test.each([
  ["tools:", "must be tool names"],
  ["tools: Bash(git:*, Write", "bracket"],
  ["disallowedTools: Teleport", "cannot be denied"],
  ["tools: Write\ndisallowedTools: Wirte", '"Write"'],
  ["disallowed-tools: Write", '"disallowedTools"'],
  ["allowed-tools: Read", '"tools"'],
  ["Tools: Read", '"tools"'],
  ["toosl: Read", '"tools"'],
  ["permissions: {edit: deny}", '"permission"'],
  ["max_turns: 3", '"maxTurns"'],
  ["readonly: true", "may be a restriction"],
  ["permission: {edit: allow}\ngrep: deny", "may be a restriction"],
  ["limits:\nseconds: 5", "may be a restriction"],
  ["disable: yes", "true or false"],
  ["permissionMode: plna", "must be plan"],
  ["hooks: {PreToolUse: [{matcher: .*}]}", "any tool"],
  ["tools: {write: no}", "true or false"],
  ["tools: {wirte: false}", '"write"'],
  ["tools: {allow: [read_file], bash: false}", 'unknown key "bash"'],
  ["tools: {allow: read_file}\ndisallowedTools: Bash", "must be a list"],
  ["permission: {edit: never}", "allow, ask or deny"],
  ['sandbox_mode = "readonly"', "must be read-only"],
  ['[mcp_servers.x]\nsandbox_mode = "read-only"', "above all tables"],
  ['[[skills.config]]\nsandbox_mode = "read-only"', "above all tables"],
  ['[mcp_servers.x.headers]\nsandbox_mode = "read-only"', "above all tables"],
  ["[features]\nshell_tool = false", "may be a restriction"],
])("a restriction that cannot be understood refuses the teammate: %j", (lines, cause) => {
  expect(load(lines)).toMatchObject({
    teammates: [],
    invalid: [{ errors: [expect.stringContaining(cause)] }],
  });
});

test("a harmless unknown key is only a warning", () => {
  const [teammate] = load("color: red\nmodle: x").teammates;
  expect(teammate.warnings).toEqual([
    expect.stringContaining("color"),
    expect.stringMatching(/a.md:4: .*"model"/),
  ]);
});
