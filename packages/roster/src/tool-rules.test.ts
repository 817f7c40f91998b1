import fc from "fast-check";
import { expect, test } from "vitest";
import { enforcedRules, permits } from "./index.js";

test.each([
  [null, [], "anything", true],
  [null, [], "execute_code", false],
  [["*"], [], "execute_code", false],
  [["execute_code"], [], "execute_code", true],
  [["execute_code"], ["exec*"], "execute_code", false],
  [["read_file"], [], "tool_search", true],
  [["read_file"], [], "tool_call", true],
  [["read_file"], [], "Read_file", false],
  [[], [], "tool_describe", false],
  [["mcp__*"], ["mcp__db__*"], "mcp__db__drop", false],
])("allow %j and deny %j, as enforced, let %s through: %s", (allow, deny, tool, expected) => {
  expect(permits(enforcedRules({ allow, deny }), tool)).toBe(expected);
});

test("enforcing twice changes nothing", () => {
  const once = enforcedRules({ allow: ["read_file"], deny: ["x"] });
  expect(enforcedRules(once)).toEqual(once);
});

test("a glob matches as fnmatchcase does, with no rules for paths", () => {
  const word = (alphabet) => fc.string({ unit: fc.constantFrom(...alphabet), maxLength: 5 });
  const property = fc.property(word("a._:-**?"), word("aA._:-/\\\n"), (glob, tool) => {
    const pattern = glob.replaceAll(".", "\\.").replaceAll("?", ".").replaceAll("*", ".*");
    expect(permits({ allow: [glob], deny: [] }, tool)).toBe(new RegExp(`^${pattern}$`, "s").test(tool));
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
});
