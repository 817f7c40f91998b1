import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import {
  call,
  cardsOf,
  chatOn,
  hold,
  NOTICES,
  runsOf,
  settings,
  startMessenger,
  startTeam,
  startTerminal,
  teamHome,
  terminalChat,
} from "./support/index.js";

/** Longer than the team holds a notice back. */
const NOTICE_MS = 4000;

const statuses = async (home) => (await runsOf(home)).map(({ status }) => status);

/** The parent waits for a long run, and says "Heard." once its model is shown the user's question. */
function waitForLong(home) {
  home.model.parent = ({ body, results }) => {
    if (JSON.stringify(body.messages).includes("Are you there")) return "Heard.";
    return results.length > 0
      ? "Unheard."
      : call("teammate_assign", { teammate: "scout", goal: "Long", wait_seconds: 300 });
  };
}

it("holds a notice while the parent's model is called, and ends a wait when the user types", async () => {
  const home = await teamHome({ scout: {} }, ...NOTICES);
  const terminal = await startTerminal(home);
  const [quick, slow, long] = [hold(home, "Quick"), hold(home, "Slow"), hold(home, "Long")];

  await terminalChat(home, terminal).turn(async function* () {
    yield call("teammate_assign", { teammate: "scout", goal: "Quick" });
    yield call("teammate_assign", { teammate: "scout", goal: "Slow" });
    quick.open();
    await expect.poll(() => statuses(home)).toEqual(["succeeded", "running"]);
    await sleep(NOTICE_MS);
  });
  await terminal.waitFor("Noted.");
  expect(home.model.parentRequests.at(-1).user).toMatch(/^Teammate runs ended: scout \w+ succeeded\.$/);
  home.configure(settings({ notify_on_completion: false }));

  waitForLong(home);
  await terminal.type("Wait for long");
  await long.reached;
  await terminal.type("Are you there");
  await terminal.waitFor("Heard.");
  slow.open();
  long.open();
  await expect.poll(() => statuses(home)).toEqual(["succeeded", "succeeded", "succeeded"]);
});

it("ends a wait when the user writes from a messenger, and still passes /stop on", async () => {
  const home = await teamHome({ scout: {} });
  const messenger = await startMessenger(home);
  const long = hold(home, "Long");
  waitForLong(home);
  const heard = messenger.say("ann", "Wait for long", "Heard.");
  await long.reached;
  await sleep(500);
  messenger.interject("ann", "Are you there");
  await heard;
  long.open();
  await expect.poll(() => statuses(home)).toEqual(["succeeded"]);

  const stopped = hold(home, "Long");
  waitForLong(home);
  messenger.interject("bob", "Wait for long");
  await stopped.reached;
  await sleep(500);
  messenger.interject("bob", "/stop");
  await expect.poll(() => statuses(home)).toEqual(["succeeded", "interrupted"]);
});

it("carries a gate and its chain on while 64 other conversations call a tool", async () => {
  const check = ["sh", "-c", 'touch "$HOME/checking"; until test -e "$HOME/go"; do sleep 0.2; done'];
  const { home, gateway, chat } = await startTeam({ coder: { review: { check, approve: true } }, scout: {} });
  const steps = [
    { title: "Build", teammate: "coder" },
    { title: "Build more", teammate: "coder" },
  ];
  await chat.call("teammate_chain", { steps, advance: true });
  await expect.poll(() => home.read("../checking")).toBe("");
  for (let other = 0; other < 66; other++)
    await chatOn(home, gateway, `other-${other}`).call("teammate_check", { run_id: "tm_000000000000" });
  home.write("../go", "");
  await expect.poll(() => Object.values(cardsOf(home))).toEqual(["done", "done"]);
});
