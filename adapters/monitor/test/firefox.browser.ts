import { firefox } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { openBusyOffice } from "../src/testing/busy-team.js";
import { onPath } from "./chromium.js";

const executablePath = onPath("firefox-esr") ?? onPath("firefox");
if (!executablePath)
  process.stderr.write(
    "\nSKIPPING THE PASS IN FIREFOX. It is not on the PATH. On Debian: apt-get install firefox-esr.\n",
  );

test.skipIf(!executablePath)(
  "in Firefox, each view draws, Back keeps the place, and actions work",
  async () => {
    const office = await openBusyOffice();
    onTestFinished(office.close);
    // This channel drives Mozilla's own build, over WebDriver BiDi.
    const browser = await firefox.launch({ channel: "moz-firefox", executablePath });
    onTestFinished(() => browser.close());
    // It cannot be told to feign these.
    const unfeigned = { colorScheme: null, reducedMotion: null, forcedColors: null, contrast: null };
    const page = await browser.newPage({ viewport: { width: 1000, height: 500 }, ...unfeigned });
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    const follow = (name: string) => page.getByRole("link", { name }).first().click();
    const shows = (text: string) => page.getByText(text).first().waitFor();

    await page.goto(office.monitor.url);
    await page.getByRole("button", { name: "Retry" }).click();
    await shows("Started again.");
    await follow("Read and decide");
    await shows("A retried webhook no longer charges twice.");
    await page.getByRole("button", { name: "Approve", exact: true }).click();
    await shows("Approved by a person");
    for (const [view, sign] of Object.entries({
      Team: "Role hash",
      Routines: "Next firing",
      Spend: "By day",
      History: "14 runs",
    })) {
      await follow(view);
      await shows(sign);
    }
    await follow("Trace the double charge");
    await shows("A timeout makes the provider resend");
    await page.evaluate(() => history.back());
    await expect
      .poll(() => page.evaluate(() => scrollY > 0 && document.activeElement?.textContent))
      .toBe("Trace the double charge");
    expect(faults).toEqual([]);
  },
);
