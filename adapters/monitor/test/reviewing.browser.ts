import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { button, isFocused, section, test, textOf } from "./fixture.js";
import { openReworkedChange, openWorkshop } from "./reviewed-work.js";
import { expectAccessible, expectFitsPhone, openRun } from "./run-checks.js";

test("a reworked commit is judged from its diff and its evidence, and comments on lines are the feedback", async ({
  page,
}) => {
  const shop = await openReworkedChange();
  onTestFinished(shop.close);
  await openRun(page, shop.monitor.url, shop.run.run_id);
  const changes = section(page, "Changes");
  await textOf(changes).toMatch(/notes.md → billing.md\s+Renamed.*A binary file.*-\s+const timeout = 3000/s);
  await textOf(section(page, "Decide")).toMatch(
    /Check\s+Passed.*was told\s+Review by critic: blocker.*Failed calls\s+1.*\$0.04 · 26.4K tokens · at least \$0.08.*deserves a name.*Approve/s,
  );
  await page.getByText("Its output").click();
  await textOf(section(page, "Decide")).toContain("14 tests passed\n[exit 0]");
  await textOf(section(page, "Rounds")).toMatch(/cost unknown\s+Severity: blocker. webhook.ts:8/);

  await button(page, "Comment on line 4").focus();
  for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await page.keyboard.type("Why not this?");
  await button(page, "Since the last round").click();
  await textOf(changes).toMatch(/-\s+if \(await db.has.*\+\s+if \(!\(await db.insertOnce/s);
  expect(await changes.innerText()).not.toMatch(/billing.md|3000/);
  await expectAccessible(page);

  await expectFitsPhone(page);
  await changes.getByText("insertOnce").click();
  await button(page, "Comment on line 8").click();
  expect(await isFocused(page.getByLabel("Your comment on webhook.ts, line 8"))).toBe(true);
  await page.keyboard.type("Use one transaction.");
  await page.reload();
  await page.getByLabel("Your comment on webhook.ts, line 8").waitFor();
  await expectFitsPhone(page);
  await expectAccessible(page);
  const sign = await changes.locator(".line.added .sign").boundingBox();
  expect([Number(sign?.width) > 8, Number(sign?.x) > 0]).toEqual([true, true]);

  await button(page, "Request changes").click();
  await page.getByText("Sent back. The new run").waitFor();
  expect(await page.getByRole("list", { name: "Your comments" }).count()).toBe(0);
  await shop.inReview(3);
  expect(
    shop.host.launches.findLast(({ teammate }) => teammate === "coder")?.context.replaceAll("&gt;", ">"),
  ).toContain(
    [
      "webhook.ts, removed line 7:\n> const timeout = 3000;\nWhy not this?",
      'webhook.ts, line 8:\n> if (!(await db.insertOnce("events", event.id))) return 200;\nUse one transaction.',
    ].join("\n\n"),
  );
});

test("a failed check is shown, a long diff comes in parts, and a comment that does not fit waits a round", async ({
  page,
}) => {
  let round = 0;
  const shop = await openWorkshop({
    files: { old: "" },
    review: { check: ["sh", "-c", "echo 2 tests failed; exit 1"], max_rounds: 0 },
    coder({ request }) {
      const lines = Array.from({ length: 400 }, (_, index) => `row ${index + 1}\n`);
      writeFileSync(join(String(request.folder), "rows"), `${lines.join("")}round ${++round}\n`);
      for (let n = 10; n < 40; n++) writeFileSync(join(String(request.folder), `short${n}`), `note ${n}\n`);
      return "Done.";
    },
  });
  onTestFinished(shop.close);
  await openRun(page, shop.monitor.url, (await shop.inReview(1)).run_id);
  await textOf(section(page, "Decide")).toMatch(/Check\s+Failed sh -c.*2 tests failed\n\[exit 1\]/s);
  await page.getByText("251 more lines are not shown.").waitFor();
  expect(await page.getByText("note 39").count()).toBe(0);
  await button(page, "Show all 431 lines").click();
  await page.getByText("note 39").waitFor();
  // The diff arrives after the rest of the view, and a reload must wait for it.
  await page.evaluate(() => scrollTo(0, 700));
  await page.route("**/files", (route) => setTimeout(() => route.continue(), 500), { times: 1 });
  await page.reload();
  await page.getByText("row 400").waitFor();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(700);
  const said = { 1: "a".repeat(3000), 400: "b".repeat(3000) };
  for (const [line, text] of Object.entries(said)) {
    await button(page, `Comment on line ${line}`).first().click();
    await page.getByLabel(`Your comment on rows, line ${line}`, { exact: true }).fill(text);
  }
  await page.getByText("1 of these will not go now").waitFor();
  await page.getByLabel("What should change?").fill("c".repeat(4002));
  await page.getByText("2 characters over the limit").waitFor();
  expect(await button(page, "Request changes").isDisabled()).toBe(true);
  await page.getByLabel("What should change?").fill("");
  await button(page, "Request changes").click();
  await page.getByText("Sent back. The new run").waitFor();

  await shop.inReview(2);
  await page.getByRole("link", { name: "Open the newest" }).click();
  await textOf(page.getByRole("list", { name: "Your comments" })).toContain(
    "rows, line 400 of an earlier round",
  );
  await button(page, "Request changes").click();
  const { feedback } = (await shop.panel.run((await shop.inReview(3)).run_id)) ?? {};
  expect(feedback?.map(({ text }) => text)).toEqual([
    `rows, line 1:\n> row 1\n${said[1]}`,
    `rows, line 400 of an earlier round:\n> row 400\n${said[400]}`,
  ]);
});
