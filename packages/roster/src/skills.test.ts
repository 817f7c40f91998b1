import { expect, test } from "vitest";
import { definitionOf, parseRoster } from "./index.js";
import { loadFiles, markdown } from "./testing/home.js";

const inRoleFile = async (line) => (await loadFiles({ "a.md": markdown(`name: a\n${line}`) })).teammates[0];

test("skills in the settings are required, and are part of the role", () => {
  const { teammates } = parseRoster({
    a: { skills: ["pdf", "kit:review", "pdf"] },
    b: { skills: [] },
    c: {},
  });
  const [a, b, c] = teammates;
  expect(a).toMatchObject({ skills: ["pdf", "kit:review"], requiresSkills: true });
  expect(definitionOf(a).skills).toEqual(a.skills);
  expect(a.roleHash).not.toBe(c.roleHash);
  expect(b).toEqual({ ...c, name: "b" });
});

test.each(["../pdf", "/srv/pdf", "~/pdf", "a/b", "a\\b", "..", "kit:..", ""])(
  "%j is no skill's name",
  (name) => {
    expect(parseRoster({ a: { skills: [name] } }).invalid[0].errors).toEqual([
      expect.stringContaining("with no path"),
    ]);
  },
);

test.each(["skills: [pdf, kit:review]", "skills: pdf, kit:review,", "skills:\n  - pdf\n  - kit:review"])(
  "a role file may write %j, and does not require them",
  async (line) => {
    const teammate = await inRoleFile(line);
    expect(teammate).toMatchObject({ skills: ["pdf", "kit:review"], warnings: [] });
    expect(teammate.requiresSkills).toBeUndefined();
  },
);

test.each([
  ["skills: [pdf, ../up, {a: 1}, null]", 1, '"../up"'],
  ["skills: true", undefined, "is ignored"],
  ["skills: {pdf: false}", undefined, "dropped the skill tools"],
  [`skills: ${Array.from({ length: 30 }, (_, n) => `s${n}`)}`, 24, "only the first 24"],
])("a role file with %j still loads", async (line, count, warning) => {
  const { skills, warnings } = await inRoleFile(line);
  expect(skills?.length).toBe(count);
  expect(warnings).toEqual([expect.stringContaining(warning)]);
});
