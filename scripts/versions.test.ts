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
