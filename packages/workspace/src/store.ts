import { join } from "node:path";
import { shortHash } from "./files.js";
import type { Place } from "./git.js";

/** A repository as the other modules see it. */
export interface Store {
  /** The git folder that all worktrees share. */
  common: string;
  /** The checkout that was opened. */
  checkout: Place & { folder: string; gitDir: string };
  /** Commits and branches alone: no files, index or attributes. */
  history: Place;
}

/** A path in our own part of the git folder. */
export function ownPath(common: string, kind: string, key: string): string {
  return join(common, "teammates-workspace", kind, shortHash(key));
}

/** Makes git see an index with nothing in it. */
export const withoutIndex = (common: string): Record<string, string> => ({
  GIT_INDEX_FILE: ownPath(common, "never-written", "index"),
});

export function storeAt(folder: string, gitDir: string, common: string): Store {
  const history = {
    // Git reads .gitattributes from the folder that it runs in, and this one has none.
    folder: join(common, "objects"),
    gitDir: common,
    config: ["core.bare=false", "core.attributesFile=/dev/null", "attr.tree="],
    env: { ...withoutIndex(common), GIT_ATTR_NOSYSTEM: "1" },
  };
  return { common, checkout: { folder, gitDir }, history };
}
