import { spawnSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { delimiter, dirname } from "node:path";
import { MAIN_SCRIPT, PACKAGES_FOLDER, PLUGIN_FOLDER, SET_UP_WITH } from "./paths.js";
import { findNodeProblem } from "./preflight.js";

const NPM_ARGUMENTS = ["install", "--omit=dev", "--no-package-lock", "--no-audit", "--no-fund"];

/** Installs the sidecar's packages for this Node, unless they already work. Gives the exit code. */
export function setUp(npm: string): number {
  const problem = findNodeProblem() ?? (prove() && (install(npm) ?? prove()));
  if (problem) {
    console.error(`Setup failed. ${problem}`);
    return 1;
  }
  writeFileSync(SET_UP_WITH, process.version);
  console.log(`Teammates are set up for Node ${process.version}. Next: hermes teammates doctor`);
  return 0;
}

/** Opens a database in a process of its own, since a wrong build of SQLite can crash the one that tries. */
function prove(): string | null {
  const { status, signal, stderr } = spawnSync(process.execPath, [MAIN_SCRIPT, "prove"], {
    encoding: "utf8",
  });
  return status === 0 ? null : stderr.trim() || `Opening a database ended with ${status ?? signal}.`;
}

function install(npm: string): string | null {
  console.log(
    `Installing packages for Node ${process.version}. If SQLite must be compiled, this takes minutes.`,
  );
  // npm would keep a SQLite that was built for another Node.
  rmSync(PACKAGES_FOLDER, { recursive: true, force: true });
  // npm, and the build that it starts, use the first node on PATH.
  const PATH = [dirname(process.execPath), process.env.PATH].join(delimiter);
  const { status, error } = spawnSync(npm, NPM_ARGUMENTS, {
    cwd: PLUGIN_FOLDER,
    env: { ...process.env, PATH },
    stdio: ["ignore", "inherit", "inherit"],
  });
  if (error) return `npm could not be started (${error.message}). Install npm, then try again.`;
  if (status === 0) return null;
  return "npm failed, as shown above. It needs the network, and on Node 20 it may need Python, make and a C++ compiler.";
}
