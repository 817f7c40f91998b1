import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { openBusyOffice } from "../src/testing/busy-team.js";
import { test } from "./fixture.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

async function seriousFaults(page: Page) {
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** A link in a sentence, or on the timeline, is as large as what it stands for. One in a row is as large as the row. */
function smallTargets(page: Page) {
  return page
    .locator(":is(a, button, input, select, textarea, summary):not(.notice a, .bar):visible")
    .evaluateAll((targets) =>
      targets.flatMap((target) => {
        const { width, height } = (target.closest(".runs tr, .card") ?? target).getBoundingClientRect();
        return Math.min(width, height) < 43.5 ? `${width}×${height} ${target.outerHTML}` : [];
      }),
    );
}

test("every view passes axe in light and dark, and fits a phone with targets of 44 px", async ({ page }) => {
  const office = await openBusyOffice();
  onTestFinished(office.close);
  // So that the notices of a spent budget, and of no service, are on screen.
  office.settings.budget = { day: 5 };
  const teammates = office.settings.teammates as Record<string, object>;
  office.settings.teammates = { ...teammates, builder: { ...teammates.builder, budget: { day: 0.1 } } };
  const [failed] = await office.panel.runs({ statuses: ["failed"] });
  const views = {
    now: "No new run can start",
    "history?search=export": "In its result",
    team: "Role hash",
    routines: "Next firing",
    spend: "Starts again",
    assign: "New work will wait",
    [`run?id=${failed?.run_id}`]: "No new run can start",
  };
  await page.goto(office.monitor.url);
  await page.evaluate(AXE);
  const faults: string[] = [];
  for (const [view, sign] of Object.entries(views)) {
    await page.evaluate((hash) => location.assign(`#${hash}`), view);
    await page.getByText(sign).first().waitFor();
    const found: string[] = [];
    for (const [colorScheme, width] of [
      ["light", 1280],
      ["dark", 390],
    ] as const) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 800 });
      found.push(...(await seriousFaults(page)));
    }
    found.push(...(await smallTargets(page)));
    if ((await page.evaluate(() => document.documentElement.scrollWidth)) > 390) found.push("too wide");
    faults.push(...found.map((fault) => `${view}: ${fault}`));
  }
  expect(faults).toEqual([]);
});
