import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { run } from "../testing/run.js";

function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), "check-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

const role = (frontMatter) => `---\n${frontMatter}\n---\nHi 😀\n`;

test("a role file is shown with its effective tools", async () => {
  const file = join(folderWith({ "r.md": role("tools: Read, Grep, Write\ndisallowedTools: Write") }), "r.md");
  expect(await run(["check", file])).toEqual({
    code: 0,
    stdout: `r  (${file})\n  instructions: 4 characters\n  tools: read_file, search_files\n\n1 valid, 0 invalid\n`,
    stderr: "",
  });
});

test("a folder is reported as JSON, and an invalid teammate gives exit code 1", async () => {
  const folder = folderWith({
    "a.md": role("tools: Read"),
    "b.md": role("name: b\ntols: Read"),
    "c.md": "Notes",
  });
  const { code, stdout } = await run(["check", folder, "--json"]);
  expect(code).toBe(1);
  expect(JSON.parse(stdout)).toEqual({
    teammates: [
      {
        name: "a",
        source: join(folder, "a.md"),
        instruction_chars: 4,
        toolsets: null,
        tools: { allow: ["read_file"], deny: ["execute_code"] },
        warnings: [],
      },
    ],
    invalid: [
      { name: "b", source: join(folder, "b.md"), errors: [expect.stringMatching(/b.md:3: .*"tools"/)] },
    ],
    errors: [],
    skipped: [expect.stringContaining("c.md")],
  });
});

test.each([
  [{}, "all of the parent's\n\n"],
  [{ tools: { allow: [] } }, "none\n\n"],
  [{ tools: { deny: ["*"] } }, "none\n\n"],
  [{ tools: { allow: ["web_*"] } }, "web_*, except execute_code\n\n"],
  [
    { tools: { deny: ["patch"] } },
    "all of the parent's, except patch, execute_code\n  warning: terminal can get",
  ],
  [{ tools: { allow: ["execute_code"] } }, "execute_code\n  warning: execute_code can get round any deny"],
])("without a path the host's roster is checked: %j", async (a, tools) => {
  const { stdout } = await run(["check"], { roster: () => ({ home: ".", teammates: { a } }) });
  expect(stdout).toContain(`  tools: ${tools}`);
});

test("a path is checked alone, with the host's model aliases", async () => {
  const roster = () => ({ home: ".", teammates: { other: {} }, modelAliases: { opus: "m" } });
  const { stdout } = await run(["check", "--json", folderWith({ "a.md": role("model: opus") })], { roster });
  expect(JSON.parse(stdout).teammates).toMatchObject([{ name: "a", warnings: [] }]);
});

test.each([
  ["team.yaml", "team.yaml:2: "],
  ["gone.yaml", "does not exist"],
  ["notes.md", "defines no teammate"],
])("%s does not pass for a good roster", async (name, cause) => {
  const folder = folderWith({ "team.yaml": "teammates:\n\ta: {}", "notes.md": "Notes" });
  expect(await run(["check", join(folder, name)])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining(cause),
  });
});

test("with neither a path nor a host, it asks for a path", async () => {
  expect(await run(["check"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("name a roster file"),
  });
});

test("control characters from a file never reach the terminal", async () => {
  const name = "\u001b[2J\u009b\u202e\r\nforged";
  const file = join(folderWith({ "t.json": JSON.stringify({ teammates: { [name]: {} } }) }), "t.json");
  const [text, json] = [await run(["check", file]), await run(["check", file, "--json"])];
  expect(text.stdout).toContain("\\u001b[2J\\u009b\\u202e\\u000d\\u000aforged");
  expect((text.stdout + json.stdout).replaceAll("\n", "")).not.toMatch(/\p{C}/u);
  expect(JSON.parse(json.stdout).invalid[0].name).toBe(name);
});

test("with a host, the tools are those that it gives, and a teammate that it would refuse gives 1", async () => {
  const folder = folderWith({ "a.md": role("tools: Read, Bash"), "b.md": role("toolsets: [fiels]") });
  const host = async () => ({
    capabilities: async () => ({ toolRules: true }),
    inspect: async ({ toolsets }) => ({
      problems: toolsets ? ["There is no toolset fiels."] : [],
      warnings: ["terminal is off."],
      tools: ["read_file"],
      model: "small",
    }),
  });
  const { code, stdout } = await run(["check", folder], { host });
  expect(code).toBe(1);
  expect(stdout).toMatch(
    /tools: read_file\n {2}model: small\n {2}warning: terminal is off.\n\nb .* INVALID\n {2}error: There is no toolset fiels.\n\n1 valid, 1 invalid/,
  );
  expect(JSON.parse((await run(["check", folder, "--json"], { host })).stdout)).toMatchObject({
    teammates: [
      {
        tools: { allow: expect.arrayContaining(["terminal"]) },
        on_this_host: { can_launch: true, tools: ["read_file"] },
      },
      { on_this_host: { can_launch: false } },
    ],
    invalid: [{ name: "b" }],
  });
});
