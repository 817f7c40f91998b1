import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { workspacePackages } from "./workspace.js";

/** Packs each publishable package, which must be built, as `NAME.tgz`. Gives the paths by name. */
export function packAll(destination: string): Map<string, string> {
  mkdirSync(destination, { recursive: true });
  const published = workspacePackages().filter(({ isPublished }) => isPublished);
  return new Map(
    published.map(({ name, folder }) => {
      const tarball = join(destination, `${name}.tgz`);
      // pnpm, unlike npm, turns `workspace:^` into a version and adds the workspace's LICENSE.
      execFileSync("pnpm", ["pack", "--out", tarball], { cwd: folder, encoding: "utf8" });
      return [name, tarball];
    }),
  );
}
