import type { RunRow } from "@hermes-teammates/team";
import { expect, onTestFinished } from "vitest";
import { openOffice } from "../src/testing/office.js";
import { finish, section, test, textOf, visit } from "./fixture.js";

const TRICK = "if (admin\u202e\u2066\u001b\u2028)";
const ESCAPED = "if (admin\\u202e\\u2066\\u001b\\u2028)";

test("a reviewer's findings, and what the host noticed, stand beside Approve", async ({ page }) => {
  const verdict = { severity: "concern", findings: ["SQL injection in find()\nat line 4", TRICK] };
  const office = await openOffice(
    { coder: { review: { by: "critic" } }, critic: {} },
    { coder: (child) => child.sleep(600), critic: () => JSON.stringify(verdict) },
  );
  onTestFinished(office.close);
  await office.chain(["coder", "Add search"]);
  office.host.children[0]?.finish({
    text: "Added.",
    warnings: ["A patch failed."],
    unreadSteers: ["Use joins"],
  });
  await office.clock.advance(5);
  const remarks =
    /severity: concern\s+SQL injection in find\(\)\nat line 4.*A patch failed.*never read this steer: Use joins/s;
  await page.goto(office.monitor.url);
  await textOf(section(page, "Waiting for you")).toMatch(remarks);
  await page.getByRole("link", { name: "Read and decide" }).click();
  await textOf(page.getByRole("main")).toMatch(new RegExp(`Added\\..*${remarks.source}\\s+Approve`, "s"));
  await textOf(page.getByRole("list", { name: "Findings" })).toContain(ESCAPED);
  await textOf(section(page, "Rounds")).toContain(ESCAPED);
});

test("work on another branch is named", async ({ page, office }) => {
  await office.chain(["scout", "Fix it"]);
  const workedElsewhere: RunRow["work"] = { folder: null, branch: "fix/parser" };
  office.host.children[0]?.finish({ text: "Fixed.", workedElsewhere });
  await office.clock.advance(1);
  await page.goto(office.monitor.url);
  await textOf(section(page, "Waiting for you")).toContain("Branch: fix/parser");
});

test("a failed run's text is the last thing that it said, and no result", async ({ page, office }) => {
  await office.assign("scout", "Run the tests");
  office.host.children[0]?.finish({ status: "failed", text: "All tests pass.", error: `Cut off\n${TRICK}` });
  await office.clock.advance(1);
  await visit(page, office, "Run the tests");
  await textOf(section(page, "The last thing that it said")).toContain("All tests pass.");
  await textOf(page.getByRole("alert")).toBe(`Cut off\n${ESCAPED}`);
  expect(await page.getByRole("main").innerText()).not.toContain("Result");
});

test("characters that reorder or control are escapes in every view", async ({ page, office }) => {
  await office.chain(["scout", TRICK]);
  await finish(office, `${TRICK}\n\tnext`);
  await office.assign("scout", TRICK, { context: TRICK });
  await visit(page, office, "Read and decide");
  await page.getByRole("button", { name: "As written" }).click();
  expect(await section(page, "Result").locator("pre").textContent()).toBe(`${ESCAPED}\n\tnext`);
  const check = async () =>
    expect((await page.content()).replace(/[\n\t]/g, "")).not.toMatch(/[\p{Cc}\p{Zl}\p{Bidi_Control}]/u);
  await check();
  for (const [name, sign] of Object.entries({ Now: "Live runs", History: "1.5K" })) {
    await page.getByRole("navigation", { name: "Views" }).getByRole("link", { name }).click();
    await page.getByText(sign).first().waitFor();
    await check();
  }
});

test("the Team view gives the host's answer about each teammate", async ({ page }) => {
  const office = await openOffice(
    { typo: { toolsets: ["fiels"] }, reader: { tools: { allow: ["read_file", "grep"] } } },
    {},
  );
  onTestFinished(office.close);
  office.host.inspect = async ({ toolsets }) => ({
    problems: toolsets ? ['There is no toolset "fiels".'] : [],
    warnings: ["One allowed tool is missing here."],
    tools: ["grep"],
    model: "small",
  });
  await visit(page, office, "See what is wrong");
  await textOf(page.getByRole("article", { name: "typo" })).toMatch(
    /Cannot launch.*no toolset "fiels".*Tools it gets\s+None/s,
  );
  const reader = page.getByRole("article", { name: "reader" });
  await textOf(reader).toMatch(/missing here.*Tools it gets\s+grep\n.*Runs on\s+small/s);
  expect(await reader.innerText()).not.toMatch(/read_file|Cannot launch/);
});
