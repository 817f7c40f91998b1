import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, mkdtempSync, readFileSync, symlinkSync } from "node:fs";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { TestContext } from "vitest";
import { cachedFolder } from "./cache.js";
import type { Config } from "./config.js";
import { createHome, type Home } from "./home.js";
import { skipLoudly } from "./skip.js";

const NAME = "hermes-teammates";
const PATH_IN_REPOSITORY = "adapters/hermes/plugin";
/** Long enough to compile SQLite. */
const SETUP_MS = 480_000;
const LEFTOVERS = new Set(["node_modules", "package-lock.json", "__pycache__", ".mypy_cache", ".ruff_cache"]);

/** The plugin's folder in the working tree. */
export const PLUGIN_SOURCE = fileURLToPath(new URL("../../plugin", import.meta.url));

/** The plugin's settings, as an override for `createHome` or `configure`. */
export function settings(values: Config): Config {
  return { plugins: { entries: { [NAME]: { settings: values } } } };
}

/** All that turns notices on. */
export const NOTICES: Config[] = [
  settings({ notify_on_completion: true, trust_notice_routing: true }),
  { plugins: { entries: { [NAME]: { allow_gateway_injection: true } } } },
];

/** Where the plugin is installed in `home`. */
export function pluginFolder(home: Home): string {
  return join(home.path, "plugins", NAME);
}

/** Skips the test, loudly, if `installPlugin` would have to download Hermes' own toolchain and may not. */
export async function skipUnlessInstallable(home: Home, context: Pick<TestContext, "skip">): Promise<void> {
  if (process.env.HERMES_E2E_DOWNLOADS === "1") return;
  const hasPackageManager = (await home.run(["pm", "--help"])).code === 0;
  if (!hasPackageManager) return;
  skipLoudly(
    context,
    '"plugins install" first downloads Python and uv from GitHub. Set HERMES_E2E_DOWNLOADS=1 to allow that.',
  );
}

/** Installs and enables the plugin as a user does, from a git repository; gives what Hermes printed. */
export function installPlugin(home: Home, source = PLUGIN_SOURCE): Promise<string> {
  const repository = mkdtempSync(join(home.root, "repository-"));
  copySource(source, join(repository, PATH_IN_REPOSITORY));
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"];
  for (const args of [["init"], ["add", "."], ["commit", "--message", "The plugin"]]) {
    execFileSync("git", [...identity, ...args], { cwd: repository, env: home.env, stdio: "pipe" });
  }
  // With a fresh copy of the public plugin catalogue at hand, Hermes does not fetch one.
  home.write("cache/plugin-catalog.json", JSON.stringify({ entries: [], removed: [] }));
  const url = `${pathToFileURL(repository)}#${PATH_IN_REPOSITORY}`;
  return home.succeed(["plugins", "install", url, "--enable"], { timeoutMs: SETUP_MS });
}

/** Puts `SIDECAR_NODE`, if it is set, first on PATH: a new Node spares `setup` the compiling of SQLite. */
export function preferSidecarNode(home: Home): void {
  const node = process.env.SIDECAR_NODE;
  if (node) home.env.PATH = [dirname(resolve(node)), home.env.PATH].join(delimiter);
}

/** Runs the real `hermes teammates setup`; gives what it printed. */
export function setUpPlugin(home: Home): Promise<string> {
  return home.succeed(["teammates", "setup"], { timeoutMs: SETUP_MS });
}

/** The fast way to a working plugin. */
export async function addPlugin(home: Home, source = PLUGIN_SOURCE): Promise<void> {
  copyPlugin(home, source);
  await linkPackages(home);
}

/** Copies the plugin in and enables it, without its packages. */
export function copyPlugin(home: Home, source = PLUGIN_SOURCE): void {
  copySource(source, pluginFolder(home));
  const enabled = new Set([...(home.config.plugins?.enabled ?? []), NAME]);
  home.configure({ plugins: { enabled: [...enabled] } });
}

/** Links in packages that `setup` installed once for this Node. They are shared: never change them. */
export async function linkPackages(home: Home): Promise<void> {
  const plugin = pluginFolder(home);
  const node = execFileSync(home.build.node, ["--version"], { encoding: "utf8" }).trim();
  const manifest = createHash("sha256")
    .update(readFileSync(join(plugin, "package.json")))
    .digest("hex");
  const cache = await cachedFolder(`packages-${node}-${manifest.slice(0, 12)}`, async (folder) => {
    const template = await createHome();
    copyPlugin(template, plugin);
    await setUpPlugin(template);
    cpSync(join(pluginFolder(template), "node_modules"), join(folder, "node_modules"), {
      recursive: true,
      verbatimSymlinks: true,
    });
  });
  symlinkSync(join(cache, "node_modules"), join(plugin, "node_modules"));
}

function copySource(from: string, to: string): void {
  cpSync(from, to, { recursive: true, filter: (path) => !LEFTOVERS.has(basename(path)) });
}
