import { expect, vi } from "vitest";
import type { Office } from "../src/testing/office.js";
import { button, cardsOf, finish, isFocused, section, test, textOf, visit } from "./fixture.js";

async function inReview(office: Office, result = "First draft.") {
  await office.chain(["scout", "Plan"]);
  await finish(office, result);
}
const rework = async (office: Office) =>
  office.call("teammate_request_changes", {
    kanban_task: (await cardsOf(office)).Plan?.id,
    feedback: "More.",
  });

test("stops a run, with the reason", async ({ page, office }) => {
  await office.assign("scout", "Look around");
  await visit(page, office, "Look around");
  await page.getByLabel("Reason to stop").fill("Wrong repo");
  await button(page, "Stop").dblclick();
  await page.getByText("Stopped", { exact: true }).waitFor();
  expect(office.host.children[0]?.cancels).toEqual(["Wrong repo"]);
});

test("of two people who approve at once, the second is told who was first", async ({ page, office }) => {
  await inReview(office);
  await visit(page, office, "Read and decide");
  await page.route("**/api/actions/*", async (route) => {
    const run_id = String((await cardsOf(office)).Plan?.run?.run_id);
    await office.clock.run(office.team.commands.approve({ run_id }, { conversation: "chat", person: "Ada" }));
    await route.continue();
  });
  await button(page, "Approve").click();
  await textOf(page.getByRole("alert")).toContain("It was approved first by Ada.");
  await page.getByText("Approved by Ada").waitFor();
});

test("an escalated decision says why, and is approved even after its card was completed", async ({
  page,
  office,
}) => {
  office.settings.teammates = { scout: { decide: { choices: ["ship", "hold"], threshold: 0.8 } } };
  await inReview(office, '{"decision": "ship", "confidence": 0.6, "reason": "Few tests."}');
  const card = { board: "default", id: String((await cardsOf(office)).Plan?.id) };
  await office.board.approve(card, Number((await office.board.getCard(card))?.attempts.at(-1)?.id), "Fine");
  await visit(page, office, "Read and decide");
  await button(page, "Approve").waitFor();
  await textOf(page.getByRole("main")).toMatch(/below the threshold of 0\.8.*Gate: escalate/s);
  await button(page, "Approve").click();
  await page.getByText("Approved by a person").waitFor();
});

test("a result whose card was sent back, or moved on the board, offers no decision", async ({
  page,
  office,
}) => {
  await inReview(office);
  await visit(page, office, "Read and decide");
  await rework(office);
  await page.getByText("Sent back for changes").first().waitFor();
  expect(await button(page, "Approve").isVisible()).toBe(false);

  await finish(office, "Second draft.");
  await page.getByRole("link", { name: "Open the newest" }).click();
  await button(page, "Approve").waitFor();
  await office.board.archive({ board: "default", id: String((await cardsOf(office)).Plan?.id) });
  await page.getByText("Its card left Review unapproved, and was then archived.").waitFor();
  await page.getByText("Moved out of Review").first().waitFor();
  expect(await button(page, "Approve").isVisible()).toBe(false);
});

test("shows what a run delivered after it was taken for dead, and not as its result", async ({
  page,
  office,
}) => {
  await office.assign("scout", "Look around");
  vi.spyOn(office.host, "isAlive").mockResolvedValue(false);
  await office.panel.runs();
  vi.restoreAllMocks();
  await finish(office, "Too late.");
  await visit(page, office, "Look around");
  await textOf(section(page, "What it delivered after it was taken for dead")).toContain("Too late.");
  expect(await section(page, "Result").count()).toBe(0);
});

test("steers once for a double click, and again when the same is typed again", async ({ page, office }) => {
  await office.assign("scout", "Look around");
  await visit(page, office, "Look around");
  for (const steers of [["Faster"], ["Faster", "Faster"]]) {
    await page.getByLabel("Message to scout").fill("Faster");
    await button(page, "Steer").dblclick();
    await page.getByText("Sent.").waitFor();
    expect(office.host.children[0]?.steers).toEqual(steers);
  }
});

test("an action whose answer was lost is applied once, even if resent after a reload", async ({
  page,
  office,
}) => {
  await office.assign("scout", "Look around");
  await visit(page, office, "Look around");
  await page.route("**/api/actions/*", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.getByLabel("Message to scout").fill("Try the docs");
  await button(page, "Steer").click();
  await textOf(page.getByRole("alert")).toContain("safe to send this again");
  expect(office.host.children[0]?.steers).toEqual(["Try the docs"]);
  await page.reload();
  await button(page, "Steer").click();
  await page.getByText("Sent.").waitFor();
  expect(office.host.children[0]?.steers).toEqual(["Try the docs"]);
});

test("says so when no live process can act, and keeps the text", async ({ page, office }) => {
  await office.ledger.create([
    { id: "r", conversation: "c", teammate: "scout", goal: "Orphan", owner: "gone" },
  ]);
  await visit(page, office, "Orphan");
  await page.getByLabel("Message to scout").fill("Anyone?");
  await button(page, "Steer").click();
  await textOf(page.getByRole("alert")).toContain("No live process");
  expect(await page.getByLabel("Message to scout").inputValue()).toBe("Anyone?");
});

test("answers a question by keyboard alone", async ({ page, office }) => {
  await office.assign("scout", "Pick a branch");
  await finish(office, "QUESTION: Main or next?");
  await page.goto(office.monitor.url);
  await textOf(section(page, "Waiting for you")).toContain("Main or next?");
  for (const key of [...Array(7).fill("Tab"), "Enter"]) await page.keyboard.press(key);
  await page.getByLabel("Your answer").waitFor();
  // Act, among the parts of the run, and then the first field there.
  for (const key of ["Tab", "Tab", "Enter", "Tab"]) await page.keyboard.press(key);
  await page.keyboard.type("Use next");
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await textOf(section(page, "Rounds")).toContain("After the answer");
  expect(office.host.launches[1]?.context).toContain("Use next");
  expect(await isFocused(button(page, "Answer"))).toBe(true);
  await page.goBack();
  await page.getByText("Nothing is waiting for you.").waitFor();
});

test("shows the whole result above Approve, and approves that result", async ({ page, office }) => {
  const result = `${"A line of the plan.\n".repeat(2000)}The last line.`;
  await inReview(office, result);
  const act = vi.spyOn(office.panel, "act");
  await visit(page, office, "Read and decide");
  await button(page, "As written").click();
  const shown = section(page, "Result").locator("pre");
  expect(await shown.textContent()).toBe(result);
  const [text, approve] = [await shown.boundingBox(), await button(page, "Approve").boundingBox()];
  expect(approve?.y).toBeGreaterThan(Number(text?.y) + 2000 * 14);
  await button(page, "Approve").dblclick();
  await page.getByText("Approved.", { exact: true }).waitFor();
  const { Plan } = await cardsOf(office);
  expect(Plan?.status).toBe("done");
  expect(act.mock.calls).toMatchObject([[expect.any(String), { resultHash: Plan?.run?.result_hash }]]);
});

test("requests changes, and the rework joins the rounds", async ({ page, office }) => {
  await inReview(office);
  await visit(page, office, "Read and decide");
  await page.getByLabel("What should change?").fill("Add dates");
  await button(page, "Request changes").click();
  await textOf(section(page, "Rounds")).toContain("Rework");
  expect(office.host.launches[1]?.context).toContain("Add dates");
});

test("a newer result takes neither the old one's place, nor text, nor focus", async ({ page, office }) => {
  await inReview(office);
  await visit(page, office, "Read and decide");
  const feedback = page.getByLabel("What should change?");
  await feedback.fill("Half a thou");
  await rework(office);
  await finish(office, "Second draft.");
  await textOf(section(page, "Rounds")).toMatch(/Rework\s+Succeeded/);
  await page.keyboard.type("ght");
  expect(await feedback.inputValue()).toBe("Half a thought");
  await textOf(section(page, "Result")).toContain("First draft.");
  expect(await button(page, "Approve").count()).toBe(0);
  await page.getByRole("link", { name: "Open the newest" }).click();
  await textOf(section(page, "Result")).toContain("Second draft.");
});

test("a card that is moved on the board can no longer be approved", async ({ page, office }) => {
  await inReview(office);
  await visit(page, office, "Read and decide");
  await page.getByLabel("What should change?").focus();
  await office.board.reopen({ board: "default", id: String((await cardsOf(office)).Plan?.id) });
  await button(page, "Approve").waitFor({ state: "hidden" });
  await textOf(page.locator("form:visible")).toContain("The card is ready, not in Review.");
});

test("an approval from a page that is behind is refused", async ({ page, office }) => {
  await inReview(office);
  await visit(page, office, "Read and decide");
  await button(page, "Approve").waitFor();
  await page.route(/api\/(team|runs)/, (route) => route.abort());
  await page.getByText("Not live").waitFor();
  await rework(office);
  await finish(office, "Second draft.");
  await button(page, "Approve").click();
  await page.getByText("is not the one that you saw").waitFor();
  expect((await cardsOf(office)).Plan?.status).toBe("review");
});

test("a run's result stays on screen even if the ledger comes to hold another", async ({ page, office }) => {
  await inReview(office);
  await visit(page, office, "Read and decide");
  await button(page, "Approve").waitFor();
  const runId = String((await cardsOf(office)).Plan?.run?.run_id);
  const real = await office.panel.run(runId);
  const other = {
    result: { text: "Swapped.", truncated: false },
    run: { ...real?.run, result_hash: "other" },
  };
  await page.route("**/api/runs/*", (route) => route.fulfill({ json: { ...real, ...other } }));
  await office.ledger.update(runId, () => ({ details: { readAt: 1 } }));
  await page.getByText("another result for this run").waitFor();
  await textOf(section(page, "Result")).toContain("First draft.");
  expect(await button(page, "Approve").count()).toBe(0);
});

test("a message being typed outlives the run's ending", async ({ page, office }) => {
  await office.assign("scout", "Look around");
  await visit(page, office, "Look around");
  const message = page.getByLabel("Message to scout");
  await message.fill("Also check");
  await finish(office, "All clear.");
  await textOf(section(page, "Result")).toContain("All clear.");
  expect([await message.inputValue(), await isFocused(message)]).toEqual(["Also check", true]);
  expect(await button(page, "Steer").isDisabled()).toBe(true);
});
