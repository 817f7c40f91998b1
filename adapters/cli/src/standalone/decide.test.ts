import { expect, test } from "vitest";
import { project } from "../testing/project.js";

const decide = { choices: ["ship", "hold"], threshold: 0.8 };
const decision = (confidence) => JSON.stringify({ decision: "ship", confidence, reason: "The tests pass." });
const WHY = 'It chose "ship" with confidence 0.6, below the threshold of 0.8.';

test("run exits with 0 for act, and with 3 for escalate", async () => {
  const answers = [decision(0.9), decision(0.6), "Probably."];
  const { cli } = await project({ teammates: { judge: { decide } } }, () => answers.shift());
  const acted = await cli("run", "judge", "Ship it?", "--json");
  expect(acted.code).toBe(0);
  expect(JSON.parse(acted.stdout).run).toMatchObject({ gate: "act", output: { decision: "ship" } });
  expect(await cli("run", "judge", "Ship it?")).toEqual({
    code: 3,
    stdout: `${decision(0.6)}\n`,
    stderr: expect.stringContaining(`Gate: escalate. ${WHY}`),
  });
  expect(await cli("run", "judge", "Ship it?")).toMatchObject({ code: 3, stdout: "Probably.\n" });
});

test("an escalated card waits across commands, says why, and goes on once a person approves", async () => {
  const review = { approve: true };
  const teammates = { judge: { decide, review, model: "judge" }, writer: { review } };
  const { cli, write, requests } = await project({ teammates }, ({ model }) =>
    model === "judge" ? decision(0.6) : "Announced.",
  );
  const steps = [
    { teammate: "judge", title: "Ship it?" },
    { teammate: "writer", title: "Announce it" },
  ];
  const file = write("plan.yaml", { steps });
  const { code, stderr } = await cli("chain", file);
  expect([code, requests.length]).toEqual([3, 1]);
  expect(stderr).toContain(`waits in Review. ${WHY}`);
  const [, id] = stderr.match(/approve (tm_\w+)/);
  expect((await cli("chain", file)).code).toBe(3);
  expect((await cli("show", id)).stdout).toMatch(/Gate +escalate\. It chose "ship"/);
  expect((await cli("inbox")).stdout).toContain(WHY);
  expect((await cli("approve", id)).code).toBe(0);
  expect(await cli("chain", file)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Announced."),
  });
});
