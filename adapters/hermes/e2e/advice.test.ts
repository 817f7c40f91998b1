import { expect, it } from "vitest";
import { parse } from "yaml";
import { call, oneShotChat, teamHome } from "./support/index.js";

const steps = [{ title: "Research", teammate: "scout" }];

/** A warning is one line of prose, and then its YAML. */
const fixIn = (warning) => parse(warning.slice(warning.indexOf("\n")));

/** Works a card and tries to approve it. */
function workCard(home) {
  return oneShotChat(home).turn(async function* ({ tools }) {
    const chain = yield call("teammate_chain", { steps, start: true, wait_seconds: 60 });
    const approval = yield call("kanban_complete", { task_id: chain.cards[0].kanban_task, summary: "Good" });
    return {
      warnings: chain.warnings ?? chain.started.warnings ?? [],
      approved: approval.ok === true,
      parentTools: tools,
      childTools: home.model.childRequests.at(-1)?.tools,
    };
  });
}

it("gives the YAML that lets a default chat approve cards, and gives a web teammate its tools", async () => {
  const home = await teamHome({ scout: { toolsets: ["web"] } }, { web: { keyless_fallback: false } });

  const before = await workCard(home);
  expect(before).toMatchObject({
    approved: false,
    childTools: [],
    warnings: [
      expect.stringMatching(/cannot approve.*\ntoolsets: \[kanban\]$/),
      expect.stringContaining("Toolset web of teammate scout yields no tool"),
    ],
  });
  const doctor = await home.run(["teammates", "doctor"]);
  expect(doctor.code).toBe(1);
  expect(doctor.stdout).toMatch(
    /PROBLEM +toolsets.*toolsets: \[kanban\].*PROBLEM +toolsets.*keyless_fallback/s,
  );

  home.configure(...before.warnings.map(fixIn));
  expect(await workCard(home)).toMatchObject({
    approved: true,
    warnings: [],
    parentTools: expect.arrayContaining(before.parentTools),
    childTools: expect.arrayContaining(["web_search"]),
  });
});

it("adds to a platform's own list of toolsets, where it has one", async () => {
  const home = await teamHome({ scout: {} }, { platform_toolsets: { cli: ["hermes-cli"] } });

  const before = await workCard(home);
  expect(before.approved).toBe(false);
  expect(before.warnings.map(fixIn)).toEqual([{ platform_toolsets: { cli: ["hermes-cli", "kanban"] } }]);

  home.configure(...before.warnings.map(fixIn));
  expect(await workCard(home)).toMatchObject({
    approved: true,
    warnings: [],
    parentTools: expect.arrayContaining(before.parentTools),
  });
});
