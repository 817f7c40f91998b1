import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { stuckChain } from "../../cli/src/testing/stuck-chain.js";
import { button, section, test, textOf } from "./fixture.js";

test("after the team's process is killed the page says what works, and follows edits to its file", async ({
  page,
}) => {
  const { start, working, write, config, requests } = await stuckChain();
  const [chain, ui] = [start("chain", "plan.yaml"), start("ui")];
  await working;
  await page.goto((await ui.says(/http\S+(?=\n)/, "stdout"))[0]);
  await section(page, "Live runs").getByRole("link", { name: "Research" }).click();
  await button(page, "Stop").waitFor();
  chain.child.kill("SIGKILL");
  const main = page.getByRole("main");
  await textOf(main).toMatch(
    /Interrupted.*process that did this run has ended.*teammates serve.*teammates retry tm_/s,
  );

  start("serve");
  await expect.poll(() => main.innerText(), { timeout: 60_000 }).not.toContain("No service is running");
  await button(page, "Retry").click();
  await page.getByRole("link", { name: "Open the run" }).click();
  await textOf(section(page, "Result")).toContain("Found it.");
  expect(requests).toHaveLength(2);

  await page.getByRole("link", { name: "Team", exact: true }).click();
  const yaml = readFileSync(config, "utf8");
  write("teammates.yaml", yaml.replace("review:", "tools: { deny: [patch] }\n    review:"));
  await textOf(main).toMatch(/Denied tools\s+patch/);
  write("teammates.yaml", yaml.replace("review:", "tols: {}\n    review:"));
  await textOf(main).toMatch(/last good version stays in use.*tols.*Denied tools\s+patch/s);
  write("teammates.yaml", yaml.replace("model: small", "model: large"));
  await textOf(main).toContain("Restart to apply the change to endpoint.");
});
