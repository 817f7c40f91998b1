import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { isRunning, tempFolder } from "../test/support/scripted.js";
import { MERGING, teamWith } from "../test/support/team.js";
import { startModel } from "./model.js";

/** What every real agent must do on a scripted model. */
export function describeAgent({ name, install, environment, write, shell, asksFirst, figures }) {
  describe(name, () => {
    let command: string | undefined;
    beforeAll(async () => {
      command = await install().catch((error) => {
        if (process.env.CI) throw error;
        console.warn(`SKIPPED: ${name} could not be installed. ${error.message}`);
      });
    });
    beforeEach(({ skip }) => skip(!command, `${name} could not be installed`));

    async function start(answer, { allow, ...fields }) {
      const model = await startModel(answer);
      const env = { ...model.env, ...environment(tempFolder(), model.url) };
      return { ...model, ...(await teamWith({ ...fields, agent: { command, args: ["acp"], env, allow } })) };
    }

    test("writes in its worktree, reworks in its own session on the chosen model, and lands", async () => {
      const t = await start(
        (task, results) => {
          const word = task.includes("check failed") || task.includes("exit 1") ? "good" : "bad";
          return results === 0
            ? { text: "Let me write it.", call: write(`${word}.txt`, word) }
            : { text: `Wrote ${word}.` };
        },
        {
          ...MERGING,
          review: { check: ["test", "-f", "good.txt"], approve: true },
          model: "other",
          allow: ["edit"],
        },
      );
      const first = await t.work("Write the file");
      expect(first).toMatchObject({ status: "succeeded", summary: "Wrote bad.", ...figures });
      await expect.poll(() => t.git("ls-files")).toContain("good.txt");
      const [{ id }] = await t.ledger.list({ limit: 1 });
      const second = await t.wait({ run_id: id });
      expect(second).toMatchObject({ summary: "Wrote good.", resumed: "transcript" });
      for (const [figure, value] of Object.entries(figures)) expect(second[figure]).toBeCloseTo(value);
      const types = (await t.steps(second)).map(({ type }) => type).filter((type) => type !== "note");
      expect(types).toEqual(["model", "tool_call", "tool_result", "model"]);
      expect(t.requests.map(({ model }) => model)).toEqual(Array(4).fill("other"));
      expect(t.requests[2].messages).toContainEqual(
        expect.objectContaining({ role: "assistant", content: "Wrote bad." }),
      );
    });

    test("without leave to edit, nothing of it lands", async () => {
      const t = await start(
        (_task, results) => (results ? { text: "I tried." } : { call: write("b.txt", "b") }),
        {
          workspace: {},
          allow: ["read"],
        },
      );
      const run = await t.work();
      const refused = { status: "succeeded", warnings: [expect.stringContaining("agent.allow lacks edit")] };
      const caught = { status: "failed", error: expect.stringContaining("agent.allow lacks edit") };
      expect(run).toMatchObject(asksFirst ? refused : caught);
      if (asksFirst) expect(t.git("log", "--all", "--format=%s", "--", "b.txt")).toBe("");
    });

    test("a provider's failure fails the run, and a stop ends the command that it runs", async () => {
      const t = await start(
        (task) =>
          task.includes("Fail") ? { status: 400 } : { call: shell("echo $$ > pid; exec sleep 600") },
        { allow: ["execute"] },
      );
      expect(await t.run("Fail")).toMatchObject({
        status: "failed",
        error: expect.stringContaining("The scripted model says no"),
      });
      const run = await t.begin("Wait");
      const file = join(t.repo, "pid");
      const pid = () => existsSync(file) && Number(readFileSync(file, "utf8"));
      await expect.poll(pid).toBeTruthy();
      await t.call("stop", { run_id: run.run_id });
      expect(await t.wait(run)).toMatchObject({ status: "cancelled" });
      await expect.poll(() => isRunning(pid()), { timeout: 10_000 }).toBe(false);
    });
  });
}
