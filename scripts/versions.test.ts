import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packagesVersion, VERSION_COPIES } from "./versions.js";
import { readManifest, workspacePackages } from "./workspace.js";

test("the packages, the command and the plugin have one version", () => {
  const stated = [
    ...workspacePackages().map(({ folder }) => [folder, readManifest(folder).version]),
    ...VERSION_COPIES.map(({ path, pattern }) => [path, readFileSync(path, "utf8").match(pattern)?.[0]]),
  ];
  expect(stated.filter(([, version]) => version !== packagesVersion())).toEqual([]);
});

test("the docs run the pnpm that package.json pins, since another may refuse to fetch it", () => {
  const named = execFileSync("git", ["grep", "-ohE", "pnpm@[0-9.]+", "--", "*.md"], { encoding: "utf8" });
  expect([...new Set(named.trim().split("\n"))]).toEqual([readManifest(".").packageManager]);
});
