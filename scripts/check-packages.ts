// Packs the packages, installs them outside the checkout in each documented way, and runs the programs in installed/.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { newDatabase, startServer } from "../adapters/postgres/scripts/server.js";
import { PNPM_SETTINGS, packAll } from "./tarballs.js";
import {
  compile,
  emptyProject,
  installWith,
  NODE_TYPES,
  node,
  npmInstall,
  run,
  scratch,
} from "./user-machine.js";
import { packagesVersion } from "./versions.js";
import { ROOT, readManifest, SCOPE, workspacePackages } from "./workspace.js";

const LIBRARIES = ["roster", "context", "ledger", "lane", "relay", "workspace"];
const PURE = ["context", "lane", "relay"];
/** Each AI SDK, with the provider that belongs to it and the oldest Node that it runs on. */
const AI_SDKS = [
  { ai: 6, provider: 2, oldestNode: 20 },
  { ai: 7, provider: 3, oldestNode: 22 },
];
const LOCAL_BIN = "node_modules/.bin/teammates";

const postgres = spawnSync("initdb", ["--version"]).error ? null : await startServer({ fsync: "off" });
if (!postgres)
  console.warn("SKIPPED: the installed command on PostgreSQL. Put initdb and postgres on the PATH.");

const tarballOf = (name: string): string => join(scratch, `${name}.tgz`);
const versionIn = (folder: string, name: string): string =>
  readManifest(join(folder, "node_modules", name)).version;

async function inspect(name: string, tarball: string): Promise<void> {
  const bytes = new Uint8Array(readFileSync(tarball)).buffer;
  const { messages, pkg } = await publint({ pack: { tarball: bytes }, level: "warning" });
  assert.deepEqual(
    messages.map((message) => formatMessage(message, pkg)),
    [],
    `publint objects to ${name}`,
  );
  const files = run(scratch, "tar", "-tzf", tarball).split("\n");
  for (const file of ["LICENSE", "README.md", "dist/index.d.ts"])
    assert(files.includes(`package/${file}`), `${name} lacks ${file}`);
  assert.deepEqual(
    files.filter((file) => /\.test\.|\/testing\//.test(file)),
    [],
    `${name} ships tests`,
  );
  assert(pkg.engines?.node, `${name} names no engines`);
  const source = workspacePackages().find((candidate) => candidate.name === name)?.folder ?? "";
  const sqlite = readManifest(source).dependencies?.["better-sqlite3"];
  assert.equal(pkg.dependencies?.["better-sqlite3"], sqlite, `${name} lost its range of SQLite releases`);
}

/** The package and those of ours that it needs, since none can come from a registry. */
function withOwnDependencies(name: string): string[] {
  const needed = workspacePackages().find((candidate) => candidate.name === name)?.dependencies ?? [];
  const own = needed.flatMap((dependency) =>
    dependency.startsWith(SCOPE) ? [dependency.slice(SCOPE.length)] : [],
  );
  return [...new Set([name, ...own.flatMap(withOwnDependencies)])];
}

function checkLibrary(name: string): void {
  const isPure = PURE.includes(name);
  const folder = emptyProject(name);
  const names = withOwnDependencies(name);
  npmInstall(folder, NODE_TYPES, ...names.map(tarballOf));
  compile(folder, names, isPure ? [name, "purity"] : [name]);
  run(folder, node, `${name}.js`);
  const hasSqlite = existsSync(join(folder, "node_modules/better-sqlite3"));
  assert.equal(hasSqlite, name === "ledger", "Of the libraries, the ledger alone installs SQLite");
  if (isPure) run(folder, node, "--experimental-vm-modules", "purity.js", name);
  console.log(
    `${name} type-checks and runs alone${isPure ? ", and loads without SQLite or Node's built-ins" : ""}.`,
  );
}

/** Adds every package to an application that already has an AI SDK. */
async function checkApplication(names: string[], ai: number, provider: number): Promise<void> {
  const folder = emptyProject(`ai-${ai}`);
  // The AI SDK's declarations need the types of json-schema, and it does not bring them.
  npmInstall(folder, `ai@${ai}`, `@ai-sdk/openai-compatible@${provider}`, "@types/json-schema@7", NODE_TYPES);
  npmInstall(folder, ...names.map(tarballOf));
  assert.equal(Number.parseInt(versionIn(folder, "ai"), 10), ai);
  compile(folder, names, ["team", "agent", "command"]);
  for (const program of ["entries", "team", "agent"]) run(folder, node, `${program}.js`);
  await checkCommand(folder, LOCAL_BIN);
  console.log(
    `Beside ai ${versionIn(folder, "ai")}, every package type-checks and loads. ` +
      `Two teams and the command run, on better-sqlite3 ${versionIn(folder, "better-sqlite3")}.`,
  );
}

async function checkCommand(folder: string, bin: string): Promise<void> {
  const database = postgres ? [await newDatabase(postgres.url)] : [];
  run(folder, node, join(scratch, "ai-6/command.js"), bin, packagesVersion(), ...database);
}

/** The bundle runs where nothing of ours is installed. */
function checkBundle(): void {
  const [source, folder] = [join(scratch, "ai-6"), emptyProject("bundled")];
  copyFileSync(join(ROOT, "scripts/installed/bundled.ts"), join(source, "bundled.ts"));
  buildSync({
    entryPoints: [join(source, "bundled.ts")],
    outdir: folder,
    bundle: true,
    platform: "node",
    format: "esm",
    external: ["better-sqlite3"],
  });
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(join(source, "node_modules/better-sqlite3"), join(folder, "node_modules/better-sqlite3"));
  run(folder, node, "bundled.js");
  console.log("The ledger and the board run in an esbuild bundle.");
}

function checkPnpm(): void {
  const folder = emptyProject("pnpm");
  const names = ["team", "board", "ledger", "mock-host"];
  copyFileSync(join(scratch, PNPM_SETTINGS), join(folder, "pnpm-workspace.yaml"));
  installWith(folder, "node_modules/.pnpm/node_modules", "pnpm", "add", NODE_TYPES, ...names.map(tarballOf));
  compile(folder, names, ["team"]);
  run(folder, node, "team.js");
  console.log("pnpm installs the tarballs, and a team type-checks and runs.");
}

/** npm clones the checkout, so this tries its last commit. */
async function checkGitUrl(): Promise<void> {
  const url = `git+${pathToFileURL(ROOT)}`;
  const local = emptyProject("git");
  npmInstall(local, url);
  await checkCommand(local, LOCAL_BIN);

  const prefix = emptyProject("git-global");
  const modules = `lib/node_modules/${readManifest(ROOT).name}/node_modules`;
  installWith(prefix, modules, "npm", "install", "--global", "--prefix", prefix, url);
  await checkCommand(prefix, "bin/teammates");
  console.log("The git URL gives the command, in a project and with --global.");
}

try {
  const tarballs = packAll(scratch);
  for (const [name, tarball] of tarballs) await inspect(name, tarball);
  const nodeVersion = run(scratch, node, "--print", "process.versions.node");
  console.log(`${tarballs.size} tarballs pass publint. Installing them on Node ${nodeVersion}.`);

  for (const name of LIBRARIES) checkLibrary(name);
  for (const { ai, provider, oldestNode } of AI_SDKS) {
    if (Number.parseInt(nodeVersion, 10) >= oldestNode)
      await checkApplication([...tarballs.keys()], ai, provider);
    else console.warn(`SKIPPED: ai ${ai} needs Node ${oldestNode}. Name a newer Node in SIDECAR_NODE.`);
  }
  checkBundle();
  checkPnpm();
  await checkGitUrl();
} finally {
  rmSync(scratch, { recursive: true });
  await postgres?.remove();
}
