import { readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import {
  call,
  DATA_FOLDER,
  gate,
  oneShotChat,
  onGoal,
  runsOf,
  startTeam,
  teamHome,
  writeOldLedger,
} from "./support/index.js";

const work = { teammate: "scout", goal: "Count", wait_seconds: 60 };

it("carries on from the Python plugin's ledger, backs up, prunes, and outlives its own deletion", async () => {
  const { home, chat } = await startTeam({ scout: {} });
  const data = join(home.path, DATA_FOLDER);
  writeOldLedger(home, "first", "The key is under the mat");
  const old = readFileSync(join(data, "data.db"));

  await chat.call("teammate_assign", { ...work, follow_up: true });
  expect(home.model.childRequests[0].system).toContain("The key is under the mat");
  expect(readFileSync(join(data, "data.db"))).toEqual(old);
  expect(statSync(join(data, "ledger.db")).mode & 0o077).toBe(0);

  const held = gate();
  onGoal(home, "Slow", () => held.pass().then(() => "Kept"));
  const { run_id } = await chat.call("teammate_assign", { teammate: "scout", goal: "Slow" });
  await home.succeed(["teammates", "backup", "copy.db"]);
  const prune = ["teammates", "prune", "--older-than", "90d"];
  expect(await home.succeed([...prune, "--dry-run"])).toBe("Would delete 1 run.");
  expect(await home.succeed(prune)).toBe("Deleted 1 run.");
  expect((await runsOf(home)).map(({ status }) => status)).toEqual(["succeeded", "running"]);
  expect(await runsOf(home, "../work/copy.db")).toHaveLength(3);

  rmSync(data, { recursive: true });
  held.open();
  expect((await chat.call("teammate_check", { run_id })).error).toBe("ledger_missing");
  await expect
    .poll(() => chat.call("teammate_check", { run_id }))
    .toMatchObject({ status: "succeeded", summary: "Kept" });
  expect((await chat.call("teammate_assign", work)).status).toBe("succeeded");
});

it("reports a damaged ledger of either kind, and works as soon as it can", async () => {
  const home = await teamHome({ scout: {} });
  const garbage = "This is no database. ".repeat(100);
  home.write(`${DATA_FOLDER}/data.db`, garbage);
  const ledger = home.write(`${DATA_FOLDER}/ledger.db`, garbage);

  await oneShotChat(home).turn(async function* () {
    expect(yield call("teammate_assign", work)).toMatchObject({
      error: "ledger_damaged",
      message: expect.stringContaining(ledger),
    });
    expect(home.read(ledger)).toBe(garbage);
    rmSync(ledger);
    expect(yield call("teammate_assign", work)).toMatchObject({ status: "succeeded" });
    expect((yield call("teammates_roster")).config_errors).toEqual([expect.stringContaining("data.db")]);
  });
  expect(home.read(`${DATA_FOLDER}/data.db`)).toBe(garbage);
});
