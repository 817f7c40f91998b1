// A user's machine, as `check:packages` plays it: empty folders outside the checkout, and the Node in SIDECAR_NODE.
import { spawnSync } from "node:child_process";
import { copyFileSync, cpSync, existsSync, mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { ROOT, readManifest, SCOPE } from "./workspace.js";

/** Long enough to compile SQLite. */
const COMMAND_MS = 900_000;
const SQLITE = "better-sqlite3";

const { SIDECAR_NODE } = process.env;
export const node = SIDECAR_NODE ? resolve(SIDECAR_NODE) : process.execPath;
export const scratch = mkdtempSync(join(tmpdir(), "teammates-packages-"));
// npm and the bin take their Node from PATH, and npm picks the SQLite release that suits it.
const env = { ...process.env, PATH: `${dirname(node)}${delimiter}${process.env.PATH}`, NODE_PATH: "" };

export function run(cwd: string, program: string, ...args: string[]): string {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd,
    env,
    encoding: "utf8",
    timeout: COMMAND_MS,
  });
  if (status !== 0)
    throw new Error(`${program} ${args.join(" ")} failed in ${cwd}:\n${error ?? stdout + stderr}`);
  if (stderr.includes("EBADENGINE")) throw new Error(`${program} warns of the Node in ${cwd}:\n${stderr}`);
  return stdout.trim();
}

export function emptyProject(label: string): string {
  const folder = join(scratch, label);
  mkdirSync(folder);
  const manifest = { private: true, type: "module", allowScripts: { [SQLITE]: true } };
  writeFileSync(join(folder, "package.json"), JSON.stringify(manifest));
  return folder;
}

/** Where Node is too old for SQLite's ready-made binaries, the first install compiles one and the rest copy it. */
let compiled: string | undefined;

/** Runs a package manager. `modules` is the `node_modules` in which SQLite ends up. */
export function installWith(folder: string, modules: string, program: string, ...args: string[]): void {
  run(folder, program, ...args, "--prefer-offline", ...(compiled ? ["--ignore-scripts"] : []));
  const sqlite = join(folder, modules, SQLITE);
  if (compiled && existsSync(sqlite)) cpSync(compiled, join(sqlite, "build/Release"), { recursive: true });
  else if (existsSync(join(sqlite, "build/Release/better_sqlite3.node")))
    compiled = join(sqlite, "build/Release");
}

export function npmInstall(folder: string, ...packages: string[]): void {
  installWith(folder, "node_modules", "npm", "install", "--no-audit", "--no-fund", ...packages);
}

export const NODE_TYPES = `@types/node@${readManifest(ROOT).devDependencies?.["@types/node"]}`;

/** Checks the declarations of the installed packages, and compiles these programs of installed/ against them. */
export function compile(folder: string, names: string[], programs: string[]): void {
  const files = programs.map((program) => `${program}.ts`);
  for (const file of files) copyFileSync(join(ROOT, "scripts/installed", file), join(folder, file));
  writeFileSync(join(folder, "entries.ts"), names.map((name) => `import "${SCOPE}${name}";\n`).join(""));
  const compilerOptions = { module: "nodenext", target: "es2023", strict: true, types: ["node"] };
  writeFileSync(
    join(folder, "tsconfig.json"),
    JSON.stringify({ compilerOptions, files: [...files, "entries.ts"] }),
  );
  run(folder, join(ROOT, "node_modules/.bin/tsc"));
}
