import { expect, test } from "vitest";
import { project } from "../testing/project.js";

const event = (choice: object): string => `data: ${JSON.stringify({ choices: [choice] })}\n\n`;

test.each([
  ["no reason", null, 0],
  ["the reason insufficient_system_resource", "insufficient_system_resource", 1],
])("a whole stream with %s gives the right exit code", async (_name, finish_reason, code) => {
  const events = `${event({ delta: { content: "It is blue" }, finish_reason })}data: [DONE]\n\n`;
  const { cli, requests } = await project({}, () => ({ events }));
  expect([(await cli("run", "scout", "Look")).code, requests.length]).toEqual([code, 1]);
});

test("an error with a huge body fails the run at once", async () => {
  const { cli, requests } = await project({}, () => ({ status: 503, message: "no ".repeat(1_000_000) }));
  const { code, stderr } = await cli("run", "scout", "Look");
  expect([code, stderr, requests.length]).toEqual([1, expect.stringContaining("passed 1 MiB"), 1]);
});
