import { constants, existsSync, realpathSync } from "node:fs";
import { cp } from "node:fs/promises";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import { canonical, entryAt, isInside } from "./files.js";
import { attempt } from "./git.js";
import type { OwnTree } from "./own-tree.js";
import type { Store } from "./store.js";

/** The name as git would spell it. */
export function copyName({ checkout }: Store, name: string): string {
  return relative(checkout.folder, resolve(checkout.folder, name)).replaceAll(sep, "/");
}

async function copyOne({ checkout }: Store, tree: OwnTree, name: string): Promise<boolean> {
  const named = join(checkout.folder, name);
  if (!existsSync(named) || name.split("/").includes(".git")) return false;
  const source = realpathSync.native(named);
  const target = join(tree.folder, name);
  if (!isInside(source, checkout.folder) || isInside(target, source)) return false;
  // The commit may hold the path itself, or a link or file above it.
  if (!isInside(target, tree.folder) || canonical(target) !== target || entryAt(target)) return false;
  if ((await attempt(checkout, ["check-ignore", "--quiet", `./${name}`])).status !== 0) return false;
  try {
    await cp(source, target, { recursive: true, verbatimSymlinks: true, mode: constants.COPYFILE_FICLONE });
    return true;
  } catch (error) {
    if (entryAt(target)) throw error;
    return false;
  }
}

/** Copies ignored files from the opened checkout, and gives the names of those that it could. */
export async function copyIgnored(store: Store, tree: OwnTree, names: string[]): Promise<string[]> {
  const copied: string[] = [];
  for (const name of names.filter((name) => !isAbsolute(name)).map((name) => copyName(store, name)))
    if (await copyOne(store, tree, name)) copied.push(name);
  return copied;
}

export const isAmong = (path: string, names: string[]): boolean =>
  names.some((name) => path === name || path.startsWith(`${name}/`));
