import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { ledgerFile } from "./testing/fixtures.js";
import { BIN } from "./testing/project.js";

function start(ledger, ...argv) {
  const child = spawn(process.execPath, [...BIN, ...argv], {
    env: { ...process.env, TEAMMATES_LEDGER: ledger },
  });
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

test.each(["export", "show r1 --result", "show r1 --json"])(
  "%s onto a disk that fills gives 1 and the cause",
  async (line) => {
    const { folder, path, add } = await ledgerFile();
    await add("r1", { ending: { result: "x".repeat(200_000) } });
    const file = join(folder, "out");
    // The file has room for a part of one write, and the ledger's own files stay far below the limit.
    writeFileSync(file, Buffer.alloc(4096 * 512 - 1000));
    const script = 'ulimit -f 4096; exec "$@" >> "$0"';
    const argv = [...BIN, "--ledger", path, ...line.split(" ")];
    const { status, stderr } = spawnSync("/bin/sh", ["-c", script, file, process.execPath, ...argv], {
      encoding: "utf8",
    });
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/^error: The output could not be written whole: EFBIG/),
    ]);
  },
);
