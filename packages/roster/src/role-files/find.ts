import { type Dirent, readdirSync, realpathSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { reasonOf } from "../file-cache.js";
import { MAX_FILES } from "../limits.js";
import { located } from "../problem.js";

const PASSED_OVER = [".git", "node_modules"];

interface Found {
  files: string[];
  /** The files, and every folder that was read or looked for. */
  paths: string[];
  errors: string[];
}

/** Whether a file of this name is read as a role file: Markdown and TOML are. */
export function isRoleFile(path: string): boolean {
  return /\.(md|markdown|toml)$/i.test(path);
}

/** The role files under `roots`, each once and in a fixed order. */
export function findRoleFiles(roots: string[]): Found {
  const found = roots.map(search);
  const all = (key: keyof Found): string[] => [...new Set(found.flatMap((each) => each[key]))];
  return { files: all("files"), paths: all("paths"), errors: all("errors") };
}

function search(root: string): Found {
  const files: string[] = [];
  const errors: string[] = [];
  const paths: string[] = [];
  const visited = new Set<string>();
  let fileCount = 0;
  const pending: { path: string; entry?: Dirent; parent?: string }[] = [{ path: root }];

  for (const { path, entry, parent } of pending) {
    try {
      const kind = entry && !entry.isSymbolicLink() ? entry : statSync(path);
      if (!kind.isDirectory()) {
        fileCount++;
        // Editors and macOS leave hidden companions beside a file.
        if (isRoleFile(path) && !entry?.name.startsWith(".")) files.push(path);
        else if (!entry) throw new Error("neither a folder nor a .md or .toml file");
      } else {
        const real = realpathSync.native(path);
        if (parent && join(parent, sep).startsWith(join(real, sep)))
          throw new Error("a loop of symbolic links");
        paths.push(path);
        if (visited.has(real)) continue;
        visited.add(real);
        for (const child of list(path))
          pending.push({ path: join(path, child.name), entry: child, parent: real });
      }
    } catch (error) {
      paths.push(path);
      if (!entry?.name.startsWith(".")) errors.push(located(path, null, `role files: ${reasonOf(error)}`));
    }
    if (fileCount > MAX_FILES || pending.length > 2 * MAX_FILES) {
      // Loading only some of them would make the roster depend on the order of names.
      const message = `role files: more than ${MAX_FILES} files or folders; name a narrower folder`;
      return { files: [], paths: [root, ...paths], errors: [located(root, null, message)] };
    }
  }
  return { files: files.sort(), paths: [...paths, ...files], errors };
}

function list(folder: string): Dirent[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !PASSED_OVER.includes(name))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}
