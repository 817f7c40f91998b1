import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { BY, commit, filesIn, git, project, read, write } from "./testing/project.js";

describe("adding a worktree", () => {
  test("starts from the user's commit, not the remote's or a tag's, and leaves the configuration alone", async () => {
    const { home, root, base, repo } = await project();
    git(root, "remote", "add", "origin", join(home, "remote"));
    git(root, "update-ref", "refs/remotes/origin/main", base);
    git(root, "config", "branch.autoSetupMerge", "always");
    git(root, "tag", "main");
    const ahead = commit(root, { "a.txt": "ahead\n" });
    const config = read(root, ".git/config");
    const request = { path: join(home, "deep/card"), branch: "team/card", from: "main" };
    const added = await repo.addWorktree(request);
    expect(added).toEqual({ created: true, start: ahead, conflicts: [], missing: [], notCopied: [] });
    expect(git(request.path, "status", "--short", "--branch")).toBe("## team/card");
    expect(read(request.path, "a.txt")).toBe("ahead\n");
    expect(read(root, ".git/config")).toBe(config);
  });

  test("a repeat leaves the work as it is, and a deleted folder comes back with its commits", async () => {
    const { root, base, repo, card } = await project();
    const tree = await card({ "new.txt": "new\n" });
    write(tree.path, { "draft.txt": "draft\n" });
    commit(root, { "later.txt": "" });
    const again = (): Promise<unknown> => repo.addWorktree({ ...tree, from: "main" });
    expect(await again()).toMatchObject({ created: false, start: base });
    expect(read(tree.path, "draft.txt")).toBe("draft\n");
    for (const prune of [false, true]) {
      rmSync(tree.path, { recursive: true });
      if (prune) git(root, "worktree", "prune");
      expect(await again()).toMatchObject({ created: true, start: base });
      expect(read(tree.path, "new.txt")).toBe("new\n");
      expect(git(tree.path, "status", "--short")).toBe("");
    }
  });

  test("one inside the git folder stays out of the user's status", async () => {
    const { root, base, repo } = await project();
    write(root, { ".env": "KEY=1" });
    const tree = { path: join(root, ".git/trees/card"), branch: "card" };
    expect(await repo.addWorktree({ ...tree, from: "main", copy: [".env"] })).toMatchObject({
      notCopied: [],
    });
    write(tree.path, { "c.txt": "" });
    expect(await repo.changes(base, (await repo.commitAll(tree, BY)).head)).toMatchObject([
      { path: "c.txt" },
    ]);
    expect(git(root, "status", "--short")).toBe("");
  });

  test("sixteen at once all succeed, and of several requests for one only one creates it", async () => {
    const { home, repo } = await project();
    const names = [...Array.from({ length: 16 }, (_, index) => `card${index}`), "card0", "card0"];
    const added = await Promise.all(
      names.map((branch) => repo.addWorktree({ path: join(home, branch, "tree"), branch, from: "main" })),
    );
    expect(added.filter(({ created }) => created)).toHaveLength(16);
    for (const name of names) expect(git(join(home, name, "tree"), "status", "-sb")).toBe(`## ${name}`);
  });

  test("a dependant sees its parents' work, and resolves what conflicts between them", async () => {
    const { home, repo, card } = await project();
    const one = await card({ "a.txt": "one\n" }, "one");
    const two = await card({ "a.txt": "two\n" }, "two");
    const three = await card({ "c.txt": "three\n" }, "three");
    const tree = { path: join(home, "child"), branch: "child" };
    const request = { ...tree, from: "main", alongWith: [one.head, two.head, three.head] };
    const added = await repo.addWorktree(request);
    expect(added).toMatchObject({ conflicts: ["a.txt"], missing: [two.head] });
    expect(await repo.addWorktree(request)).toEqual({ ...added, created: false });
    expect(read(tree.path, "a.txt")).toMatch(/^<{7} .*\none\n={7}\ntwo\n>{7} /);
    expect(read(tree.path, "c.txt")).toBe("three\n");
    write(tree.path, { "a.txt": "both\n" });
    const { head } = await repo.commitAll(tree, BY);
    expect(await repo.changes(added.start, head)).toMatchObject([{ path: "a.txt" }]);
    expect(await repo.addWorktree(request)).toMatchObject({ conflicts: [], missing: [], start: added.start });
  });

  test("never takes a user's folder, worktree or checked-out branch", async () => {
    const { home, root, repo, add } = await project();
    mkdirSync(join(home, "empty"));
    git(root, "worktree", "add", "-q", join(home, "theirs"));
    const replaced = await add("replaced");
    rmSync(replaced.path, { recursive: true });
    write(replaced.path, { "mine.txt": "" });
    for (const name of ["empty", "theirs", "replaced", "app"]) {
      await expect(add(name)).rejects.toMatchObject({ code: "folder_in_use" });
      await expect(repo.scratchCheckout(join(home, name), "main")).rejects.toMatchObject({
        code: "folder_in_use",
      });
      const removal = repo.removeWorktree({ path: join(home, name) }, { discard: true });
      await expect(removal).rejects.toMatchObject({ code: "folder_in_use" });
    }
    expect(readdirSync(replaced.path)).toEqual(["mine.txt"]);
    const onMain = repo.addWorktree({ path: join(home, "x"), branch: "main", from: "main" });
    await expect(onMain).rejects.toMatchObject({ code: "branch_in_use" });
  });

  test("copies ignored files from inside the checkout only, and reports the rest", async () => {
    const { home, root, repo } = await project();
    write(home, { outside: "private" });
    write(root, { ".env": "KEY=1", "deps/x/index.js": "x", "a.txt": "uncommitted" });
    symlinkSync(join(home, "outside"), join(root, "src/.env"));
    const notCopied = [
      "nowhere",
      "../outside",
      join(home, "outside"),
      "src/.env",
      "a.txt",
      "src",
      ".",
      ".git",
    ];
    const path = join(home, "trees/card");
    const added = await repo.addWorktree({
      path,
      branch: "card",
      from: "main",
      copy: ["./.env", "deps/", ...notCopied],
    });
    expect(added.notCopied).toEqual(notCopied);
    expect([".env", "deps/x/index.js", "a.txt"].map((name) => read(path, name))).toEqual([
      "KEY=1",
      "x",
      "a\n",
    ]);
  });
});

describe("a scratch checkout", () => {
  test.each<[string, (path: string) => unknown]>([
    ["files", (path) => write(path, { "deps/junk": "", "junk/more": "", ".env": "changed" })],
    ["a commit on a branch", (path) => [git(path, "switch", "-qc", "other"), commit(path, { junk: "" })]],
    ["a file marked as skipped", (path) => git(path, "update-index", "--skip-worktree", "src/b.txt")],
    ["a repository in a tracked folder", (path) => git(path, "init", "-q", "src")],
    ["no link", (path) => rmSync(join(path, ".git"))],
  ])("holds exactly the commit after a check left %s", async (_, soil) => {
    const { home, root, base, repo, card } = await project();
    write(root, { ".env": "KEY=1" });
    const { head } = await card({ "new.txt": "" });
    const path = join(home, "scratch");
    await repo.scratchCheckout(path, head, { copy: [".env"] });
    soil(path);
    write(path, { "src/b.txt": "soiled\n" });
    await repo.scratchCheckout(path, base, { copy: [".env"] });
    const all = [".env", ".git", ".gitignore", "a.txt", "src", "src/b.txt"];
    expect(readdirSync(path, { recursive: true }).sort()).toEqual(all);
    expect([read(path, "src/b.txt"), read(path, ".env")]).toEqual(["b\n", "KEY=1"]);
    expect(git(path, "rev-parse", "HEAD", "--symbolic-full-name", "HEAD")).toBe(`${base}\nHEAD`);
    await repo.removeWorktree({ path }, { savedIn: base });
    expect(existsSync(path)).toBe(false);
  });

  test("gets no copy through a link that the commit holds", async () => {
    const { home, root, repo, add } = await project();
    write(root, { "config/.env": "KEY=1" });
    mkdirSync(join(home, "elsewhere"));
    const tree = await add();
    symlinkSync(join(home, "elsewhere"), join(tree.path, "config"));
    const { head } = await repo.commitAll(tree, BY);
    await repo.scratchCheckout(join(home, "scratch"), head, { copy: ["config/.env"] });
    expect(readdirSync(join(home, "elsewhere"))).toEqual([]);
  });

  test("is whole although the user's checkout is sparse, and never replaces a worktree", async () => {
    const { home, root, base, repo, add } = await project();
    git(root, "sparse-checkout", "set", "nothing");
    await repo.scratchCheckout(join(home, "scratch"), base);
    expect(read(home, "scratch/src/b.txt")).toBe("b\n");
    await expect(repo.scratchCheckout((await add()).path, base)).rejects.toMatchObject({
      code: "folder_in_use",
    });
  });
});

describe("removing a worktree", () => {
  test("keeps unlanded commits, uncommitted files and nested repositories, until told to discard", async () => {
    const { base, repo, card } = await project();
    const tree = await card({ "new.txt": "new\n" });
    const refuses = (savedIn: string): Promise<void> =>
      expect(repo.removeWorktree(tree, { savedIn })).rejects.toMatchObject({ code: "unsaved_work" });
    await refuses(base);
    write(tree.path, { "draft.txt": "" });
    await refuses(tree.head);
    git(tree.path, "switch", "-q", "--detach");
    const detached = commit(tree.path, { "draft.txt": "" });
    await refuses(tree.head);
    git(tree.path, "init", "-q", "nested");
    await refuses(detached);
    expect(read(tree.path, "new.txt")).toBe("new\n");
    await repo.removeWorktree(tree, { discard: true });
    expect([existsSync(tree.path), await repo.tipOf(tree.branch)]).toEqual([false, null]);
  });

  test("can be repeated, and spares someone's unmounted worktree", async () => {
    const { home, root, repo, card } = await project();
    git(root, "worktree", "add", "-q", join(home, "theirs"));
    renameSync(join(home, "theirs"), join(home, "unmounted"));
    const tree = await card({ "new.txt": "" });
    for (const each of [tree, tree, { path: join(home, "theirs"), branch: "theirs" }])
      await repo.removeWorktree(each, { savedIn: tree.head });
    renameSync(join(home, "unmounted"), join(home, "theirs"));
    expect(git(join(home, "theirs"), "status", "-sb")).toBe("## theirs");
    expect(git(root, "branch", "--format=%(refname:short)")).toBe("main\ntheirs");
    expect(git(root, "worktree", "list")).not.toContain(tree.path);
  });

  test("keeps a branch that was there before", async () => {
    const { root, repo, card } = await project();
    git(root, "branch", "mine");
    await repo.removeWorktree(await card({ "new.txt": "" }, "mine"), { discard: true });
    expect(filesIn(root, "mine")).toContain("new.txt");
  });
});
