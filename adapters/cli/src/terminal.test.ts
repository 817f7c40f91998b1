import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { ledgerFile } from "./testing/fixtures.js";

const BIN = fileURLToPath(new URL("../bin/teammates.js", import.meta.url));

function start(ledger, ...argv) {
  const child = spawn(
    process.execPath,
    ["--import=tsx", "--conditions=@hermes-teammates/source", BIN, ...argv],
    {
      env: { ...process.env, TEAMMATES_LEDGER: ledger },
    },
  );
  onTestFinished(() => void child.kill("SIGKILL"));
  const ended = Promise.all([once(child, "close"), text(child.stderr)]).then(([[code], stderr]) => ({
    code,
    stderr,
  }));
  return { child, ended };
}

test("an export into a pipe that closes early ends quietly", async () => {
  const { path, add } = await ledgerFile();
  for (let n = 0; n < 10; n++) await add(`r${n}`, { ending: { result: "x".repeat(200_000) } });
  const { child, ended } = start(path, "export");
  await once(child.stdout, "data");
  child.stdout.destroy();
  expect(await ended).toEqual({ code: 0, stderr: "" });
});

test("watch writes no colour into a pipe, and an interrupt ends it with 130", async () => {
  const { path, add } = await ledgerFile();
  await add("r1");
  const { child, ended } = start(path, "watch");
  expect(String(await once(child.stdout, "data"))).toMatch(/^[\d:]{8} {2}r1 {2}scout +running +Look\n$/);
  child.kill("SIGINT");
  expect(await ended).toEqual({ code: 130, stderr: "" });
});
