import { expect, test } from "vitest";
import { loadFiles, markdown } from "../testing/home.js";

const load = (lines, body = undefined) => loadFiles({ "a.md": markdown(`name: a\n${lines}`, body) });

const DIALOGUE = `Use it to test. Examples:
user: "Is it fast?"
assistant: "I will use the tool: a load test"
<commentary>
Slow code loses users.
</commentary>
user: "And safe?"`;

test.each([
  [DIALOGUE],
  ['Tests\nuser: "Is it fast?"\nassistant: "Let me see"'],
  ["Tests. Examples:\n\n  <example>\n  Context: a slow page\n  user: Why?\n  </example>"],
  ["Tests\nContext: a slow page\n- Step 1: measure\nhttps://example.com/tools"],
  ["\n  Use when: stuck\n  user: Help"],
  ["Fixes issue #12 and posts in #general"],
  ["#1 tester"],
  ["**Always** use it"],
  ["[beta] Tests"],
  ['"Fast" is its aim'],
])("the unquoted description %j is read whole, and the keys below it hold", (text) => {
  const { teammates } = load(`description: ${text}\n# Only reads\ncolor: red\ntools: Read\nmaxTurns: 3`);
  expect(teammates).toMatchObject([
    {
      description: text.replace(/^ +/gm, "").trim(),
      tools: { allow: ["read_file"] },
      limits: { apiCalls: 3 },
      warnings: [expect.stringContaining(`a.md:${4 + text.split("\n").length}: "color"`)],
    },
  ]);
});

test.each([
  ["description: Tests # for now", "Tests"],
  ["description: Tests\n  and reports", "Tests and reports"],
  ['description: "Tests: all"\ntools: *', "Tests: all"],
  ["description: Tests: all\nCategory: quality", "Tests: all"],
  ["description: |\n  tools: none needed", "tools: none needed"],
])("what YAML reads well is left to it: %j", (lines, description) => {
  expect(load(lines).teammates).toMatchObject([{ description }]);
});

test.each([
  "  tools: Read",
  "\tdisallowedTools: Bash",
  "- tools: Read",
  "Tools: Read",
  "**tools**: Read",
  "toosl: Read",
  "tools:Read",
  "tools : Read",
  '"tools": Read',
  "tools = Read",
  "tools Read, Grep",
  "tools：Read",
  "tools:\u00a0Read",
  "\u200btools: Read",
  "Allowed tools: Read",
  "  permissionMode plan",
  "  route: local",
  "  github_*: deny",
  "tools: Bash\n</example>\ntools: Read",
])("a description never runs on over %j", (line) => {
  expect(load(`description: ${DIALOGUE}\n${line}\ncolor: red`)).toMatchObject({
    teammates: [],
    invalid: [{ errors: [expect.stringMatching(/a.md:1[01]: /)] }],
  });
});

test("a rule in a description does not leave a restriction in the instructions", () => {
  expect(load(`description: ${DIALOGUE}`, "More.\ntools: Read\n---\nWork.").invalid).toMatchObject([
    { errors: [expect.stringMatching(/a.md:13: .*below the front matter/)] },
  ]);
});
