// Playwright drives only its own build of Firefox. Puppeteer drives Mozilla's.
import puppeteer from "puppeteer-core";
import { expect, onTestFinished, test } from "vitest";
import { openBusyOffice } from "../src/testing/busy-team.js";
import { onPath } from "./chromium.js";

const executablePath = onPath("firefox-esr") ?? onPath("firefox");
const NO_FIREFOX = "There is no firefox on the PATH. On Debian: apt-get install firefox-esr.";
if (!executablePath) process.stderr.write(`\nSKIPPING THE PASS IN FIREFOX. ${NO_FIREFOX}\n`);

test.skipIf(!executablePath)("in Firefox, views draw, actions work, and Back keeps the place", async () => {
  const office = await openBusyOffice();
  onTestFinished(office.close);
  const defaultViewport = { width: 1000, height: 500 };
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, defaultViewport });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const faults: unknown[] = [];
  page.on("pageerror", (error) => faults.push(error));
  const press = (words: string) =>
    page.locator(`::-p-xpath((//a | //button)[starts-with(normalize-space(), "${words}")])`).click();
  const shows = (text: string) =>
    expect.poll(() => page.evaluate(() => document.body.textContent)).toContain(text);

  await page.goto(office.monitor.url);
  await press("Retry");
  await shows("Started again.");
  await press("Read and decide");
  await shows("A retried webhook no longer charges twice.");
  await press("Approve");
  await shows("Approved by a person");
  const views = {
    Team: "Role hash",
    Routines: "Next firing",
    Spend: "By day",
    History: "Trace the double charge",
  };
  for (const [view, sign] of Object.entries(views)) {
    await press(view);
    await shows(sign);
  }
  await press("Trace the double charge");
  await shows("A timeout makes the provider resend");
  await page.evaluate(() => history.back());
  await expect
    .poll(() => page.evaluate(() => scrollY > 0 && document.activeElement?.textContent))
    .toBe("Trace the double charge");
  expect(faults).toEqual([]);
});
