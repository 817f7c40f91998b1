// Takes the README's picture of the page, from a scripted team on the mock host.
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { openBusyOffice } from "../src/testing/busy-team.js";
import { chromiumPath, NO_CHROMIUM } from "../test/chromium.js";

const path = fileURLToPath(new URL("../../../docs/images/page.png", import.meta.url));

if (!chromiumPath) throw new Error(NO_CHROMIUM);
const office = await openBusyOffice();
const browser = await chromium.launch({ executablePath: chromiumPath });
try {
  const page = await browser.newPage({
    viewport: { width: 1200, height: 800 },
    deviceScaleFactor: 1.5,
    locale: "en-GB",
    timezoneId: "UTC",
  });
  await page.goto(office.monitor.url);
  await page.getByRole("heading", { name: "Timeline" }).waitFor();
  await page.screenshot({ path, fullPage: true });
  console.log(`Wrote ${path}`);
} finally {
  await browser.close();
  await office.close();
}
