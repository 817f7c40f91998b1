import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const SCOPE = "@hermes-teammates/";

export interface WorkspacePackage {
  /** Without the scope. */
  name: string;
  folder: string;
  isPublished: boolean;
  dependencies: string[];
}

export interface Manifest {
  name: string;
  version: string;
  private?: boolean;
  dependencies?: Record<string, string>;
  optionalDependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
}

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}

export function workspacePackages(): WorkspacePackage[] {
  const folders = ["packages", "adapters"].flatMap((group) =>
    readdirSync(join(ROOT, group)).map((name) => join(ROOT, group, name)),
  );
  return folders
    .filter((folder) => existsSync(join(folder, "package.json")))
    .map((folder) => {
      const manifest = readManifest(folder);
      return {
        name: manifest.name.replace(SCOPE, ""),
        folder,
        isPublished: !manifest.private,
        dependencies: Object.keys({
          ...manifest.dependencies,
          ...manifest.optionalDependencies,
          ...manifest.peerDependencies,
        }),
      };
    });
}
