// Packs the packages, installs them outside the checkout as a user would, and runs the programs in installed/.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { packAll } from "./tarballs.js";
import { ROOT, SCOPE, workspacePackages } from "./workspace.js";

const LIBRARIES = ["roster", "context", "ledger", "lane", "relay", "workspace"];
const PURE = ["context", "lane", "relay"];
/** Long enough to compile SQLite. */
const COMMAND_MS = 900_000;

const { SIDECAR_NODE } = process.env;
const node = SIDECAR_NODE ? resolve(SIDECAR_NODE) : process.execPath;
// npm and the bin take their Node from PATH, and npm picks the SQLite release that suits it.
const env = { ...process.env, PATH: `${dirname(node)}${delimiter}${process.env.PATH}`, NODE_PATH: "" };
const scratch = mkdtempSync(join(tmpdir(), "teammates-packages-"));
const readJson = (path: string): Record<string, Record<string, string>> =>
  JSON.parse(readFileSync(path, "utf8"));

function run(cwd: string, program: string, ...args: string[]): string {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd,
    env,
    encoding: "utf8",
    timeout: COMMAND_MS,
  });
  if (status !== 0)
    throw new Error(`${program} ${args.join(" ")} failed in ${cwd}:\n${error ?? stdout + stderr}`);
  return stdout.trim();
}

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
  const sqlite = readJson(join(source, "package.json")).dependencies?.["better-sqlite3"];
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

/** Installs the packages in an empty folder. There it checks their declarations, and compiles the programs. */
function install(label: string, names: string[], programs: string[]): string {
  const folder = join(scratch, label);
  mkdirSync(folder);
  const manifest = { private: true, type: "module", allowScripts: { "better-sqlite3": true } };
  writeFileSync(join(folder, "package.json"), JSON.stringify(manifest));
  const nodeTypes = `@types/node@${readJson(join(ROOT, "package.json")).devDependencies?.["@types/node"]}`;
  const tarballs = names.map((name) => join(scratch, `${name}.tgz`));
  // The AI SDK's declarations need these, and it does not bring them.
  const schemaTypes = names.includes("ai-sdk") ? ["@types/json-schema@7"] : [];
  run(
    folder,
    "npm",
    "install",
    "--no-audit",
    "--no-fund",
    "--prefer-offline",
    nodeTypes,
    ...schemaTypes,
    ...tarballs,
  );

  const files = programs.map((program) => `${program}.ts`);
  for (const file of files) copyFileSync(join(ROOT, "scripts/installed", file), join(folder, file));
  writeFileSync(join(folder, "entries.ts"), names.map((name) => `import "${SCOPE}${name}";\n`).join(""));
  const compilerOptions = { module: "nodenext", target: "es2023", strict: true, types: ["node"] };
  writeFileSync(
    join(folder, "tsconfig.json"),
    JSON.stringify({ compilerOptions, files: [...files, "entries.ts"] }),
  );
  run(folder, join(ROOT, "node_modules/.bin/tsc"));
  return folder;
}

try {
  const tarballs = packAll(scratch);
  for (const [name, tarball] of tarballs) await inspect(name, tarball);
  console.log(
    `${tarballs.size} tarballs pass publint. Installing them on Node ${run(scratch, node, "--version")}.`,
  );

  for (const name of LIBRARIES) {
    const isPure = PURE.includes(name);
    const folder = install(name, withOwnDependencies(name), isPure ? [name, "purity"] : [name]);
    run(folder, node, `${name}.js`);
    const hasSqlite = existsSync(join(folder, "node_modules/better-sqlite3"));
    assert.equal(hasSqlite, name === "ledger", "Of the libraries, the ledger alone installs SQLite");
    if (isPure) run(folder, node, "--experimental-vm-modules", "purity.js", name);
    console.log(
      `${name} type-checks and runs alone${isPure ? ", and loads without SQLite or Node's built-ins" : ""}.`,
    );
  }

  const folder = install("everything", [...tarballs.keys()], ["team", "command"]);
  for (const program of ["entries", "team", "command"]) run(folder, node, `${program}.js`);
  const { version } = readJson(join(folder, "node_modules/better-sqlite3/package.json"));
  console.log(
    `Every package loads. A team on the mock host and the command run, on better-sqlite3 ${version}.`,
  );
} finally {
  rmSync(scratch, { recursive: true });
}
