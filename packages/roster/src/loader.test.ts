import { mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createRosterLoader, definitionOf } from "./index.js";
import { homeWith, loadFiles, markdown, names } from "./testing/home.js";

const ROSTER =
  "teammates:\n  scout:\n    instructions: |\n      Cherche 東京.\n      Cite.\n    toolsets: [web]\n";
const fromFile = (text, files = {}) =>
  loadFiles({ "team.yaml": text, ...files }, { rosterFile: "team.yaml" });
const role = (name, more = "") => markdown(`name: ${name}\n${more}`);

describe("a roster file", () => {
  const scout = { instructions: "Cherche 東京.\nCite.\n", toolsets: ["web"] };
  test.each([
    ["clean", ROSTER],
    ["with a byte-order mark and CRLF", `\uFEFF${ROSTER.replaceAll("\n", "\r\n")}`],
    ["with CR line ends", ROSTER.replaceAll("\n", "\r")],
    ["in its Markdown fence", `\n\`\`\`yaml\n${ROSTER}\`\`\`\n`],
    ["with trailing spaces", ROSTER.replaceAll("\n", " \t\n")],
    ["as JSON", JSON.stringify({ $schema: "x", teammates: { scout } }, null, "\t")],
    ["with anchors", `teammates:\n  base: &b ${JSON.stringify(scout)}\n  scout:\n    <<: *b\n`],
  ])("reads the same %s", (_name, text) => {
    const roster = fromFile(text);
    expect(roster.errors).toEqual([]);
    expect(definitionOf(roster.teammates.at(-1))).toMatchObject(scout);
  });

  test("replaces the setting, even when it is missing", () => {
    const home = homeWith({});
    const file = join(home, "gone.yaml");
    expect(
      createRosterLoader().load({ home, teammates: { a: {} }, rosterFile: " gone.yaml " }),
    ).toMatchObject({
      teammates: [],
      errors: [expect.stringContaining("does not exist")],
      file,
      paths: [file],
    });
  });

  test("may lie under ~", () => {
    vi.stubEnv("HOME", homeWith({ "team.yaml": ROSTER }));
    onTestFinished(() => vi.unstubAllEnvs());
    const roster = createRosterLoader().load({ home: homeWith({}), rosterFile: "~/team.yaml" });
    expect(names(roster.teammates)).toEqual(["scout"]);
  });

  test("reports problems with their lines, and keeps the other teammates", () => {
    const roster = fromFile(`${ROSTER}  writer:\n    modle: x\nlane: y\n`);
    expect(names(roster.teammates)).toEqual(["scout"]);
    expect(roster.invalid[0].errors).toEqual([expect.stringMatching(/team.yaml:8: .*"model"/)]);
    expect(roster.errors).toEqual([expect.stringMatching(/team.yaml:9: unknown key "lane"/)]);
  });

  test("says where YAML cuts a text at a number sign, and refuses cut instructions", () => {
    const roster = fromFile(`teammates:
  a:
    description: Posts in #general
    model: m #cheap
  b:
    instructions: Read PR #12 and never push
  c:
    description: "Fixes #12" #3
    instructions: Réponds\u00a0! oui # or no
`);
    expect(roster.teammates).toMatchObject([
      { model: "m", warnings: [expect.stringMatching(/team.yaml:3: description: .*"#"/)] },
      { description: "Fixes #12", instructions: "Réponds\u00a0! oui", warnings: [] },
    ]);
    expect(roster.invalid).toMatchObject([{ errors: [expect.stringMatching(/:6: instructions: .*"#"/)] }]);
  });

  test("may share one anchor among 150 teammates", () => {
    const lines = Array.from({ length: 150 }, (_, n) => `  t${n}: {<<: *b}\n`);
    expect(fromFile(`teammates:\n  base: &b {model: m}\n${lines.join("")}`).teammates).toHaveLength(151);
  });

  const bomb = (wrap) =>
    Array.from({ length: 12 }, (_, n) => `a${n + 1}: &a${n + 1} ${wrap(Array(9).fill(`*a${n}`))}\n`).join("");
  test.each([
    ["not UTF-8", Buffer.from("teammates: {a: {description: é}}", "latin1")],
    ["not UTF-8", Buffer.from(`\uFEFF${ROSTER}`, "utf16le")],
    ["larger than 1 MB", `${ROSTER}#${"x".repeat(1024 * 1024)}`],
    ['"scout" is given twice', `${ROSTER}  scout: {}\n`],
    ["more than one YAML document", `${ROSTER}---\n${ROSTER}`],
    ['top-level "teammates"', "- scout"],
    ["alias", `a0: &a0 [x]\n${bomb((uses) => `[${uses}]`)}`],
    ["alias", `a0: &a0 {x: 1}\n${bomb((uses) => `{<<: [${uses}]}`)}`],
    ["alias", `a0: &a0 {}\n${bomb((uses) => `{<<: [${uses}]}`)}`],
    ["aliases expand", `big: &b [${"x,".repeat(10_000)}]\nteammates: [${"*b,".repeat(500)}]`],
    ["no-break space", "teammates:\n  a:\n    model:\u00a0x\n    route: y"],
    ["line 3 has a no-break space", "teammates:\n  a:\n    model:\u00a0x"],
    ["line 2 has a no-break space", "teammates:\n\u00a0\u00a0a: {}"],
    ["line 3 has a no-break space", "teammates:\n  a:\n    review: {check: [npm,\u00a0test]}"],
    ["line 3 has an unusual space (U+202F)", "teammates:\n  a:\n    model:\u202fx\n    route: y"],
    ["line 3 has a full-width colon", "teammates:\n  a:\n    model：x\n    route: y"],
    ["line 1 has a comment", '// Ours\n{\n"teammates": {}\n}'],
    ["line 2 has a terminal's colour codes", "teammates:\n  \u001b[32m: a: b"],
    ["in quotes, or indented below", "teammates:\n  a:\n    description: Use when: stuck"],
    ["is a Markdown fence", `Here it is:\n\n\`\`\`yaml\n${ROSTER}\`\`\``],
    ["is a Markdown fence", `${ROSTER}\`\`\``],
    ["alias", "teammates: &t {<<: *t}"],
  ])("is refused with the cause: %s (%#)", (cause, text) => {
    expect(fromFile(text)).toMatchObject({ teammates: [], errors: [expect.stringContaining(cause)] });
  });
});

describe("loading again", () => {
  test.each([0, 60_000])(
    "reuses what is unchanged and sees every edit, %i ms after the files were written",
    (age) => {
      const home = homeWith({ "team.yaml": ROSTER, "roles/a.md": role("a", "model: m1") });
      vi.useFakeTimers({ now: Date.now() + age, toFake: ["Date"] });
      onTestFinished(() => vi.useRealTimers());
      const loader = createRosterLoader();
      const load = () => loader.load({ home, rosterFile: "team.yaml", rolesDirs: ["roles"] }).teammates;
      const [scout, a] = load();
      expect(load()[1]).toBe(a);

      const model = age === 0 ? "m2" : "longer";
      writeFileSync(join(home, "roles/a.md"), role("a", `model: ${model}`));
      writeFileSync(join(home, "roles/b.md"), role("b"));
      expect(load()).toMatchObject([{ name: "scout" }, { model }, { name: "b" }]);
      rmSync(join(home, "roles/a.md"));
      expect(names(load())).toEqual(["scout", "b"]);
      expect(load()[0]).toBe(scout);
    },
  );

  test("sees settings that were changed in place", () => {
    const home = homeWith({ "a.md": role("a", "model: opus") });
    const sources = { home, teammates: { x: { model: "1" } }, rolesDirs: ["."], modelAliases: { opus: "1" } };
    const loader = createRosterLoader();
    expect(loader.load(sources).teammates[0]).toBe(loader.load(structuredClone(sources)).teammates[0]);
    sources.teammates.x.model = "2";
    sources.modelAliases.opus = "3";
    expect(loader.load(sources).teammates.map(({ model }) => model)).toEqual(["2", "3"]);
  });
});

describe("a name clash", () => {
  test("is won by the inline roster, and reported", () => {
    const roster = loadFiles({ "a.md": role("a") }, { teammates: { a: {} } });
    expect(roster).toMatchObject({
      teammates: [{ source: "settings" }],
      errors: [expect.stringContaining("a.md")],
    });
  });

  test.each([
    ["a broken teammate", "teammates:\n  a: {tools: {alow: []}}"],
    ["a broken file", "teammates:\n  a:\n    tools: {allow: [\n"],
    ["lost indentation", "teammates:\na: {tools: {allow: []}}"],
  ])("does not let a role file stand in for %s", (_name, text) => {
    const roster = fromFile(text, { "a.md": role("a"), "b.md": role("b") });
    expect([names(roster.teammates), names(roster.invalid)]).toEqual([["b"], ["a"]]);
  });

  test.each(["tools: Read", "tools: [Read"])("between role files refuses the name (%s)", (tools) => {
    const roster = loadFiles({ "1.md": role("a"), "2.md": role("A", tools) });
    expect(roster.teammates).toEqual([]);
    expect(roster.invalid[0].errors.at(-1)).toMatch(/2\.md.*1\.md/);
  });

  test("between identical role files is only a warning", () => {
    const roster = loadFiles({ "1.md": role("a"), "2.md": role("a") });
    expect(roster.teammates).toMatchObject([{ warnings: [expect.stringContaining("2.md")] }]);
  });
});

describe("a folder of role files", () => {
  test("supplies reviewers to the inline roster", () => {
    const roster = loadFiles(
      { ".claude/agents/r.md": role("r") },
      { teammates: { a: { review: { by: "r" } } } },
    );
    expect(names(roster.teammates)).toEqual(["a", "r"]);
  });

  test("may hold other files, and bad ones hide nothing", () => {
    const roster = loadFiles({
      "README.md": `# Roles\n\n\`\`\`\n${role("example")}\`\`\``,
      "off.md": role("off", "disable: true"),
      "pyproject.toml": "[project]\nname = 'x'",
      "._a.md": Buffer.from([0xff]),
      "node_modules/n.md": role("n"),
      "big.md": "x".repeat(1024 * 1024 + 1),
      "z.md": role("z"),
    });
    expect([names(roster.teammates), names(roster.invalid), roster.errors]).toEqual([["z"], ["big"], []]);
    expect(roster.skipped).toHaveLength(3);
  });

  test("follows links, reports loops, and lists every path that counts", () => {
    const home = homeWith({
      "roles/a.md": role("a"),
      "shared/b.md": role("b"),
      "outside.md": role("outside"),
    });
    symlinkSync("../shared", join(home, "roles/linked"));
    symlinkSync("..", join(home, "roles/up"));
    symlinkSync("self.md", join(home, "roles/self.md"));
    const roster = createRosterLoader().load({ home, rolesDirs: ["roles", "roles/", "", "gone"] });
    expect(names(roster.teammates)).toEqual(["a", "b"]);
    expect(roster.errors).toEqual(
      [/self.md: .*loop/, /up: .*loop/, /gone: .*does not exist/].map((error) =>
        expect.stringMatching(error),
      ),
    );
    const paths = ["roles", "roles/linked", "roles/linked/b.md", "gone"].map((path) => join(home, path));
    expect(roster.paths).toEqual(expect.arrayContaining(paths));
  });

  test("is refused whole above 5,000 files", () => {
    const home = homeWith({ "few/a.md": role("a") });
    mkdirSync(join(home, "many"));
    for (let n = 0; n < 5000; n++) writeFileSync(join(home, `many/${n}.txt`), "");
    const load = () => createRosterLoader().load({ home, rolesDirs: ["many", "few"] });
    expect(load().errors).toEqual([]);
    writeFileSync(join(home, "many/0.md"), role("b"));
    expect(load()).toMatchObject({ teammates: [{ name: "a" }], errors: [expect.stringContaining("5000")] });
  });
});
