/** Commits and folders in which files are only ever added. A file's name says who wrote it. */
export class History {
  readonly branches = new Map([["main", "c0"]]);
  /** Where each branch began. */
  readonly starts = new Map<string, string>();
  /** The files in each worktree and scratch checkout, and the commits that are being merged into it. */
  readonly folders = new Map<string, Set<string>>();
  readonly merged = new Map<string, string[]>();
  /** What the check said of each set of files that it was run on. */
  readonly verdicts = new Map<string, boolean>();
  /** Until then the user's checkout is in the way. */
  dirtyUntil = 0;

  readonly #commits = new Map([["c0", { files: new Set<string>(), ancestors: new Set(["c0"]) }]]);

  filesOf(commit: string): ReadonlySet<string> {
    return this.#commits.get(commit)?.files ?? new Set();
  }

  /** With the commit itself, oldest first. */
  ancestorsOf(commit: string): string[] {
    return [...this.#commits.keys()].filter((other) => this.contains(commit, other));
  }

  contains(commit: string, ancestor: string): boolean {
    return this.#commits.get(commit)?.ancestors.has(ancestor) ?? false;
  }

  mergeBase(a: string, b: string): string | null {
    return this.ancestorsOf(a).findLast((commit) => this.contains(b, commit)) ?? null;
  }

  added(base: string, head: string): string[] {
    return [...this.filesOf(head)].filter((file) => !this.filesOf(base).has(file));
  }

  join(a: string, b: string): string {
    return this.commit([...this.filesOf(a), ...this.filesOf(b)], [a, b]);
  }

  /** A parent that has the files and all the other parents is given back, as in a fast-forward. */
  commit(given: Iterable<string>, parents: string[]): string {
    const files = new Set(given);
    const isEnough = (parent: string): boolean =>
      treeOf(this.filesOf(parent)) === treeOf(files) &&
      parents.every((other) => this.contains(parent, other));
    const id = parents.find(isEnough) ?? `c${this.#commits.size}`;
    if (!this.#commits.has(id))
      this.#commits.set(id, {
        files,
        ancestors: new Set([id, ...parents.flatMap((parent) => this.ancestorsOf(parent))]),
      });
    return id;
  }
}

export function treeOf(files: Iterable<string>): string {
  return [...files].sort().join();
}
