import axe from "axe-core";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import type { Office } from "../src/testing/office.js";

export async function openRun(page: Page, url: string, id: string) {
  await page.goto(url);
  await page.getByText("Live", { exact: true }).waitFor();
  await page.goto(`${new URL(url).origin}/#run?id=${id}`);
  await page.getByRole("heading", { name: "Receipt" }).waitFor();
}

export async function newestRun(office: Office) {
  return String((await office.panel.runs({ limit: 1 }))[0]?.run_id);
}

export async function expectAccessible(page: Page) {
  await page.evaluate(axe.source);
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    const { violations } = (await page.evaluate("axe.run()")) as axe.AxeResults;
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    expect(
      serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme} ${id}: ${html}`)),
    ).toEqual([]);
  }
}

/** At 390 pixels nothing sticks out, and each control is large enough for a finger. */
export async function expectFitsPhone(page: Page) {
  await page.setViewportSize({ width: 390, height: 844 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
  const small = await page
    .locator(".run :is(button, summary, textarea, .rounds a):visible")
    .evaluateAll((controls) =>
      controls
        .filter((one) => Math.min(one.getBoundingClientRect().width, one.getBoundingClientRect().height) < 44)
        .map((one) => one.outerHTML),
    );
  expect(small).toEqual([]);
}
