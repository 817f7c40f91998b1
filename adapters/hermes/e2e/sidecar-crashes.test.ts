import { expect, it } from "vitest";
import {
  call,
  cardsOf,
  gate,
  onGoal,
  pluginFolder,
  runsOf,
  sidecarOf,
  sql,
  startTeam,
  USAGE,
} from "./support/index.js";

it("adopts live runs after the sidecar is killed, and backs off when it keeps crashing", async () => {
  const { home, gateway, chat } = await startTeam({ scout: {} });
  const [onCard, inWait] = [gate(), gate()];
  const slowly = (held) =>
    async function* () {
      yield call("search_files", { pattern: "apples" });
      await held.pass();
      return "Found";
    };
  onGoal(home, "On a card", slowly(onCard));
  onGoal(home, "In a wait", slowly(inWait));
  const found = { status: "succeeded", summary: "Found", tokens_input: 2 * USAGE.prompt_tokens };
  const heartbeats = () =>
    sql(home, "kanban.db", "select 1 from task_events where kind = 'heartbeat'").length;

  const steps = [{ title: "On a card", teammate: "scout" }];
  const { started } = await chat.call("teammate_chain", { steps, start: true });
  await onCard.reached;
  const before = heartbeats();
  process.kill(sidecarOf(gateway), "SIGKILL");
  await expect.poll(heartbeats).toBeGreaterThan(before);
  onCard.open();
  await expect.poll(() => cardsOf(home)[started.kanban_task]).toBe("review");
  expect(await chat.call("teammate_check", { run_id: started.run_id })).toMatchObject(found);

  const waiting = chat.call("teammate_assign", { teammate: "scout", goal: "In a wait", wait_seconds: 60 });
  await inWait.reached;
  process.kill(sidecarOf(gateway), "SIGKILL");
  inWait.open();
  expect(await waiting).toMatchObject(found);
  expect(await runsOf(home)).toHaveLength(2);
  expect(home.model.childRequests).toHaveLength(4);

  const held = gate();
  onGoal(home, "Through a crash loop", slowly(held));
  const { run_id } = await chat.call("teammate_assign", { teammate: "scout", goal: "Through a crash loop" });
  await held.reached;
  const script = `${pluginFolder(home)}/dist/node/main.js`;
  const sound = home.read(script);
  home.write(script, 'throw new Error("The disk ate this file");');
  process.kill(sidecarOf(gateway), "SIGKILL");
  expect(await chat.call("teammate_check", { run_id })).toMatchObject({
    error: "sidecar_unavailable",
    message: expect.stringMatching(/keeps crashing, and is next tried in \d+ s.*The disk ate this file/),
  });
  held.open();
  home.write(script, sound);
  await expect.poll(async () => (await runsOf(home)).at(-1).summary).toBe("Found");
});
