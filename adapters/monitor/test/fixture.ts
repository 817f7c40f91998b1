import type { Script } from "@hermes-teammates/mock-host";
import { type Browser, chromium, type Locator, type Page } from "playwright-core";
import { afterAll, test as base, beforeAll, expect } from "vitest";
import { type Office, openOffice } from "../src/testing/office.js";
import { chromiumPath, NO_CHROMIUM } from "./chromium.js";

if (!chromiumPath && process.env.CI === "true") throw new Error(NO_CHROMIUM);
if (!chromiumPath) process.stderr.write(`\nSKIPPING THE BROWSER TESTS. ${NO_CHROMIUM}\n`);

let browser: Browser;
beforeAll(async () => {
  if (chromiumPath) browser = await chromium.launch({ executablePath: chromiumPath });
});
afterAll(() => browser?.close());

/** Works for a day, unless a test ends it with `finish`. */
const patient: Script = async (child) => {
  child.useTool("read_file");
  child.step({ usage: { tokensInput: 1200, tokensOutput: 300 } });
  await child.sleep(86_400);
  return "Done.";
};

/** Every test also fails on a script error, a breach of the content policy, or a request to another origin. */
export const test = base
  .extend<{ office: Office; page: Page }>({
    // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's needs from this pattern.
    async office({}, use) {
      const scout = { instructions: "Cite lines.", can_ask: true, tools: { deny: ["patch"] } };
      const office = await openOffice({ scout }, { scout: patient });
      await use(office);
      await office.close();
    },
    // biome-ignore lint/correctness/noEmptyPattern: as above.
    async page({}, use) {
      const page = await browser.newPage();
      const faults: string[] = [];
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (line) => /Content.Security|Trusted/i.test(line.text()) && faults.push(line.text()));
      page.on("request", (sent) => new URL(sent.url()).hostname !== "127.0.0.1" && faults.push(sent.url()));
      await use(page);
      await page.close();
      expect(faults).toEqual([]);
    },
  })
  .skipIf(!chromiumPath);

export const section = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const textOf = (locator: Locator) => expect.poll(() => locator.innerText());
export const isFocused = (locator: Locator) => locator.evaluate((node) => node === document.activeElement);

/** Opens the page and follows the first link with that name. */
export async function visit(page: Page, office: Office, link: string) {
  await page.goto(office.monitor.url);
  await page.getByRole("link", { name: link }).first().click();
}

/** Ends the newest child with this text. */
export async function finish(office: Office, text: string) {
  office.host.children.at(-1)?.finish({ text });
  await office.clock.advance(1);
}

export async function cardsOf(office: Office) {
  const { lane } = await office.panel.overview();
  return Object.fromEntries(lane.cards.map((card) => [card.title, card]));
}
