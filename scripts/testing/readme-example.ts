import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";

/** Runs the first example of a package's README on the built packages, and gives what it printed. */
export function runReadmeExample(folder, env = {}) {
  const [, example] = readFileSync(join(folder, "README.md"), "utf8").match(/^```js\n(.*?)^```/ms) ?? [];
  expect(example).toBeDefined();
  // Inside the package, so that its own name resolves.
  mkdirSync(join(folder, ".cache"), { recursive: true });
  const scratch = mkdtempSync(join(folder, ".cache", "example-"));
  onTestFinished(() => rmSync(scratch, { recursive: true }));
  writeFileSync(join(scratch, "example.mjs"), example);
  const { status, stdout, stderr } = spawnSync(process.execPath, ["example.mjs"], {
    cwd: scratch,
    env: { ...process.env, ...env },
    encoding: "utf8",
    timeout: 30_000,
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return stdout;
}
