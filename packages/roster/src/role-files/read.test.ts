import { describe, expect, test } from "vitest";
import { loadFiles, markdown } from "../testing/home.js";

const read = (text, file = "role.md", sources = {}) => loadFiles({ [file]: text }, sources).teammates[0];

const REVIEWER = markdown(
  "name: reviewer\ndescription: Reviews\ntools: Read, Grep, Glob\nmodel: inherit\neffort: high\nmaxTurns: 7",
  "Cite lines.\n\n---\n\nBe brief.",
);

test("a Claude Code file becomes a teammate", () => {
  expect(read(REVIEWER)).toMatchObject({
    name: "reviewer",
    description: "Reviews",
    instructions: "Cite lines.\n\n---\n\nBe brief.",
    tools: { allow: ["read_file", "search_files"], deny: [] },
    toolsets: null,
    model: null,
    reasoningEffort: "high",
    limits: { apiCalls: 7 },
    warnings: [],
  });
});

test("an OpenCode file is named after its file", () => {
  const text = markdown("description: Plans\nmode: subagent\nsteps: 4\ntools:\n  bash: false");
  expect(read(text, "planner.md")).toMatchObject({ name: "planner", limits: { apiCalls: 4 }, warnings: [] });
});

test("a Codex file becomes a teammate", () => {
  const text = `name = "x"\nmodel = "m-1"\nmodel_reasoning_effort = "low"\ndeveloper_instructions = """\nMap it.\n"""`;
  expect(read(text, "a.toml")).toMatchObject({
    name: "x",
    model: "m-1",
    reasoningEffort: "low",
    instructions: "Map it.",
    tools: null,
  });
});

test("a Codex provider is a route that the host must honour", () => {
  const text = 'name = "x"\nmodel_provider = "ollama"';
  expect(read(text, "a.toml")).toMatchObject({ route: "ollama", requiresRoute: true, warnings: [] });
  expect(read(`\`\`\`toml\n${text}\n\`\`\``, "a.toml").route).toBe("ollama");
  expect(read(markdown("name: x\nroute: ollama"))).not.toHaveProperty("requiresRoute");
});

test.each(["disabled: true", 'disabled: "true"', "disable: true"])("a file with %s is skipped", (line) => {
  expect(loadFiles({ "a.md": markdown(`description: Off\n${line}`) })).toMatchObject({
    teammates: [],
    invalid: [],
    skipped: [expect.stringContaining("disabled")],
  });
});

test("our own fields work in front matter, and the lowest limit holds", () => {
  const text = markdown("toolsets: [file]\ncan_ask: true\nlimits: {api_calls: 3, seconds: 9}\nmaxTurns: 5");
  expect(read(text)).toMatchObject({ toolsets: ["file"], canAsk: true, limits: { apiCalls: 3, seconds: 9 } });
});

test.each([
  ["a byte-order mark", `\uFEFF${REVIEWER}`],
  ["CRLF", REVIEWER.replaceAll("\n", "\r\n")],
  ["CR", REVIEWER.replaceAll("\n", "\r")],
  ["a Markdown fence", `\`\`\`markdown\n${REVIEWER}\`\`\`\n`],
  ["a number in quotes", REVIEWER.replace("7", '"7"')],
  ["a second name for a tool that it has", REVIEWER.replace("Read", "LS, Read")],
  ["trailing spaces", REVIEWER.replaceAll("\n", "  \n")],
  ["blank lines at the top", `\n\n${REVIEWER}`],
])("%s changes nothing", (_name, text) => {
  expect(read(text).roleHash).toBe(read(REVIEWER).roleHash);
});

test("an unquoted colon in the description and a bare star are accepted", () => {
  expect(read(markdown("description: Use on: 'x', \"y\" #1\ntools: *"))).toMatchObject({
    description: "Use on: 'x', \"y\" #1",
    tools: null,
  });
});

test("instructions stay whole up to 24,000 characters", () => {
  const withBody = (chars) => read(markdown("name: a", "😀".repeat(chars)));
  expect(withBody(24_000).warnings).toEqual([]);
  expect(withBody(24_001)).toMatchObject({
    instructions: "😀".repeat(24_000),
    warnings: [expect.stringContaining("24001")],
  });
});

test.each([
  ["Réviseur de Code", "reviseur-de-code"],
  ["net-4.8-expert", "net-4-8-expert"],
  ["3D artist", "role-3d-artist"],
  ["審査", "from-file"],
  ["a".repeat(64), "a".repeat(64)],
])("the name %s becomes %s", (given, name) => {
  expect(read(markdown(`name: ${given}`), "From File.md").name).toBe(name);
});

test.each([
  ["opus", "big/1", 0],
  ["Opus", "big/1", 0],
  ["sonnet", null, 1],
  ["haiku", null, 0],
  ["maker/big#high", "maker/big", 1],
  ["constructor", "constructor", 0],
])("the model %s becomes %s", (given, model, warnings) => {
  const modelAliases = { opus: "big/1", haiku: "inherit" };
  const teammate = read(markdown(`model: ${given}`), "a.md", { modelAliases });
  expect([teammate.model, teammate.warnings.length]).toEqual([model, warnings]);
});

describe("a file is refused with its line", () => {
  test.each([
    ["a.md", markdown("name: a\ntools: [Read"), /a.md:\d: not valid YAML/],
    ["a.md", markdown("description: on: x\n  tools: Read"), /a.md:\d: not valid YAML/],
    ["a.md", markdown("tools: Read\ntools: Bash"), /a.md:3: .*twice/],
    ["a.md", "---\nname: a\ntools: Read\n", /a.md:1: .*closing/],
    ["a.md", `<!-- note -->\n${markdown("name: a")}`, /a.md:3: .*must open the file/],
    ["a.md", markdown(`name: ${"a".repeat(65)}`), /a.md:2: .*at most 64/],
    ["a.md", markdown("name: a\neffort: 3"), /a.md:3: .*must be text/],
    ["a.md", markdown("name: a\ninstructions: x"), /a.md:3: .*keep one/],
    ["a.md", markdown("name: a\nmaxTurns: many"), /a.md:3: maxTurns must be/],
    ["a.md", markdown("name: a\ntools:\u00a0Read"), /line 3 has a no-break space/],
    ["a.md", markdown("name: a\ninstructions: See #12, never push", ""), /a.md:3: .*"#"/],
    ["a.toml", 'name = "a"\nmodel\u00a0= "m"', /line 2 has a no-break space/],
    ["a.toml", 'name = "a"\nmodel = “m”', /line 2 has curly quotes/],
    ["a.toml", 'name = "a"\nmodel = ', /a.toml:2: Invalid TOML/],
    ["a.toml", 'name = "a"\n\nsandbox_mod = "read-only"', /a.toml:3: .*"sandbox_mode"/],
  ])("%s: %j", (file, text, error) => {
    expect(loadFiles({ [file]: text })).toMatchObject({
      teammates: [],
      invalid: [{ errors: [expect.stringMatching(error)] }],
    });
  });
});
