import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openLedger } from "@hermes-teammates/ledger";
import { createMockHost, createVirtualClock } from "@hermes-teammates/mock-host";
import { createTeam, readConfig } from "@hermes-teammates/team";
import { expect, onTestFinished, test } from "vitest";
import { Coach } from "./coach.js";

const verdict = (severity, ...findings) => JSON.stringify({ severity, findings });

/** A coach over a folder that is no repository. `answers` are the critic's, in turn. */
async function coaching(setting, ...answers) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "coach-test-")));
  const clock = createVirtualClock();
  const ledger = await openLedger(":memory:", { now: clock.now });
  const host = createMockHost({ clock, scripts: { critic: () => answers.shift() } });
  const settings = { coach: { teammate: "critic", ...setting }, teammates: { critic: {} } };
  const team = createTeam({ host, ledger, clock, settings });
  const commands = { consult: (...args) => clock.run(team.commands.consult(...args)) };
  const ports = {
    config: async () => readConfig(settings, folder),
    open: async () => ({ ledger, team: { commands } }),
    mask: (text) => text.replaceAll("sk-secret", "[secret]"),
  };
  let coach = new Coach(ports);
  onTestFinished(async () => {
    coach.close();
    await clock.run(team.close());
    await ledger.close();
    rmSync(folder, { recursive: true });
  });
  const asked = { conversation: "chat", turn: "0", seconds: 20, reply: "Done.", request: "Do it" };
  return {
    folder,
    commands,
    launches: host.launches,
    begin() {
      asked.turn += "+";
      return coach.begin({ ...asked, earlier: [] });
    },
    async edit(name, text) {
      await coach.watch({ ...asked, folders: [folder], files: [join(folder, name)] });
      writeFileSync(join(folder, name), text);
    },
    hold: () => coach.hold(asked),
    finish: (more) => coach.finish({ ...asked, calledTools: true, unseen: null, terminal: true, ...more }),
    advise: () => coach.advise({ ...asked, messages: [] }),
    restart() {
      coach.close();
      coach = new Coach(ports);
    },
  };
}

test("a blocker holds each request once, and the same changes are not paid for twice", async () => {
  const c = await coaching({}, verdict("blocker", "No test."), verdict("blocker", "Nor here."));
  await c.begin();
  await c.edit("a.txt", "one\n");
  expect(await c.hold()).toMatch(/not from the user.*\n- No test\.$/);
  expect(await c.hold()).toBeNull();
  expect(await c.finish()).toMatch(/sent this turn back once.*\n.*found a blocker.*\n- No test\.$/);
  expect(c.launches).toHaveLength(1);

  await c.begin();
  await c.edit("a.txt", "two\n");
  expect(await c.hold()).toContain("Nor here.");
  expect(c.launches[1].context).toContain("-one\n+two\n");
});

test.each(["nit", "concern", "unverifiable"])(
  "%s holds nothing, and reaches the agent once, also after a restart",
  async (severity) => {
    const c = await coaching({}, verdict(severity, "Look\nagain."));
    await c.begin();
    await c.edit("a.txt", "one\n");
    expect([await c.hold(), await c.finish()]).toEqual([null, expect.stringMatching(/\n- Look again\.$/)]);
    c.restart();
    expect([await c.begin(), await c.begin()]).toEqual([expect.stringContaining("Look again."), null]);
  },
);

test("a verdict with no findings says so, to the agent and to the user", async () => {
  const c = await coaching({}, verdict("blocker"));
  await c.begin();
  await c.edit("a.txt", "one\n");
  for (const said of [await c.hold(), await c.finish(), await c.begin()])
    expect(said).toMatch(/found a blocker.*\n- It gave no reason\.$/);
});

test("a turn that leaves its files as they were costs nothing", async () => {
  const c = await coaching({});
  writeFileSync(join(c.folder, "a.txt"), "one\n");
  await c.begin();
  await c.edit("a.txt", "two\n");
  await c.edit("a.txt", "one\n");
  expect([await c.hold(), await c.finish(), c.launches]).toEqual([null, null, []]);
});

test("a pass of part of the diff names the files that the coach did not see", async () => {
  const c = await coaching({}, verdict("none"));
  execFileSync("git", ["init", "-q", c.folder]);
  mkdirSync(join(c.folder, "src"));
  await c.begin();
  await c.edit("src/small.txt", "small\n");
  await c.edit("large.txt", "line\n".repeat(20_000));
  expect(await c.finish()).toMatch(/passed the changes.*\n- It did not see the changes to \S+large\.txt$/);
  expect(c.launches[0].context.match(/\+small/g)).toHaveLength(1);
});

test("a finding stays text in a terminal, and holds no secret", async () => {
  const c = await coaching({}, verdict("nit", "\u001b[2Jsk-secret"));
  await c.begin();
  await c.edit("a.txt", "one\n");
  const lines = await c.finish();
  expect([lines.includes("\u001b"), lines.endsWith("[secret]")]).toEqual([false, true]);
});

test.each([
  ["the team restarted", {}, (c) => c.restart(), /restarted during the turn/],
  ["the coach is unknown", { teammate: "critc" }, () => {}, /critc/],
  ["the setting is misspelt", { reveiw: true }, () => {}, /Setting coach/],
])("the user hears that nobody reviewed the turn when %s", async (_, setting, meanwhile, why) => {
  const c = await coaching(setting);
  await c.begin();
  await c.edit("a.txt", "one\n");
  meanwhile(c);
  expect(await c.hold()).toBeNull();
  expect(await c.finish()).toMatch(new RegExp(`^The coach's review was skipped.*${why.source}`));
});

test("a review that died with its process is reported under the next reply, once", async () => {
  const c = await coaching({}, verdict("none"));
  await c.begin();
  await c.edit("a.txt", "one\n");
  await new Promise((resolve) => {
    c.commands.consult = () => new Promise(() => resolve());
    c.hold();
  });
  c.restart();
  await c.begin();
  expect(await c.finish()).toMatch(/^The coach's last review was cut short/);
  await c.begin();
  expect(await c.finish()).toBeNull();
});

test("advice comes on every Nth turn that called tools, and NONE leaves no note", async () => {
  const c = await coaching({ review: false, advise: "after", every: 2 }, "Run the tests.", "**None.**");
  const heard = [];
  for (let turn = 0; turn < 5; turn++) {
    heard.push(await c.begin());
    await c.advise();
  }
  expect(heard).toEqual([null, null, expect.stringMatching(/\nRun the tests\.$/), null, null]);
  expect(c.launches).toHaveLength(2);
});
