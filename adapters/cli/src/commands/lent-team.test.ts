import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { openBoard } from "@hermes-teammates/board";
import { createMockHost } from "@hermes-teammates/mock-host";
import { createTeam, readConfig, systemClock } from "@hermes-teammates/team";
import { expect, onTestFinished, test } from "vitest";
import { ledgerFile } from "../testing/fixtures.js";
import { run } from "../testing/run.js";

const FILES = { toolsets: ["file"] };
const settings = {
  teammates: { scout: { ...FILES, review: { check: ["true"], approve: true } }, writer: FILES },
  routines: {
    brief: {
      inputs: { topic: {} },
      steps: [
        { teammate: "writer", title: "Research {{topic}}" },
        { teammate: "writer", title: "Write it up" },
      ],
    },
    broken: { steps: [{ teammate: "nobody", title: "Look" }] },
  },
};

/** A host like Hermes at a shell: no conversation is open, and each command is a process of its own. */
async function lending() {
  const { ledger, folder } = await ledgerFile();
  const board = await openBoard(":memory:");
  onTestFinished(() => board.close());
  const scripts = { scout: () => "Found.", writer: () => "Written." };
  const first = createMockHost({ clock: systemClock, hasChats: true, scripts });
  const launches = [];
  const config = () => readConfig(settings, folder);
  async function lend(work) {
    const host = first.spawnPeer();
    const team = createTeam({ host, ledger, board, settings, standsIn: true, log() {} });
    await work({ team, host, ledger, rights: { toolsets: ["file"] } }).finally(async () => {
      await team.close();
      launches.push(...host.launches);
      host.kill();
    });
  }
  const options = { name: "host teammates", ledger: async () => ledger, board, config, host: first };
  const cli = (line) => run(line.split(" "), { ...options, team: { lend, config, folder } });
  const json = async (line) => JSON.parse((await cli(`${line} --json`)).stdout);
  return { cli, json, launches, folder };
}

test("a routine is seen to its end with the commands that the inbox gives", async () => {
  const { cli, json, launches } = await lending();
  const typed = async (verb) => {
    const commands = (await json("inbox")).items.flatMap((item) => item.commands);
    return commands.find((line) => line.startsWith(`host teammates ${verb} `)).replace("host teammates ", "");
  };
  expect((await cli("start brief")).stderr).toContain("needs the input topic. Give it with --input");
  expect((await cli("start brief --input topic=a=b")).code).toBe(3);
  expect(launches[0]).toMatchObject({ unattended: { toolsets: ["file"] } });
  expect((await cli("inbox")).stdout).toContain('waits in Review: "Research a=b"\n  > Written.');

  expect((await cli((await typed("changes")).replace("FEEDBACK", "drop the --force flag"))).code).toBe(3);
  expect(JSON.stringify(launches[1])).toContain("drop the --force flag");
  await cli(await typed("approve"));
  const resume = await typed("resume");
  expect((await cli(resume)).code).toBe(3);
  expect(launches).toHaveLength(3);
  expect((await cli(resume.replace("resume", "cancel"))).stdout).toContain("1 card archived");
  expect((await cli("inbox")).stderr).toBe("Nothing needs you.\n");
}, 20_000);

test("a finished chain says that it did no work, until it is started afresh", async () => {
  const { json, launches, folder } = await lending();
  writeFileSync(join(folder, "plan.yaml"), "steps: [{teammate: scout, title: Look}]");
  expect(await json("chain plan.yaml")).not.toHaveProperty("already_finished");
  expect(await json("chain plan.yaml")).toMatchObject({ status: "finished", already_finished: true });
  expect(await json("chain plan.yaml --fresh")).not.toHaveProperty("already_finished");
  expect(launches).toHaveLength(2);
});

test("work that is left to a service says when none will take it", async () => {
  const { cli, launches } = await lending();
  expect((await cli("start brief --input topic=bees --detach")).stderr).toContain("No service is running");
  await cli("pause");
  expect((await cli("add scout Find it")).stderr).toMatch(/No service is running.*\n.*host teammates resume/);
  await cli("pause brief");
  const { code, stdout } = await cli("routines");
  expect([code, launches]).toEqual([1, []]);
  expect(stdout).toMatch(/^brief \(paused\)\n.*topic \(required\).*error: Routine broken/s);
});
