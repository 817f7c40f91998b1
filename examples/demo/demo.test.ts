import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { startEndpoint } from "../../adapters/cli/src/testing/endpoint.js";

const node = (script) => [
  "--conditions=@hermes-teammates/source",
  "--import=tsx",
  fileURLToPath(new URL(script, import.meta.url)),
];

function demo(...args) {
  const child = spawn(process.execPath, [...node("main.ts"), ...args]);
  onTestFinished(() => void child.kill("SIGKILL"));
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  const says = async (pattern) => {
    while (!pattern.test(output)) await once(child.stdout, "data");
    return output.match(pattern);
  };
  return { child, says, ended: once(child, "close").then(([code]) => ({ code, output })) };
}

test("the demo takes three cards through Review, sends one back, and says that it is scripted", async () => {
  const { code, output } = await demo().ended;
  expect(code).toBe(0);
  expect(output).toContain("The model is scripted");
  expect(output.match(/card approved/g)).toHaveLength(3);
  expect(output.match(/card sent back/g)).toHaveLength(1);
  expect(output).toContain("Verdict: ship it");
});

test("with an endpoint every answer comes from it, and the page stays with a card for the person", async () => {
  execFileSync(process.execPath, node("../../adapters/monitor/scripts/write-page.ts"));
  const { url, requests } = await startEndpoint(({ prompt }) =>
    prompt.includes('"severity"') ? '{"severity": "none"}' : "From the endpoint.",
  );
  const { child, says, ended } = demo("--ui", "--base-url", url, "--model", "small");
  const [, page] = await says(/The live page: (\S+).*Ctrl-C/s);
  expect((await fetch(page)).status).toBe(200);
  child.kill("SIGINT");
  const { code, output } = await ended;
  expect([code, requests.length]).toEqual([0, 4]);
  expect(output).toMatch(/^This run is real.*From the endpoint.*status: needs_you/s);
  expect(output.match(/card approved/g)).toHaveLength(2);
});

test("a model without an endpoint is refused", async () => {
  expect(await demo("--model", "small").ended).toEqual({
    code: 2,
    output: expect.stringContaining("Give both"),
  });
});
