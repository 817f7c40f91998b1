import { expect, it } from "vitest";
import {
  call,
  KANBAN,
  oneShotChat,
  settings,
  startTerminal,
  TOOL_SEARCH_OFF,
  teamHome,
  terminalChat,
} from "./support/index.js";

it("gives one answer about each teammate in check, doctor and /teammates, and the launch bears it out", async () => {
  const home = await teamHome(
    {
      typo: { toolsets: ["fiels"] },
      filer: { toolsets: ["file"] },
      lost: { route: "nowhere", model: "far" },
    },
    settings({ roles_dir: "roles" }),
    { delegation: { model: "cheap" }, web: { keyless_fallback: false } },
    KANBAN,
    TOOL_SEARCH_OFF,
  );
  home.write(
    "roles/critic.md",
    "---\nname: critic\ndescription: Judges\ntools: Read, Grep, WebSearch\n---\nJudge.",
  );

  const checked = JSON.parse((await home.run(["teammates", "check", "--json"])).stdout);
  const said = Object.fromEntries(checked.teammates.map((one) => [one.name, one.on_this_host]));
  expect(said.typo).toMatchObject({ can_launch: false, problems: [expect.stringContaining("fiels")] });
  expect(said.critic).toMatchObject({
    tools: ["read_file", "search_files"],
    warnings: [expect.stringContaining("web_search")],
  });

  const doctor = await home.run(["teammates", "doctor"]);
  expect([doctor.code, doctor.stdout.match(/Toolset fiels/g)?.length]).toEqual([1, 1]);
  const terminal = await startTerminal(home);
  await terminal.type("/teammates");
  const slash = await terminal.waitFor("Toolset fiels");

  const launched = await terminalChat(home, terminal).turn(async function* () {
    const found = {};
    for (const teammate of Object.keys(said)) {
      const { status } = yield call("teammate_assign", {
        teammate,
        goal: `Be ${teammate}`,
        wait_seconds: 60,
      });
      found[teammate] = {
        status,
        request: home.model.childRequests.find(({ user }) => user.includes(teammate)),
      };
    }
    return found;
  });
  for (const [name, { can_launch, model, tools }] of Object.entries(said)) {
    expect([name, launched[name].status === "succeeded"]).toEqual([name, can_launch]);
    expect(launched[name].request?.model ?? null).toBe(can_launch ? model : null);
    expect(doctor.stdout).toContain(
      can_launch ? `${name} runs on ${model} with ${tools.join(", ")}` : `${name} cannot launch`,
    );
    expect(slash).toMatch(new RegExp(`- ${name}.*${can_launch ? `model: ${model}` : "cannot launch"}`));
  }
  expect(launched.filer.request.tools.toSorted()).toEqual(said.filer.tools);
});

it("lets the team read slips in arguments, and still shows the model each schema", async () => {
  const home = await teamHome({ scout: {} });
  const task = { teammate: "scout", goal: "Count" };
  const [described, ...replies] = await oneShotChat(home).turn(async function* () {
    return [
      yield call("tool_describe", { names: ["teammate_chain"] }),
      yield call("teammate_assign", {
        ...task,
        tasks: [],
        board: null,
        source_run_ids: "",
        wait_seconds: "60",
      }),
      yield call("teammate_assign", { tasks: JSON.stringify([task]), follow_up: "false", wait_seconds: 60 }),
      yield call("teammates_roster", { status: "", search: "", limit: null, include_runs: "true" }),
      yield call("teammate_wait", { run_ids: "tm_000000000000", wait_seconds: "" }),
      yield call("teammate_check", {}),
    ];
  });
  expect(JSON.stringify(described)).toContain("The full brief");
  expect(replies).toMatchObject([
    { ok: true, status: "succeeded" },
    { ok: true, done: [{ status: "succeeded" }] },
    { ok: true },
    { ok: false, error: "unknown_run" },
    { ok: false, message: expect.stringContaining("run_id") },
  ]);
});
