import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Route } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { repositoryIn } from "../../cli/src/testing/coding.js";
import { openBusyOffice } from "../src/testing/busy-team.js";
import { openOffice } from "../src/testing/office.js";
import { openSpendingOffice } from "../src/testing/spending-team.js";
import { button, cardsOf, section, test, textOf, visit } from "./fixture.js";

test("retries and dismisses from the inbox, which has spent budgets too", async ({ page }) => {
  const office = await openBusyOffice();
  onTestFinished(office.close);
  const waiting = section(page, "Waiting for you");
  const retry = button(page, "Retry: Upgrade the Postgres driver");
  office.settings.budget = { day: 0.5 };
  await page.goto(office.monitor.url);
  await textOf(waiting).toMatch(
    /team's budget \(\$0.50 a day\) is spent.*No new run can start.*raise budget.day/s,
  );
  const { items } = await office.panel.inbox();
  expect(await waiting.getByRole("heading", { level: 3 }).allInnerTexts()).toEqual(
    items.map(({ title, heading }) => title || heading),
  );
  expect(await retry.isDisabled()).toBe(true);

  office.settings.budget = { day: 50 };
  await retry.dblclick();
  await button(page, "Dismiss: Draft the 2.4 release notes").click();
  await expect.poll(() => page.title()).toBe("(1) Teammates");
  expect(await office.ledger.count({ kind: "retry" })).toBe(1);
  await textOf(page.locator(":focus")).toContain("Dismissed.");
  // The timeline and History title a gate's review by its card.
  await section(page, "Timeline").getByRole("link", { name: "Review: Make the payment" }).first().waitFor();
  await page.getByRole("link", { name: "History" }).click();
  await textOf(page.getByRole("table")).toMatch(/reviewer\s+Review: Make the payment webhook idempotent/);
});

test("a late reply to an earlier action leaves the notice of the last one", async ({ page }) => {
  const office = await openBusyOffice();
  onTestFinished(office.close);
  await page.goto(office.monitor.url);
  const held = new Promise<Route>((hold) => page.route("**/api/actions/*", hold, { times: 1 }));
  const retry = button(page, "Retry: Upgrade the Postgres driver");
  await retry.click();
  const request = await held;
  await button(page, "Dismiss: Draft the 2.4 release notes").click();
  await textOf(page.locator(":focus")).toContain("Dismissed.");

  // The team never hears of the retry, so only this reply can take the card away.
  await request.fulfill({ json: { status: "running", run_id: "next" } });
  await retry.waitFor({ state: "detached" });
  expect(await page.locator(":focus").innerText()).toContain("Dismissed.");
});

test("assigns work and starts a routine, once each though the replies are lost", async ({ page, office }) => {
  const steps = [{ teammate: "scout", title: "Research {{topic}}" }];
  office.settings.routines = {
    brief: { inputs: { topic: {} }, steps },
    hourly: { schedule: "0 * * * *", steps: [{ teammate: "scout", title: "Check" }] },
  };
  const loseReply = () =>
    page.route("**/api/actions/*", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await visit(page, office, "Assign work");
  await textOf(page.getByRole("main")).toMatch(
    /will wait\. No service is running.*teammates run scout GOAL/s,
  );
  await page.getByLabel("What to do").fill("Find the bug");
  await loseReply();
  await button(page, "Assign").click();
  await page.getByRole("alert").waitFor();
  await page.reload();
  await button(page, "Assign").click();
  await page.getByText("“Find the bug” is in the lane for scout.").waitFor();

  await page.getByRole("link", { name: "Routines" }).click();
  const brief = page.getByRole("article", { name: "brief" });
  await textOf(brief).toContain("teammates start brief --input topic=TEXT");
  await brief.getByLabel("topic").fill("bees");
  await loseReply();
  await brief.getByRole("button").click();
  await page.getByRole("alert").waitFor();
  await brief.getByRole("button").dblclick();
  await page.getByText("Its cards are in the lane.").waitFor();
  expect((await office.panel.overview()).lane.cards).toHaveLength(2);

  await office.clock.run(office.team.serve());
  await office.clock.advance(5);
  expect(await cardsOf(office)).toMatchObject({
    "@scout Find the bug": { status: "running" },
    "Research bees": { status: "running" },
  });
  office.clock.jump(3600);
  await office.clock.advance(30);
  await textOf(page.getByRole("article", { name: "hourly" })).toMatch(
    /Last firing\s+Mar 10, 2026, .*, started\s+Next firing\s+Mar 1\d, 2026, [^,]*\n/,
  );
  await textOf(brief).not.toContain("No service");
});

test("lists what is still to be merged, and why it is held", async ({ page }) => {
  const repo = mkdtempSync(join(tmpdir(), "page-"));
  onTestFinished(() => rmSync(repo, { recursive: true }));
  writeFileSync(join(repo, "old"), "");
  const { git } = repositoryIn(repo);
  const coder = async ({ request }) => {
    writeFileSync(join(request.folder, "old"), "Theirs");
    return "Done.";
  };
  const office = await openOffice({ coder: { workspace: { repo, merge: true } } }, { coder });
  onTestFinished(office.close);
  void office.team.commands.startChain(
    { steps: [{ teammate: "coder", title: "Plan" }] },
    { conversation: "chat" },
  );
  // Git takes real time, which the virtual clock must not run ahead of.
  const queue = () =>
    expect.poll(() =>
      office.clock
        .advance(0.01)
        .then(() => section(page, "Merge queue").allInnerTexts())
        .then(String),
    );
  await page.goto(office.monitor.url);
  await queue().toMatch(/Plan\s+Goes into main once it is approved.*teammates\/\S+ → main · 1 file, \+1 -0/s);
  writeFileSync(join(repo, "old"), "Mine");
  const run = (await cardsOf(office)).Plan?.run;
  const approve = (id: string) =>
    office.panel.act(id, { type: "approve", runId: run.run_id, resultHash: run.result_hash });
  void approve("first");
  await queue().toMatch(/Approved, and held.*old/s);
  git("checkout", "old");
  void approve("second");
  await queue().toBe("");
});

test("charts spend with its budgets, counts cached tokens, and gives no unknown cost as 0", async ({
  page,
}) => {
  const office = await openSpendingOffice([{ local: 5 }, { coder: 150, scout: 10, local: 5 }]);
  onTestFinished(office.close);
  office.settings.budget = { day: 1.5, month: 10 };
  await visit(page, office, "Spend");
  const rows = () => expect.poll(() => section(page, "By day").getByRole("row").allInnerTexts());
  await rows().toEqual([
    "Day\tEveryone\tcoder\tscout\tlocal",
    expect.stringMatching(/^Mar \d+\t\$1.60 \+ unknown\t\$1.50\t\$0.10\tUnknown$/),
    expect.stringMatching(/^Mar \d+\tUnknown\t\t\tUnknown$/),
    "Total\t$1.60 + unknown\t$1.50\t$0.10\tUnknown",
  ]);
  const height = async (part: string) => Number((await page.locator(`.plot ${part}`).boundingBox())?.height);
  expect((await height(".series-0")) / (await height(".series-1"))).toBeCloseTo(15, 0);
  await textOf(section(page, "Budgets")).toMatch(
    /today\s+Spent\s+\$1.60 of \$1.50.*month\s+\$1.60 of \$10.00/s,
  );
  await button(page, "Tokens").click();
  await rows().toContain("Total\t1.7M\t1.5M\t100K\t100K");
  await page.getByRole("link", { name: "Team", exact: true }).click();
  await textOf(page.getByRole("article", { name: "scout" })).toMatch(/Tokens in\s+100K/);
  await page.getByRole("article", { name: "scout" }).getByRole("link", { name: "1 run" }).click();
  await textOf(page.getByRole("table")).toContain("100K");
});
