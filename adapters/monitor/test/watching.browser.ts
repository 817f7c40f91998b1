import { expect, onTestFinished, vi } from "vitest";
import { startMonitor } from "../src/index.js";
import { openBusyOffice } from "../src/testing/busy-team.js";
import { cardsOf, finish, section, test, textOf, visit } from "./fixture.js";

test("shows who waits, the lane, live runs, the timeline and review rounds", async ({ page }) => {
  const office = await openBusyOffice();
  onTestFinished(office.close);
  await page.goto(office.monitor.url);
  await textOf(section(page, "Waiting for you")).toMatch(/In Review.*webhook.*Question.*rate limit/s);
  await textOf(page.getByRole("list", { name: "To do" })).toContain("Waits for Make the payment webhook");
  await textOf(section(page, "Live runs")).toMatch(
    /Stream the CSV export\s+Running\s+terminal\s+13m \d+s\s+70.5K/,
  );
  expect(await section(page, "Timeline").getByRole("link").count()).toBe(13);
  await expect.poll(() => page.title()).toBe("(3) Teammates");
  await page.getByRole("link", { name: "Read and decide" }).click();
  await textOf(section(page, "Rounds")).toMatch(/Sent back.*Severity: blocker. src.*Rework.*Severity: none/s);
  await textOf(section(page, "Receipt")).toMatch(/Model calls\s+11\s+Tokens in\s+40,150/);
});

test("an empty team fills as it works, and a card moved on the board follows", async ({ page, office }) => {
  await page.goto(office.monitor.url);
  await textOf(page.getByRole("main")).toMatch(
    /Nothing is waiting.*no cards.*Nobody is working.*Nobody ran/s,
  );
  await office.chain(["scout", "Plan"]);
  await textOf(section(page, "Live runs")).toMatch(/read_file.*1.5K/s);
  await finish(office, "A plan.");
  await textOf(page.getByRole("list", { name: "Review" })).toContain("Plan");
  const ref = { board: "default", id: String((await cardsOf(office)).Plan?.id) };
  await office.board.reopen(ref);
  await textOf(page.getByRole("list", { name: "To do" })).toContain("Ready to assign");
});

test("shows the exact context, and what was clipped", async ({ page, office }) => {
  await office.assign("scout", "Read this", { context: "word ".repeat(40_000) });
  await visit(page, office, "Read this");
  const given = section(page, "What it was given");
  await textOf(given).toMatch(/Clipped to fit: [\d,]+ characters/);
  await page.getByText("Exact context").click();
  expect(await given.locator("pre:visible").textContent()).toBe(office.host.launches[0]?.context);
});

test("markup stays text, and long words fit a phone in every view", async ({ page, office }) => {
  const markup = `<img src="/x.png"><script>document.title="x"</script> ![a](/a.png) ${"w".repeat(120)}`;
  await office.chain(["scout", markup]);
  await finish(office, markup);
  await office.assign("scout", markup);
  await page.setViewportSize({ width: 320, height: 640 });
  await visit(page, office, "Read and decide");
  await page.getByRole("button", { name: "As written" }).click();
  expect(await section(page, "Result").locator("pre").textContent()).toBe(markup);
  const views = { Now: "Live runs", History: "1.5K", Team: "Role hash" };
  const check = async () => {
    expect(await page.locator("main :is(img, script)").count()).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
  };
  await check();
  for (const [name, sign] of Object.entries(views)) {
    await page.getByRole("navigation", { name: "Views" }).getByRole("link", { name }).click();
    await page.getByText(sign).first().waitFor();
    await check();
  }
});

test("follows the system's light or dark", async ({ page, office }) => {
  await visit(page, office, "Team");
  const red = () => page.evaluate(() => Number(getComputedStyle(document.body).color.match(/\d+/)?.[0]));
  expect(await red()).toBeLessThan(64);
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await red()).toBeGreaterThan(192);
});

test("shows a teammate's definition, tools and record, and searches its history", async ({
  page,
  office,
}) => {
  for (let n = 0; n < 52; n++) {
    await office.assign("scout", `Task ${n}`);
    await finish(office, n === 7 ? "A needle." : "Hay.");
  }
  await visit(page, office, "Team");
  await page.getByText("Instructions").click();
  await textOf(page.getByRole("article")).toMatch(/Succeeded\s+52.*62.4K.*patch, execute_code.*Cite lines/s);
  await page.getByRole("link", { name: "52 runs" }).click();
  await page.getByRole("link", { name: "Older" }).click();
  const goals = () => expect.poll(() => page.getByRole("table").getByRole("link").allInnerTexts());
  await goals().toEqual(["Task 1", "Task 0"]);
  await page.getByRole("searchbox").fill("NEEDLE");
  await page.keyboard.press("Enter");
  await goals().toEqual(["Task 7"]);
  await page.getByLabel("Status").selectOption({ label: "Failed" });
  await page.getByText("No run matches.").waitFor();
});

test("resumes from its cursor after a disconnect", async ({ page, office }) => {
  await office.assign("scout", "Look around");
  await visit(page, office, "Look around");
  await section(page, "So far").waitFor();
  await page.route("**/api/**", (route) => route.abort());
  await textOf(page.getByRole("alert").first()).toContain("The server does not answer");
  const cursor = await office.ledger.lastSequence();
  await finish(office, "Found while away.");
  const events = vi.spyOn(office.panel, "events");
  await page.unrouteAll();
  await textOf(section(page, "Result")).toContain("Found while away.");
  expect(events.mock.calls[0]?.[0]).toBe(cursor);
  await expect.poll(() => page.getByRole("alert").count()).toBe(0);
});

test("asks nothing while hidden, and catches up when shown", async ({ page, office }) => {
  await page.goto(office.monitor.url);
  await section(page, "Live runs").waitFor();
  const setHidden = (value: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await setHidden(true);
  const asked = vi.spyOn(office.panel, "overview");
  await page.waitForTimeout(1000);
  asked.mockClear();
  await office.assign("scout", "Meanwhile");
  await page.waitForTimeout(3000);
  expect(asked).not.toHaveBeenCalled();
  await setHidden(false);
  await textOf(section(page, "Live runs")).toContain("Meanwhile");
});

test("the token leaves the address bar, survives a reload, and ends with its server", async ({
  page,
  office,
}) => {
  const { origin, port, hash } = new URL(office.monitor.url);
  const sent: string[] = [];
  page.on("request", (request) =>
    sent.push(request.url().replace(/#.*/, ""), request.headers().referer ?? ""),
  );
  await page.goto(origin);
  await page.getByText("This page needs its link").waitFor();
  await page.goto(office.monitor.url);
  await section(page, "Lane").waitFor();
  expect(page.url()).toBe(`${origin}/`);
  await page.reload();
  await section(page, "Lane").waitFor();
  expect(sent.join()).not.toContain(hash.replace("#token=", ""));
  await office.monitor.close();
  onTestFinished((await startMonitor({ panel: office.panel, port: Number(port) })).close);
  await textOf(page.getByRole("alert")).toContain("Open the whole link");
});

test("names a ledger's fault and an unknown run", async ({ page, office }) => {
  const overview = vi.spyOn(office.panel, "overview").mockRejectedValue(new Error("The ledger is damaged."));
  await page.goto(office.monitor.url);
  await textOf(page.getByRole("alert")).toMatch(/cannot be read\s+The ledger is damaged/);
  overview.mockRestore();
  await section(page, "Lane").waitFor();
  await page.goto(`${page.url()}#run?id=none`);
  await textOf(page.getByRole("alert")).toBe("The ledger has no run with that id.");
});
