import type { Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { startMonitor } from "../src/index.js";
import type { Office } from "../src/testing/office.js";
import { finish, section, test, textOf, visit } from "./fixture.js";

const press = async (page: Page, ...keys: string[]) => {
  for (const key of keys) await page.keyboard.press(key);
};
const scrolled = (page: Page) => page.evaluate(() => Math.round(scrollY));
const focused = (page: Page) => textOf(page.locator(":focus"));
const firstRow = (page: Page) => textOf(page.getByRole("table").getByRole("link").first());

/** Ten runs a day, for twelve days. */
async function work(office: Office) {
  for (let n = 0; n < 120; n++) {
    if (n % 10 === 0) office.clock.jump(86_400);
    await office.assign("scout", `Task ${n}`);
    await finish(office, n === 31 ? `${"Hay.\n\n".repeat(3000)}A needle (sharp) at last.` : "Hay.");
  }
}

test("History is searched and paged by a few keys, and Back and a reload keep the place", async ({
  page,
  office,
}) => {
  await work(office);
  await visit(page, office, "History");
  await page.getByText("120 runs").waitFor();
  for (const [key, first] of Object.entries({ n: "Task 69", "n ": "Task 19", p: "Task 69" })) {
    await press(page, key.trim());
    await firstRow(page).toBe(first);
  }
  await press(page, "j", "j", "ArrowDown", "k");
  await focused(page).toBe("Task 68");
  await press(page, "Tab");
  await focused(page).toBe("Newer");

  await press(page, "Shift+Tab", "End", "ArrowUp");
  const top = await scrolled(page);
  expect(top).toBeGreaterThan(500);
  await press(page, "Enter");
  await section(page, "Result").waitFor();
  expect(await scrolled(page)).toBe(0);
  await page.goBack();
  await focused(page).toBe("Task 21");
  await expect.poll(() => scrolled(page)).toBe(top);

  const steps = await page.evaluate(() => history.length);
  await page.getByLabel("Status").focus();
  await press(page, "ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown");
  await page.getByText("120 matching runs").waitFor();
  const day = (await office.panel.runs({ search: "Task 31" }))[0]?.created_at ?? 0;
  for (const end of ["From", "To"])
    await page.getByLabel(end, { exact: true }).fill(new Date(day * 1000).toLocaleDateString("sv"));
  await page.getByText("10 matching runs").waitFor();
  await firstRow(page).toBe("Task 39");
  expect(await page.evaluate(() => history.length)).toBe(steps);

  await page.getByRole("link", { name: "Team", exact: true }).click();
  await page.getByRole("article").waitFor();
  await press(page, "/");
  await expect.poll(() => page.locator(":focus").getAttribute("type")).toBe("search");
  await page.keyboard.type("NEEDLE (");
  await press(page, "Enter");
  await textOf(page.getByRole("table")).toMatch(/Task 31\s+In its result: ….*A needle \(sharp\) at last/s);
  await textOf(page.locator("mark")).toBe("needle (");
  await press(page, "j", "Enter");
  await section(page, "Result").waitFor();
  await page.evaluate(() => scrollTo(0, 9000));
  await page.reload();
  await expect.poll(() => scrolled(page)).toBe(9000);
});

test("a key that is typed the moment that History opens is kept", async ({ page, office }) => {
  await visit(page, office, "Team");
  await page.getByRole("article").waitFor();
  await page.evaluate(() =>
    addEventListener("focusin", ({ target }) => {
      if (target instanceof HTMLInputElement)
        queueMicrotask(() => document.execCommand("insertText", false, "n"));
    }),
  );
  await press(page, "/");
  await page.getByText("No runs yet.").waitFor();
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
  await page.keyboard.type("eedle");
  expect(await page.getByRole("searchbox").inputValue()).toBe("needle");
});

test("Team and History mean the same by Failed", async ({ page, office }) => {
  for (const status of ["failed", "interrupted", "unknown", "cancelled"] as const) {
    const id = await office.assign("scout", status);
    await office.ledger.update(id, () => ({ ending: { status } }));
  }
  await visit(page, office, "Team");
  await page.getByRole("link", { name: "3 failed" }).click();
  await page.getByText("3 matching runs").waitFor();
  await textOf(page.getByLabel("Status").locator(":checked")).toBe("Failed");
});

test("after a restart, the new link lands on the run that was wanted, and only once", async ({
  page,
  office,
}) => {
  const id = await office.assign("scout", "Look around");
  const { origin, port } = new URL(office.monitor.url);
  await office.monitor.close();
  const again = await startMonitor({ panel: office.panel, port: Number(port) });
  onTestFinished(again.close);
  await page.goto(`${origin}/#run?id=${id}`);
  await page.getByText("This page needs its link").waitFor();
  await page.goto(again.url);
  await page.getByRole("heading", { name: "Look around" }).waitFor();
  await page.goto("about:blank");
  await page.goto(again.url);
  await section(page, "Lane").waitFor();
});
