import { lstatSync, readlinkSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";

const HIDDEN_NAMES = [".git", ".teammates"];
const MAX_LINKS = 40;

export interface FenceOptions {
  folder: string;
  /** Files and folders that may not be read or written. */
  hidden: readonly string[];
  /** Files and folders that may not be written. Asked at each write. */
  readOnly(): readonly string[];
}

/** Keeps paths inside a folder. It gives paths with no link in them, so what was judged is what gets opened. */
export class Fence {
  readonly root: string;
  readonly #options: FenceOptions;
  readonly #hidden: string[];

  constructor(options: FenceOptions) {
    this.#options = options;
    this.root = destinationOf(resolve(options.folder));
    this.#hidden = options.hidden.map((path) => folded(destinationOf(resolve(path))));
  }

  /** Where `path` leads, whether or not something is there. Throws if that is off limits. */
  forReading(path: string): string {
    if (path.includes("\0")) throw new Error("A path cannot hold a NUL character.");
    // A write would otherwise make the folder anew.
    if (!isFolder(this.root)) throw new Error(`Your folder, ${this.root}, is gone.`);
    const asked = /^~($|\/)/.test(path) ? join(homedir(), path.slice(1)) : resolve(this.root, path);
    const real = destinationOf(asked);
    if (!holds(this.root, real)) throw new Error(`${path} leads outside your folder, ${this.root}.`);
    if (this.hides(real) || (holds(this.root, asked) && this.hides(asked)))
      throw new Error(`${path} is off limits: it belongs to git or to the team's records.`);
    return real;
  }

  forWriting(path: string): string {
    const real = this.forReading(path);
    const covers = (own: string): boolean => holds(folded(destinationOf(resolve(own))), folded(real));
    if (this.#options.readOnly().some(covers))
      throw new Error(`${path} is part of the team's settings, which you cannot change.`);
    return real;
  }

  /** For a path inside the folder. */
  hides(path: string): boolean {
    const names = folded(this.nameOf(path)).split("/");
    return (
      names.some((name) => HIDDEN_NAMES.includes(name)) ||
      this.#hidden.some((hidden) => holds(hidden, folded(path)))
    );
  }

  /** As a teammate is shown it. */
  nameOf(path: string): string {
    return relative(this.root, path).replaceAll(sep, "/") || ".";
  }
}

export function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

/** Like `realpath`, but for a path that does not exist yet too, or a link that leads to one. */
function destinationOf(path: string, links = { left: MAX_LINKS }): string {
  if (dirname(path) === path) return path;
  const parent = destinationOf(dirname(path), links);
  const here = join(parent, basename(path));
  if (!isFolder(parent) || !lstatSync(here, { throwIfNoEntry: false })?.isSymbolicLink()) return here;
  if (links.left-- === 0) throw new Error(`${path} leads into a loop of links.`);
  // Not normalised, since the ".." of "link/.." starts from where the link leads.
  const target = readlinkSync(here);
  return destinationOf(isAbsolute(target) ? target : `${parent}${sep}${target}`, links);
}

function holds(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** The same for all spellings that some file system takes for one name. */
function folded(path: string): string {
  return path
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\p{Cf}/gu, "")
    .replace(/(?<=[^./\\ ])[. ]+(?=$|[/\\])/g, "");
}
