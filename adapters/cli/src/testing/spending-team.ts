import { openBoard } from "@hermes-teammates/board";
import { createMockHost } from "@hermes-teammates/mock-host";
import { createTeam, readConfig, systemClock } from "@hermes-teammates/team";
import { onTestFinished } from "vitest";
import { ledgerFile } from "./fixtures.js";
import { run } from "./run.js";

/** A live team on the mock host, and the command beside it. `settings` may be changed between commands. */
export async function spendingTeam(settings, scripts, hostExtras = {}) {
  const { ledger, folder, clock } = await ledgerFile();
  clock.now = Date.now() / 1000 - 1;
  const board = await openBoard(":memory:");
  const host = Object.assign(createMockHost({ clock: systemClock, scripts }), hostExtras);
  const team = createTeam({ host, ledger, board, settings, log() {} });
  onTestFinished(() => team.close().then(() => board.close()));
  const config = () => readConfig(settings, folder);
  const options = { ledger: async () => ledger, board, config, host, roster: () => config().sources };
  const cli = (line, more = {}) => run(line.split(" "), { ...options, ...more });
  const json = async (line) => JSON.parse((await cli(`${line} --json`)).stdout);
  const call = (tool, args, conversation = "chat") => team.call(tool, args, { conversation });
  const work = async (teammate, args = {}) =>
    (await call("teammate_assign", { teammate, goal: "Look", wait_seconds: 30, ...args })).run_id;
  return { ledger, host, cli, json, call, work };
}
