import { expect, it } from "vitest";
import { addProbe, call, KANBAN, oneShotChat, runsOf, settings, teamHome } from "./support/index.js";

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
    "ok hermes",
    "ok ledger",
    "PROBLEM roster",
    "ok toolsets",
    "ok budgets",
    "ok coach",
    "PROBLEM lane",
    "ok routines",
    "ok service",
    "ok notify",
  ]);
  expect(stdout).toContain("lane: default-lane");
});

it("has doctor name the feature that a changed Hermes turns off, and works on without it", async () => {
  const home = await teamHome({ scout: {} }, KANBAN);
  const probe = addProbe(home);
  const removal = "from hermes_cli import managed_scope\ndel managed_scope.is_key_managed\n";
  home.write(`${probe}/__init__.py`, home.read(`${probe}/__init__.py`) + removal);

  const { code, stdout } = await home.run(["teammates", "doctor"]);
  expect(code).toBe(1);
  expect(stdout).toMatch(/PROBLEM +hermes: .*turns off saying which settings.*is_key_managed/);
  expect(stdout).toContain("scout runs on scripted");
});

it("shows a run to the session that Hermes names to /teammates, and to no other", async () => {
  const home = await teamHome({ scout: {} });
  addProbe(home);
  const [own, other] = await oneShotChat(home).turn(async function* () {
    const { run_id } = yield call("teammate_assign", { teammate: "scout", goal: "Count", wait_seconds: 60 });
    const [{ conversation }] = await runsOf(home);
    const slash = `show ${run_id}`;
    return [
      yield call("probe", { slash, session: conversation }),
      yield call("probe", { slash, session: "other" }),
    ];
  });
  expect(own.text).toContain("Did: Count");
  expect(other.text).toContain("This conversation has no run");
});
