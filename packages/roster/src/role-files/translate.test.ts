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

/** OpenCode 2's rules, each given as "action resource effect". */
function listed(...rules) {
  const parts = rules.map((rule) => rule.split(" "));
  return `permissions: ${JSON.stringify(parts.map(([action, resource, effect]) => ({ action, resource, effect })))}`;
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
    ["tools: MultiEdit, LS, PowerShell, read_file", "read search patch shell"],
    ["tools: mcp__my-db__drop", "mcp"],
    ["tools: mcp__my-db", "mcp"],
    ["tools: mcp__my_db__*, mcp__other", "mcp"],
    ["tools: mcp__my, mcp__my_db__dro", ""],
    ["tools: MultiEdit\ndisallowedTools: Edit", ""],
    [listed("edit * deny"), "read search shell fetch mcp"],
    [listed("shell * deny", "subagent * deny", "execute * deny"), "read search write patch fetch mcp"],
    [listed("* * deny", "read * allow", "shell * allow", "my_db_* * allow"), "read shell mcp"],
    [listed("edit * deny", "edit * allow"), EVERYTHING],
    ["disabled: false", EVERYTHING],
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
    ["tools: Agent, mcp__*, execute_code, mcp__my_db__drop(x)", ""],
    ["disallowedTools: Write, Monitor, LSP, EnterWorktree", "read search patch shell fetch mcp"],
    ["disallowedTools: Bash, CronCreate, ToolSearch, SomethingNew", "read search write patch fetch mcp"],
    [listed("shell * ask", "shell ls allow"), "read search write patch fetch mcp"],
    [listed("read * allow", "read *.env deny"), "write patch shell fetch mcp"],
    [listed("* * deny", "read * allow", "* *.env deny"), ""],
    [listed("read * allow", "* * deny", "read src/* allow"), ""],
    [listed("my_db_* * deny"), "read search write patch shell fetch"],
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
  [listed("edit * never"), "rule 1 must have"],
  ["permissions: [{action: edit, effect: deny}]", "rule 1 must have"],
  [listed("shel * deny"), '"shell"'],
  ["disabled: maybe", "true or false"],
  ["disallowedTools: RunCommand", "cannot be denied"],
  ["disallowedTools: MutliEdit", '"MultiEdit"'],
  ["tools: {deny: [MultiEdit]}", "write patch in place of MultiEdit"],
  ['openai_base_url = "http://localhost:11434/v1"', "may choose a provider"],
  ['profile = "local"', "may choose a provider"],
  ["rotue: local", '"route"'],
  ['route = "a"\nmodel_provider = "b"', "disagree"],
  ['[model_providers.x]\nmodel_provider = "x"', "above all tables"],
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

test("each allowed name with one counterpart is mapped, and gives nothing more", () => {
  const [{ tools, warnings }] = load(
    "tools: Read, MultiEdit, Skill, TodoWrite, mcp__github__get_issue",
  ).teammates;
  const given = ["read_file", "patch", "skills_list", "skill_view", "todo_list", "mcp__github__get_issue"];
  const withheld = ["write_file", "skill_manage", "mcp__github__get_issues"];
  expect([...given, ...withheld].filter((tool) => permits(tools, tool))).toEqual(given);
  expect(warnings).toEqual([]);
});

test("a long MCP name is allowed as Hermes shortens it, without its neighbours", () => {
  const name = `mcp__db__${"x".repeat(70)}`;
  const [{ tools }] = load(`tools: ${name}`).teammates;
  expect(tools.allow).toEqual([`${name.slice(0, 55)}_8e083642`]);
});

test("denying Claude Code's resource reader denies each server's", () => {
  const [{ tools }] = load("tools: mcp__db\ndisallowedTools: ReadMcpResourceTool").teammates;
  expect(["query", "read_resource"].map((tool) => permits(tools, `mcp__db__${tool}`))).toEqual([true, false]);
});
