import { chromium } from "playwright-core";
import { expect, it, onTestFinished } from "vitest";
import { chromiumPath, NO_CHROMIUM } from "../../monitor/test/chromium.js";
import {
  cardsOf,
  gate,
  isAlive,
  onGoal,
  runsOf,
  settings,
  sidecarOf,
  skipLoudly,
  startGateway,
  startTeam,
} from "./support/index.js";

it("lists, steers, sends back and approves a live Hermes' work from the terminal", async () => {
  const { home, chat } = await startTeam({ writer: {} });
  const teammates = (...args) => home.succeed(["teammates", ...args]);
  onGoal(home, "Plan", () => "The plan \x1b[2J, café");
  const { started } = await chat.call("teammate_chain", {
    steps: [{ title: "Plan", teammate: "writer" }],
    start: true,
  });
  const card = () => cardsOf(home)[started.kanban_task];
  await expect.poll(card).toBe("review");

  expect(JSON.parse(await teammates("runs", "--json"))).toMatchObject([{ run_id: started.run_id }]);
  expect(await teammates("show", started.run_id)).toContain("The plan \\u001b[2J, café");
  expect(JSON.parse(await teammates("export")).result).toBe("The plan \x1b[2J, café");

  const rework = gate();
  onGoal(home, "Plan", ({ user }) =>
    rework.pass().then(() => (user.includes("Add dates") ? "Dated" : "Undated")),
  );
  const { run_id } = JSON.parse(await teammates("request-changes", started.run_id, "Add dates", "--json"));
  await rework.reached;
  expect(JSON.parse(await teammates("message", run_id, "Be brief", "--json")).ok).toBe(true);
  rework.open();
  await expect.poll(card).toBe("review");
  expect((await runsOf(home))[1].summary).toMatch(/^Dated/);

  expect((await home.run(["teammates", "approve", started.run_id])).code).toBe(1);
  await teammates("approve", run_id);
  expect(card()).toBe("done");
});

it("stops a run from the page, and after Hermes is killed says what works, and starts work", async (context) => {
  if (!chromiumPath) skipLoudly(context, NO_CHROMIUM);
  const { home, gateway, chat } = await startTeam(
    { scout: { toolsets: ["file"] }, bare: {} },
    settings({
      routines: {
        brief: { inputs: { topic: {} }, steps: [{ teammate: "scout", title: "Study {{topic}}" }] },
      },
    }),
  );
  const [first, second] = [gate(), gate()];
  onGoal(home, "First", () => first.pass().then(() => "Never"));
  onGoal(home, "Second", () => second.pass().then(() => "Never"));
  await chat.call("teammate_assign", { teammate: "scout", goal: "First" });
  await first.reached;

  const ui = home.start(home.build.bin, ["teammates", "ui"]);
  await ui.until("its address", () => ui.stdout.includes("\n"));
  const browser = await chromium.launch({ executablePath: chromiumPath });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(ui.stdout.trim());
  await page.getByRole("link", { name: "First" }).first().click();
  await page.getByRole("button", { name: "Stop" }).click();
  await expect.poll(async () => (await runsOf(home))[0].status).toBe("cancelled");
  await page.getByText("Stopped", { exact: true }).waitFor();

  await chat.call("teammate_assign", { teammate: "scout", goal: "Second" });
  await second.reached;
  process.kill(sidecarOf(gateway), "SIGSTOP");
  await gateway.kill();
  await expect.poll(async () => (await runsOf(home))[1].status).toBe("interrupted");

  const click = (role, name) => page.getByRole(role, { name }).first().click();
  await click("link", "Now");
  await page.getByText(`hermes teammates retry ${(await runsOf(home))[1].id}`).waitFor();
  await click("link", "Assign work");
  await page.getByLabel("Teammate").selectOption("bare");
  await page.getByText("Give it toolsets").waitFor();
  await page.getByLabel("Teammate").selectOption("scout");
  await page.getByLabel("What to do").fill("Third");
  await page.getByText("hermes teammates run scout GOAL").waitFor();
  await click("button", "Assign");
  await page.getByText("is in the lane").waitFor();
  await click("link", "Routines");
  await page.getByLabel("topic").fill("bees");
  await click("button", "Start now");
  await page.getByText("Its cards are in the lane").waitFor();

  home.configure(settings({ unattended: true }));
  onGoal(home, "Second", () => "At last");
  await startGateway(home);
  await expect.poll(() => Object.values(cardsOf(home)), { timeout: 90_000 }).toEqual(["review", "review"]);
  await click("link", "Now");
  await click("button", "Retry: Second");
  await click("button", "Dismiss: Study bees");
  await expect.poll(async () => (await runsOf(home)).at(-1).summary).toBe("At last");

  const sidecar = sidecarOf(ui);
  ui.signal("SIGINT");
  await ui.exited();
  expect([ui.ending, isAlive(sidecar)]).toEqual([130, false]);
});
