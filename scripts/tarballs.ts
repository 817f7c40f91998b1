import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import { SCOPE, workspacePackages } from "./workspace.js";

/** Without these settings, pnpm asks the registry for those of our packages that a tarball needs. */
export const PNPM_SETTINGS = "pnpm-settings.yaml";

/** Packs each publishable package, which must be built, as `NAME.tgz`. Gives the paths by name. */
export function packAll(destination: string): Map<string, string> {
  mkdirSync(destination, { recursive: true });
  const published = workspacePackages().filter(({ isPublished }) => isPublished);
  const tarballs = new Map(
    published.map(({ name, folder }) => {
      const tarball = join(destination, `${name}.tgz`);
      // pnpm, unlike npm, turns `workspace:^` into a version and adds the workspace's LICENSE.
      execFileSync("pnpm", ["pack", "--out", tarball], { cwd: folder, encoding: "utf8" });
      return [name, tarball];
    }),
  );
  const overrides = Object.fromEntries([...tarballs].map(([name, path]) => [SCOPE + name, `file:${path}`]));
  const settings = { overrides, allowBuilds: { "better-sqlite3": true } };
  writeFileSync(join(destination, PNPM_SETTINGS), stringify(settings));
  return tarballs;
}
