import { expect, it } from "vitest";
import { KANBAN, settings, teamHome } from "./support/index.js";

it("checks the profile's roster or a file, and has doctor give each problem's fix", async () => {
  const home = await teamHome(
    { reader: { tools: { allow: ["read_file"] } }, sloppy: { toolset: ["file"] } },
    settings({ lane: "default" }),
    KANBAN,
  );

  const checked = await home.run(["teammates", "check", "--json"]);
  expect(checked.code).toBe(1);
  expect(JSON.parse(checked.stdout)).toMatchObject({
    teammates: [{ name: "reader", tools: { allow: ["read_file"] } }],
    invalid: [{ name: "sloppy", errors: [expect.stringContaining("toolsets")] }],
  });

  home.write("../work/critic.md", "---\nname: critic\ndescription: Café\ntools: Read, Grep\n---\nJudge.");
  expect(await home.succeed(["teammates", "check", "critic.md"])).toMatch(/critic.*read_file, search_files/s);
  expect(await home.succeed(["teammates", "--help"])).toMatch(/setup.*doctor/s);

  const { code, stdout } = await home.run(["teammates", "doctor"]);
  expect(code).toBe(1);
  expect(stdout.match(/^\w+ +\w+/gm).map((line) => line.split(/ +/).join(" "))).toEqual([
    "ok node",
    "ok packages",
    "ok ledger",
    "PROBLEM roster",
    "ok toolsets",
    "PROBLEM lane",
  ]);
  expect(stdout).toContain("lane: default-lane");
});
