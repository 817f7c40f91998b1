import { cpSync } from "node:fs";
import { join } from "node:path";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { expect, it, onTestFinished } from "vitest";
import { chromiumPath, NO_CHROMIUM } from "../../monitor/test/chromium.js";
import { startDashboard, startProxy } from "./support/dashboard.js";
import {
  cardsOf,
  chatOn,
  copyPlugin,
  createHome,
  hold,
  isAlive,
  linkPackages,
  onGoal,
  settings,
  sidecarOf,
  skipLoudly,
  startGateway,
} from "./support/index.js";
import { WAIT_MS } from "./support/program.js";

const RESULT = `## Three steps

| Step | Owner |
|---|---|
| Draft | Ada |

![chart](http://127.0.0.1:1/chart.png) <img src=x onerror="top.breached = true">`;

const frameOf = (page) => page.frameLocator("iframe[title=Teammates]");
const insideOf = async (page) => (await page.waitForSelector("iframe[title=Teammates]")).contentFrame();

/** `TAB_SCREENSHOTS` names a folder for them. */
async function photograph(page, name) {
  const folder = process.env.TAB_SCREENSHOTS;
  if (folder) await page.screenshot({ path: `${folder}/${name}.png` });
}

async function seriousFindings(page) {
  const inside = await insideOf(page);
  await inside.evaluate(axe.source);
  const { violations } = await inside.evaluate("axe.run()");
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
}

/** Posts as the tab does. */
function post(url, headers, asked = { method: "GET", path: "/api/team" }) {
  return fetch(`${url}/api/plugins/hermes-teammates/page`, {
    method: "POST",
    headers,
    body: JSON.stringify(asked),
  });
}

async function expectGuards(url, token) {
  const [tab, login] = [{ "X-Teammates-Tab": "1" }, { "X-Hermes-Session-Token": token }];
  const statusOf = async (headers) => (await post(url, headers)).status;
  expect(await statusOf(tab)).toBe(401);
  expect(await statusOf(login)).toBe(403);
  expect(await statusOf({ ...tab, ...login, "Sec-Fetch-Site": "same-site" })).toBe(403);
  expect(await statusOf({ ...tab, ...login })).toBe(200);
  const answerTo = async (asked) => (await post(url, { ...tab, ...login }, asked)).json();
  expect(await answerTo({ method: "GET" })).toMatchObject({ ok: false, error: "invalid_request" });
  const long = { method: "POST", path: "/api/actions/1", body: "x".repeat(70_000) };
  expect(await answerTo(long)).toMatchObject({ status: 413 });
}

it("serves the page as a tab of the dashboard", async (context) => {
  if (!chromiumPath) skipLoudly(context, NO_CHROMIUM);
  const home = await createHome(settings({ teammates: { writer: { toolsets: ["file"] } } }));
  copyPlugin(home);
  const dashboard = await startDashboard(home, context);
  const browser = await chromium.launch({ executablePath: chromiumPath });
  onTestFinished(async ({ task }) => {
    if (task.result?.state === "fail")
      for (const frame of page.frames()) console.error(await frame.innerText("body"));
    await browser.close();
  });
  const page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
  page.setDefaultTimeout(WAIT_MS);
  // Through its sockets the dashboard would start a chat, which is slow and no part of this.
  await page.routeWebSocket(/./, () => {});
  const tab = frameOf(page);
  const [faults, asked] = [[], []];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => asked.push(request.url()));

  // Nothing is asked until the tab is opened, and it says what to run before setup.
  await page.goto(`${dashboard.url}/logs`);
  const link = page.getByRole("link", { name: "Teammates" });
  await link.waitFor();
  expect(() => sidecarOf(dashboard.program)).toThrow("No sidecar");
  expect(asked.filter((url) => url.includes("/api/plugins/hermes-teammates"))).toEqual([]);
  await link.click();
  await page.getByText("Run: hermes teammates setup").waitFor();
  await photograph(page, "setup");
  await linkPackages(home);
  await page.getByRole("button", { name: "Try again" }).click();
  await tab.getByText("Nothing is waiting for you.").waitFor();
  await expectGuards(dashboard.url, await page.evaluate("__HERMES_SESSION_TOKEN__"));

  // A Hermes finishes one card, and dies in the middle of another with nobody left to settle it.
  const gateway = await startGateway(home);
  const chat = chatOn(home, gateway, "first");
  const start = async (title) =>
    (await chat.call("teammate_chain", { steps: [{ title, teammate: "writer" }], start: true })).started;
  onGoal(home, "Plan", () => RESULT);
  const endless = hold(home, "Endless");
  const plan = await start("Plan the launch");
  await expect.poll(() => cardsOf(home)[plan.kanban_task]).toBe("review");
  const lost = await start("Endless search");
  await endless.reached;
  process.kill(sidecarOf(gateway), "SIGSTOP");
  await gateway.kill();
  const inbox = tab.getByRole("region", { name: "Waiting for you" });
  await inbox.getByText("Did not finish").waitFor();
  await photograph(page, "now-dark");
  expect(await seriousFindings(page)).toEqual([]);

  // A run has the dashboard's address. Back, Forward and a reload keep to it.
  await inbox.getByRole("link", { name: "Read and decide" }).click();
  const heading = tab.getByRole("heading", { name: "Three steps" });
  await heading.waitFor();
  expect(page.url()).toBe(`${dashboard.url}/teammates#run?id=${plan.run_id}`);
  await page.reload();
  await tab.getByRole("cell", { name: "Ada" }).waitFor();
  await page.goBack();
  await inbox.waitFor();
  await page.goForward();
  await heading.waitFor();
  await photograph(page, "run-dark");
  expect(await seriousFindings(page)).toEqual([]);

  // The page's content policy holds in the frame, and its styles stay there.
  const inside = await insideOf(page);
  expect(await tab.locator("main img").count()).toBe(0);
  await expect(inside.evaluate("document.body.innerHTML = '<b>'")).rejects.toThrow("TrustedHTML");
  await expect(inside.evaluate("fetch('/favicon.ico')")).rejects.toThrow("Failed to fetch");
  const variable = (name) => getComputedStyle(document.body).getPropertyValue(name);
  expect([await page.evaluate(variable, "--ground"), await inside.evaluate(variable, "--midground")]).toEqual(
    ["", ""],
  );

  // The theme changes while the run is open.
  const colours = () => inside.evaluate(variable, "color-scheme");
  expect([await colours(), await inside.evaluate(variable, "--ground")]).toEqual([
    "dark",
    expect.stringContaining("#041c1c"),
  ]);
  await page.getByRole("button", { name: "Switch theme" }).click();
  await page.getByText("Nous Blue").click();
  await expect.poll(colours).toBe("light");
  await photograph(page, "run-light");
  expect(await seriousFindings(page)).toEqual([]);

  // With no gateway, and a sidecar that has just been killed, approving works and a rework is said not to.
  const killed = sidecarOf(dashboard.program);
  process.kill(killed, "SIGKILL");
  await expect.poll(() => sidecarOf(dashboard.program)).not.toBe(killed);
  await page.setViewportSize({ width: 390, height: 800 });
  await tab.getByText(`hermes teammates changes ${plan.run_id}`).waitFor();
  await photograph(page, "run-phone");
  const overflow = "document.documentElement.scrollWidth - innerWidth";
  expect(Math.max(await page.evaluate(overflow), await inside.evaluate(overflow))).toBeLessThanOrEqual(0);
  await tab.getByRole("button", { name: "Approve", exact: true }).click();
  await expect.poll(() => cardsOf(home)[plan.kanban_task]).toBe("done");
  await tab.getByRole("link", { name: "Now" }).click();
  await tab.getByText("Live", { exact: true }).waitFor();
  await inbox.getByText("Did not finish").waitFor();
  await inbox.getByText("Plan the launch").waitFor({ state: "detached" });
  await photograph(page, "now-phone");
  expect(await seriousFindings(page)).toEqual([]);

  // Another profile has its own team, or none.
  home.write("profiles/bare/config.yaml", "{}");
  await page.goto(`${dashboard.url}/teammates?profile=bare`);
  await page.getByText("The plugin is not loaded in this profile").waitFor();
  home.write("profiles/work/config.yaml", home.read("config.yaml").replace("writer:", "editor:"));
  cpSync(join(home.path, "plugins"), join(home.path, "profiles/work/plugins"), { recursive: true });
  await page.goto(`${dashboard.url}/teammates?profile=work#team`);
  await tab.getByRole("heading", { name: "editor" }).waitFor();
  await page.goto(`${dashboard.url}/teammates#team`);
  await tab.getByRole("heading", { name: "writer" }).waitFor();
  expect(home.read("logs/errors.log")).not.toContain("UnscopedSecretError");

  const sidecars = dashboard.program.descendants().filter(({ command }) => command.includes("main.js serve"));
  expect(sidecars).toHaveLength(2);
  dashboard.program.signal("SIGTERM");
  await expect.poll(() => sidecars.filter(({ pid }) => isAlive(pid))).toEqual([]);

  // Behind a proxy's base path and a login page, a link to the dead Hermes' run opens it.
  const login = { username: "ada", password: "only-for-this-test" };
  home.configure({ dashboard: { public_url: "http://dashboard.invalid/hermes", basic_auth: login } });
  const proxy = await startProxy(await startDashboard(home, context), "/hermes");
  expect((await post(proxy, { "X-Teammates-Tab": "1" })).status).toBe(401);
  await page.request.post(`${proxy}/auth/password-login`, { data: { provider: "basic", ...login } });
  await page.goto(`${proxy}/teammates#run?id=${lost.run_id}`);
  await tab.getByText("Interrupted", { exact: true }).first().waitFor();
  await photograph(page, "interrupted-phone");

  expect(faults).toEqual([]);
  expect(asked.filter((url) => !url.includes(dashboard.url) && !url.includes(new URL(proxy).origin))).toEqual(
    [],
  );
});
