import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import type { Office } from "../src/testing/office.js";
import { button, finish, isFocused, section, test, textOf } from "./fixture.js";
import { expectAccessible, expectFitsPhone, newestRun, openRun } from "./run-checks.js";

async function read(page: Page, office: Office, result: string) {
  await office.chain(["scout", "Plan"]);
  await finish(office, result);
  await openRun(page, office.monitor.url, await newestRun(office));
  return section(page, "Result");
}

test("a result is formatted, outlined, copied and downloaded", async ({ page, office }) => {
  const columns = Array.from({ length: 9 }, (_, index) => `Column ${index}`);
  const text = [
    "## Plan\n\nSome **bold** words, `setup.py` and <https://example.com/a>.",
    '#### Code\n\n```ts\nconst name = "<b>" && 1; // why\n```',
    `#### Table\n\n${[columns, columns.map(() => "--:"), columns].map((row) => row.join("|")).join("\n")}`,
    `${"- A point.\n".repeat(150)}\n## Risks\n\nNone.`,
  ].join("\n\n");
  const result = await read(page, office, text);
  expect(await result.locator("h3, h4").allInnerTexts()).toEqual(["Plan", "Code", "Table", "Risks"]);
  expect(await result.locator("pre").innerText()).toBe('const name = "<b>" && 1; // why');
  const colourOf = (words: string) =>
    result.getByText(words, { exact: true }).evaluate((node) => getComputedStyle(node).color);
  expect(await colourOf("const")).not.toBe(await colourOf("bold"));
  expect(await result.locator("pre.verbatim").count()).toBe(0);

  await result.getByText("Outline").click();
  await button(page, "Risks").press("Enter");
  expect(await isFocused(page.getByRole("heading", { name: "Risks" }))).toBe(true);
  await expectFitsPhone(page);
  expect(await result.locator(".sideways").evaluate((box) => box.scrollWidth > box.clientWidth)).toBe(true);
  await expectAccessible(page);

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Copy").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(text);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  expect(await readFile(await download.path(), "utf8")).toBe(text);
  await button(page, "As written").click();
  await page.reload();
  expect(await result.locator("pre").textContent()).toBe(text);
});

test("formatting hides nothing, fetches nothing, and links only to what it shows", async ({
  page,
  office,
}) => {
  // Any request for these would come to our own server, where it is counted.
  const { origin } = new URL(office.monitor.url);
  const fetched: string[] = [];
  page.on("request", (sent) => sent.url().includes("unwanted") && fetched.push(sent.url()));
  const shownAs = {
    "<!-- a comment -->": "<!-- a comment -->",
    "[note]: # (a definition)": "[note]: # (a definition)",
    [`<img src="${origin}/unwanted.png">`]: "<img src=",
    [`![a chart](${origin}/unwanted.svg "its title")`]: `Image, not loaded: a chart (${origin}/unwanted.svg “its title”)`,
    "[https://bank.example](https://other.example/x)": "https://bank.example (https://other.example/x)",
    "[run](javascript:void0) [go](#team) [data](data:text/html,x)":
      "run (javascript:void0) go (#team) data (data:text/html,x)",
    "<https://bank.example@other.example/>": "https://bank.example@other.example/",
    "[](https://b\u0430nk.example/)": "→ https://xn--bnk-6cd.example/",
    "| a |\n|---|\n| b | an extra cell |": "an extra cell",
    "```js said after the fence\n1\n```": "js said after the fence",
    [`${">".repeat(150)} nested too deep`]: "nested too deep",
    "one&#8238;two\u202e three\u200b\u{e0041} 👩‍💻 ❤️": "one&#8238;two\\u202e three\\u200b\\u{e0041} 👩‍💻 ❤️",
    "1. first\n7. seventh": "seventh",
  };
  const result = await read(page, office, Object.keys(shownAs).join("\n\n"));
  const shown = await result.innerText();
  expect(Object.values(shownAs).filter((words) => !shown.includes(words))).toEqual([]);
  expect(await result.locator("li").last().getAttribute("value")).toBe("7");
  const links = await result
    .locator("a")
    .evaluateAll((all) => all.map((link) => [link.getAttribute("href"), link.textContent]));
  expect(links.length).toBeGreaterThan(2);
  for (const [href, words] of links)
    expect([href, /^https?:\/\/[^@]*$/.test(String(href))]).toEqual([words, true]);
  expect([fetched, await result.locator("img").count()]).toEqual([[], 0]);
  await expectFitsPhone(page);
});

test("a result past the stored limit says so at its top, and beside Approve", async ({ page, office }) => {
  const result = await read(page, office, "Many words in a row. ".repeat(14_000));
  const shown = await result.innerText();
  expect(shown.slice(0, 200)).toMatch(/not the whole text. The ledger kept its first 262,144 characters/);
  await textOf(section(page, "Decide")).toMatch(/Only the start of its text was kept.*Approve/s);
});

test("Request changes whose reply is lost is sent again and confirmed, and the rework shows what changed", async ({
  page,
  office,
}) => {
  await read(page, office, "A plan.\nShip on Monday.");
  // The first gets through, and its reply does not. The page's own second try is lost altogether.
  await page.route("**/api/actions/*", (route) => route.abort(), { times: 1 });
  await page.route("**/api/actions/*", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  const failures: string[] = [];
  page.on("requestfailed", (sent) => sent.method() === "POST" && failures.push(sent.url()));
  await page.getByLabel("What should change?").fill("Not Monday");
  await button(page, "Request changes").click();
  await expect.poll(() => failures.length).toBe(2);
  await page.getByText("Its reply was lost.").waitFor();
  await button(page, "Request changes").click();
  await page.getByText("Sent back. The new run").waitFor();
  expect(office.host.launches).toHaveLength(2);

  await finish(office, "A plan.\nShip on Friday.");
  await page.getByRole("link", { name: "Open the newest" }).click();
  const changes = section(page, "Changes since the last round");
  await textOf(changes).toMatch(/-\s+Ship on Monday.*\+\s+Ship on Friday/s);
  expect(await changes.locator(".changed").allInnerTexts()).toEqual(["Monday", "Friday"]);
  await textOf(section(page, "Decide")).toMatch(/What this run was told\s+Not Monday/);
});
