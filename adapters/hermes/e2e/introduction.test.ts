import { chmodSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { expect, it } from "vitest";
import { addPlugin, call, createHome, oneShotChat, PLUGIN_SOURCE, settings } from "./support/index.js";

it("introduces the example roster and both skills, and starts no Node until something changes", async () => {
  const home = await createHome(settings({ roster_file: "teammates.yaml" }));
  await addPlugin(home);
  const example = home.read(join(PLUGIN_SOURCE, "roster.example.yaml"));
  home.write("teammates.yaml", example);
  const starts = home.write("node-starts.txt", "");
  const spy = home.write(
    "../bin/node",
    `#!/bin/sh\necho "$2" >> '${starts}'\nexec '${home.build.node}' "$@"\n`,
  );
  chmodSync(spy, 0o755);
  home.env.PATH = [dirname(spy), home.env.PATH].join(delimiter);
  const chat = oneShotChat(home);
  const ourStarts = () => home.read(starts).match(/introduce|serve/g) ?? [];
  const prompt = () => home.model.parentRequests.at(-1).system;

  const [roster, assigned] = await chat.turn(async function* () {
    return [
      yield call("teammates_roster"),
      yield call("teammate_assign", { teammate: "reviewer", goal: "Check", wait_seconds: 60 }),
    ];
  });
  expect(roster).toMatchObject({ config_errors: [], invalid_teammates: [] });
  expect(assigned).not.toHaveProperty("warnings");
  expect(prompt()).toContain("Your teammates:\n- scout: Finds facts");
  expect(home.model.childRequests[0].system).not.toContain("Your teammates");
  expect(ourStarts()).toEqual(["introduce", "serve"]);

  home.write(starts, "");
  const skills = await chat.turn(async function* () {
    const names = ["teammates-workflow", "teammates-report-problem"];
    return yield names.map((name) => call("skill_view", { name: `hermes-teammates:${name}` }));
  });
  expect(skills.map(({ content }) => content)).toEqual([
    expect.stringContaining("# Working with teammates"),
    expect.stringContaining("# Reporting a problem"),
  ]);
  expect(prompt()).toContain("- scout: Finds facts");
  expect(ourStarts()).toEqual([]);

  home.write("teammates.yaml", example.replace("scout:", "ranger:"));
  await home.oneShot("Hello");
  expect(prompt()).toContain("- ranger: Finds facts");
});
