import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { MAIN_SCRIPT, PACKAGES_FOLDER, PLUGIN_FOLDER } from "./paths.js";

const [NODE_MAJOR = 0, NODE_MINOR = 0] = process.versions.node.split(".").map(Number);

export function findNodeProblem(): string | null {
  if (NODE_MAJOR > 20 || (NODE_MAJOR === 20 && NODE_MINOR >= 19)) return null;
  return `Teammates need Node.js 20.19 or newer, and ${process.execPath} is ${process.version}. Install a newer one.`;
}

/** Why the sidecar cannot run on this Node with the packages that are installed. */
export function findInstallProblem(): string | null {
  return findNodeProblem() ?? findPackageProblem() ?? findSqliteProblem();
}

function findPackageProblem(): string | null {
  const wanted: Record<string, string> = readManifest(PLUGIN_FOLDER).dependencies;
  for (const [name, versions] of Object.entries(wanted)) {
    const folder = join(PACKAGES_FOLDER, name);
    if (!existsSync(join(folder, "package.json")))
      return `The teammates plugin's package ${name} is not installed.`;
    const { version } = readManifest(folder);
    if (!versions.split(" || ").includes(version))
      return `Package ${name} is ${version}, and must be ${versions}.`;
    // This pairing does not fail with an error: it crashes the process.
    if (name === "better-sqlite3" && !version.startsWith("12.") && NODE_MAJOR < 22) return nodeHasChanged();
  }
  return null;
}

function findSqliteProblem(): string | null {
  try {
    const Database = createRequire(MAIN_SCRIPT)("better-sqlite3");
    new Database(":memory:").close();
    return null;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    return code === "ERR_DLOPEN_FAILED"
      ? nodeHasChanged()
      : `SQLite does not load: ${message.split("\n")[0]}`;
  }
}

function nodeHasChanged(): string {
  return `Node has changed: SQLite was installed for another version than ${process.version}.`;
}

function readManifest(folder: string): { version: string; dependencies: Record<string, string> } {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}
