import { chromium } from "playwright-core";
import { expect, it, onTestFinished } from "vitest";
import { chromiumPath, NO_CHROMIUM } from "../../monitor/test/chromium.js";
import { cardsOf, gate, isAlive, onGoal, runsOf, sidecarOf, skipLoudly, startTeam } from "./support/index.js";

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

it("stops a run from the page, and shows a killed Hermes' run as interrupted", async (context) => {
  if (!chromiumPath) skipLoudly(context, NO_CHROMIUM);
  const { home, gateway, chat } = await startTeam({ scout: {} });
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

  const sidecar = sidecarOf(ui);
  ui.signal("SIGINT");
  await ui.exited();
  expect([ui.ending, isAlive(sidecar)]).toEqual([130, false]);
});
