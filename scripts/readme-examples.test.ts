import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { workspacePackages } from "./workspace.js";

// These run on the built packages, which `pnpm test` builds first.
test.each(workspacePackages().filter(({ isPublished }) => isPublished))(
  "the README example of $name runs",
  ({ folder }) => {
    const [, example] = readFileSync(join(folder, "README.md"), "utf8").match(/^```js\n(.*?)^```/ms) ?? [];
    expect(example).toBeDefined();
    // Inside the package, so that its own name resolves.
    mkdirSync(join(folder, ".cache"), { recursive: true });
    const scratch = mkdtempSync(join(folder, ".cache", "example-"));
    onTestFinished(() => rmSync(scratch, { recursive: true }));
    writeFileSync(join(scratch, "example.mjs"), example);
    const { status, stdout, stderr } = spawnSync(process.execPath, ["example.mjs"], {
      cwd: scratch,
      encoding: "utf8",
      timeout: 30_000,
    });
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    expect(stdout).not.toBe("");
  },
);
