import { expect, it } from "vitest";
import {
  call,
  cardsOf,
  chatOn,
  gate,
  isAlive,
  oneShotChat,
  onGoal,
  runsOf,
  sidecarOf,
  sql,
  startGateway,
  startTeam,
  startTerminal,
  teamHome,
  terminalChat,
} from "./support/index.js";

/** Starts a card whose teammate takes one step and then never answers. */
function startEndless(home, chat, title = "Endless") {
  const held = gate();
  onGoal(home, title, async function* () {
    yield call("search_files", { pattern: "apples" });
    await held.pass();
    return "Never";
  });
  return chat.turn(async function* () {
    const { started } = yield call("teammate_chain", { steps: [{ title, teammate: "scout" }], start: true });
    await held.reached;
    return started;
  });
}

async function expectSettled(home, { run_id, kanban_task }) {
  await expect.poll(() => cardsOf(home)[kanban_task], { timeout: 60_000 }).toBe("blocked");
  expect((await runsOf(home)).find(({ id }) => id === run_id).status).toBe("interrupted");
  expect(sql(home, "kanban.db", `select summary from task_runs where task_id = '${kanban_task}'`)).toEqual([
    { summary: expect.stringContaining("interrupted") },
  ]);
  await expect.poll(() => home.processes()).toEqual([]);
}

it("blocks the card and leaves no process when a one-shot ends, whichever profile is the usual one", async () => {
  const home = await teamHome({ scout: {} });
  home.write("profiles/other/config.yaml", "{}");
  home.write("active_profile", "other");
  await expectSettled(home, await startEndless(home, oneShotChat(home, ["--profile", "default"])));
});

it("does so before a terminal has quit", async () => {
  const home = await teamHome({ scout: {} });
  const terminal = await startTerminal(home);
  const run = await startEndless(home, terminalChat(home, terminal));
  const sidecar = sidecarOf(terminal);
  await terminal.quit();

  expect([cardsOf(home)[run.kanban_task], isAlive(sidecar)]).toEqual(["blocked", false]);
  await expectSettled(home, run);
});

it("does so when a terminal is hung up", async () => {
  const home = await teamHome({ scout: {} });
  const terminal = await startTerminal(home);
  const run = await startEndless(home, terminalChat(home, terminal));
  const hermes = terminal.descendants().find(({ pid }) => pid === sidecarOf(terminal)).parent;
  process.kill(hermes, "SIGHUP");
  await expectSettled(home, run);
});

it("does so when a gateway is stopped or killed, and at the next use if the sidecar dies with it", async () => {
  let { home, gateway, chat } = await startTeam({ scout: {} });
  const restart = async () => {
    gateway = await startGateway(home);
    chat = chatOn(home, gateway, "first");
  };

  const stopped = await startEndless(home, chat, "Stopped");
  await gateway.stop();
  await expectSettled(home, stopped);

  await restart();
  const killed = await startEndless(home, chat, "Killed");
  await gateway.kill();
  await expectSettled(home, killed);

  await restart();
  const { run_id, kanban_task } = await startEndless(home, chat, "Both killed");
  await expect.poll(async () => (await runsOf(home)).at(-1).progress?.tools).toEqual(["search_files"]);
  const sidecar = sidecarOf(gateway);
  process.kill(sidecar, "SIGSTOP");
  await gateway.kill();
  if (isAlive(sidecar)) process.kill(sidecar, "SIGKILL");
  await restart();
  expect(cardsOf(home)[kanban_task]).toBe("running");
  expect(await chat.call("teammate_check", { run_id })).toMatchObject({
    status: "interrupted",
    kanban_outcome: "blocked",
    progress: { tools: ["search_files"] },
  });
  expect(await runsOf(home)).toHaveLength(3);

  onGoal(home, "Both killed", () => "Finished");
  expect(await chat.call("teammate_assign", { retry_run_id: run_id, wait_seconds: 60 })).toMatchObject({
    summary: "Finished",
    kanban_outcome: "review",
  });
  expect(home.model.childRequests.at(-1).body.messages[2].tool_calls[0].function.name).toBe("search_files");
});
