import { join } from "node:path";
import { ROOT, readManifest } from "./workspace.js";

/** Changesets gives every package this version. */
export const packagesVersion = (): string => readManifest(join(ROOT, "adapters/cli")).version;

/** The files that state the version and that changesets does not write. Each pattern matches just the number. */
export const VERSION_COPIES = [
  { path: join(ROOT, "package.json"), pattern: /(?<=^ {2}"version": ")[^"]+/m },
  { path: join(ROOT, "adapters/cli/src/version.ts"), pattern: /(?<=VERSION: string = ")[^"]+/ },
  { path: join(ROOT, "adapters/hermes/plugin/plugin.yaml"), pattern: /(?<=^version: )\S+/m },
];
