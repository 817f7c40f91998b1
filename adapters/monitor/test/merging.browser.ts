import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { repositoryIn } from "../../cli/src/testing/coding.js";
import { openOffice } from "../src/testing/office.js";
import { button, cardsOf, test, textOf, visit } from "./fixture.js";

test("shows a commit's branch and its diff as text, and lands it", async ({ page }) => {
  const repo = mkdtempSync(join(tmpdir(), "page-"));
  onTestFinished(() => rmSync(repo, { recursive: true }));
  writeFileSync(join(repo, "old"), "");
  const { git } = repositoryIn(repo);
  const office = await openOffice(
    { coder: { workspace: { repo, merge: true } } },
    {
      async coder({ request }) {
        writeFileSync(join(String(request.folder), "new"), "<b>bold</b>\u202e\n");
        return "Done.";
      },
    },
  );
  onTestFinished(office.close);
  const steps = [{ teammate: "coder", title: "Plan" }];
  // Git takes real time, which the virtual clock must not run ahead of.
  void office.team.commands.startChain({ steps }, { conversation: "chat" });
  const status = () => office.clock.advance(0.01).then(async () => (await cardsOf(office)).Plan?.status);
  await expect.poll(status).toBe("review");
  await visit(page, office, "Read and decide");
  await textOf(page.locator(".run")).toMatch(
    /teammates\/\S+\s+Changes\s+1 file, \+1 -0\s+Merge\s+Goes into main/,
  );
  await page.getByText("<b>bold</b>\\u202e").waitFor();
  await button(page, "Approve").click();
  await page.getByText("Landed on main").waitFor();
  expect(git("ls-files")).toBe("new\nold");
});
