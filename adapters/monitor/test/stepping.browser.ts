import { expect, onTestFinished } from "vitest";
import { NOTES, project } from "../../cli/src/testing/project.js";
import { openOffice } from "../src/testing/office.js";
import { button, section, test, textOf } from "./fixture.js";
import { expectAccessible, expectFitsPhone, openRun } from "./run-checks.js";

test("steps come in while a run works, with each call's whole output, and a steer says when it was read", async ({
  page,
}) => {
  const output = `${"A line of the log.\n".repeat(100)}The last line.`;
  const office = await openOffice(
    { scout: {} },
    {
      async scout(child) {
        child.useTool("terminal", { arguments: { command: "make" }, result: "No rule.", failed: true });
        for (let n = 0; n < 300; n++) child.useTool("read_file", { arguments: { n }, result: "Fine." });
        await child.sleep(60);
        child.step({
          text: "Now the log.",
          usage: { tokensInput: 100, tokensCacheRead: 4000, tokensOutput: 100 },
        });
        child.useTool("search_files", { arguments: { pattern: "log" }, result: output });
        await child.sleep(86_400);
        return "Done.";
      },
    },
  );
  onTestFinished(office.close);
  await openRun(page, office.monitor.url, await office.assign("scout", "Look around"));
  const steps = section(page, "Steps");
  await textOf(steps).toMatch(/301 tool calls · 1 failed.*271 earlier/s);
  await page.getByLabel("Message to scout").fill("Read the log");
  await button(page, "Steer").click();
  await textOf(section(page, "Act")).toMatch(/Not read yet\s+Read the log/);
  await office.clock.advance(61);
  await textOf(section(page, "Act")).toMatch(/Steers\s+Read\s+Read the log/);
  await textOf(steps).toMatch(/Now the log.\s+4.2K tokens · cost unknown/);
  await steps.getByText("search_files").click();
  await expect.poll(() => steps.locator("pre").allInnerTexts()).toEqual(['{"pattern":"log"}', output]);
  await expectFitsPhone(page);
  await button(page, "Failed").click();
  await textOf(steps.getByRole("list")).toMatch(/^terminal.*make.*Failed\s+No rule.$/s);
  await expectAccessible(page);
});

test("a real MCP server's tool error is marked, and a follow-up shows what it carried over", async ({
  page,
}) => {
  const { cli, start } = await project({ mcp_servers: { notes: NOTES } }, ({ messages }) =>
    messages.some(({ role }) => role === "tool")
      ? "There is no budget."
      : { call: "mcp__notes__read", args: { name: "budget" } },
  );
  const run = async (...words: string[]) =>
    JSON.parse((await cli("run", "scout", ...words, "--json")).stdout).run.run_id;
  const first = await run("Read the budget");
  const second = await run("Are you sure?", "--follow-up");
  await import("../scripts/write-page.js");
  // The processes that did the work have ended.
  const [url] = await start("ui").says(/http\S+(?=\n)/, "stdout");
  await openRun(page, url, second);
  const given = section(page, "What it was given");
  await given.getByText("Carried over from").click();
  await textOf(given).toMatch(
    new RegExp(`went on from its earlier messages.*${first}\\s+Read the budget`, "s"),
  );
  await given.getByRole("link").click();
  const failed = section(page, "Steps").getByRole("listitem").filter({ hasText: "Failed" });
  await failed.locator("summary").click();
  await textOf(failed).toMatch(/mcp__notes__read.*Input\s+\{"name":"budget"\}\s+Error\s+.*No note budget\./s);
});
