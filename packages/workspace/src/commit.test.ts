import { chmodSync, existsSync, rmSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { BY, commit, filesIn, git, project, read, write } from "./testing/project.js";

describe("committing a worktree", () => {
  test("saves binaries, odd names, deletions and changes of kind, once", async () => {
    const { base, repo, add } = await project();
    const tree = await add();
    expect(await repo.commitAll(tree, BY)).toEqual({ head: base, unsaved: [] });
    for (const name of ["a.txt", "src"]) rmSync(join(tree.path, name), { recursive: true });
    symlinkSync("a.txt", join(tree.path, "src"));
    write(tree.path, { "a.txt/b.txt": "", "-rf *\n.bin": Buffer.from([0, 255]), ".env": "" });
    writeFileSync(Buffer.from(join(tree.path, "caf\xe9"), "latin1"), "");
    const done = await repo.commitAll(tree, BY);
    expect(filesIn(tree.path, "card")).toEqual([
      "-rf *\n.bin",
      ".gitignore",
      "a.txt/b.txt",
      "caf\ufffd",
      "src",
    ]);
    expect(git(tree.path, "status", "--short")).toBe("");
    expect(await repo.commitAll(tree, BY)).toEqual({ head: done.head, unsaved: [] });
  });

  test("with onto, all the work is one commit on what it shares with those commits", async () => {
    const { root, base, repo, card } = await project();
    const tree = await card({ first: "" });
    const own = commit(tree.path, { second: "" });
    write(tree.path, { third: "" });
    const tip = commit(root, { theirs: "" });
    const squash = async () => (await repo.commitAll(tree, { ...BY, onto: [base, tip] })).head;
    const parentsOf = (head) => git(root, "log", "-1", "--format=%P", head);
    const changed = async (from, head) => (await repo.changes(from, head)).map(({ path }) => path);

    const before = await squash();
    expect([parentsOf(before), await changed(base, before)]).toEqual([base, ["first", "second", "third"]]);
    expect(git(root, "reflog", "--format=%H", "card")).toContain(own);

    await repo.mergeInto(tree, tip);
    const after = await squash();
    expect([parentsOf(after), await changed(tip, after)]).toEqual([tip, ["first", "second", "third"]]);
    expect(git(tree.path, "status", "--short")).toBe("");
  });

  test("the committer is git's identity or, with none, the author, and nothing is signed", async () => {
    const { root, card } = await project();
    git(root, "config", "commit.gpgSign", "true");
    await card({ one: "" }, "one");
    git(root, "config", "user.name", "Ada");
    git(root, "config", "user.email", "ada@example.com");
    await card({ two: "" }, "two");
    const people = ["one", "two"].map((branch) => git(root, "log", "-1", "--format=%an %cn %s", branch));
    expect(people).toEqual(["coder coder Do the card", "coder Ada Do the card"]);
  });

  test.each([[["--detach"]], [["-c", "other"]], [["--orphan", "other"]]])(
    "keeps what the agent committed after git switch %s",
    async (how) => {
      const { root, repo, card } = await project();
      const tree = await card({ first: "" });
      git(tree.path, "switch", "-q", ...how);
      const own = commit(tree.path, { second: "" });
      write(tree.path, { third: "" });
      const { head } = await repo.commitAll(tree, BY);
      expect(filesIn(root, head)).toEqual(expect.arrayContaining(["second", "third"]));
      expect([await repo.contains(head, own), await repo.contains(head, tree.head)]).toEqual([true, true]);
      expect(await repo.tipOf("other")).toBe(how.includes("other") ? own : null);
      expect(git(tree.path, "status", "-sb")).toBe("## card");
    },
  );

  test("does not move a branch that the user has checked out meanwhile", async () => {
    const { root, repo, add } = await project();
    const tree = await add();
    git(tree.path, "switch", "-q", "--detach");
    git(root, "switch", "-q", "card");
    await expect(repo.commitAll(tree, BY)).rejects.toMatchObject({ code: "branch_in_use" });
  });

  test("reports nested repositories, and keeps them", async () => {
    const { repo, add } = await project();
    const tree = await add();
    for (const name of ["committed", "empty", "loose", "src", "staged"]) git(tree.path, "init", "-q", name);
    for (const name of ["committed", "loose", "staged"]) commit(join(tree.path, name), { inner: "" });
    git(tree.path, "add", "committed");
    git(tree.path, "commit", "-qm", "Nest");
    git(tree.path, "add", "staged");
    write(tree.path, { "new.txt": "" });
    const { head, unsaved } = await repo.commitAll(tree, BY);
    expect(unsaved).toEqual(["committed", "empty", "loose", "src/.git", "staged"]);
    expect(filesIn(tree.path, head)).toEqual([".gitignore", "a.txt", "committed", "new.txt", "src/b.txt"]);
    expect(existsSync(join(tree.path, "loose/inner"))).toBe(true);
  });

  test("saves a clean submodule, and reports a dirty one", async () => {
    const { root, repo, add } = await project();
    const tree = await add();
    git(tree.path, "-c", "protocol.file.allow=always", "submodule", "-q", "add", root, "lib");
    const clean = await repo.commitAll(tree, BY);
    expect([clean.unsaved, filesIn(root, clean.head).includes("lib")]).toEqual([[], true]);
    write(tree.path, { "lib/a.txt": "dirty\n" });
    expect(await repo.commitAll(tree, BY)).toEqual({ head: clean.head, unsaved: ["lib"] });
    commit(join(tree.path, "lib"), { "a.txt": "known only here\n" });
    expect(await repo.commitAll(tree, BY)).toEqual({ head: clean.head, unsaved: ["lib"] });
  });

  test.skipIf(process.getuid?.() === 0)(
    "reports a file that cannot be read, and saves the rest",
    async () => {
      const { repo, add } = await project();
      const tree = await add();
      write(tree.path, { shut: "", open: "", "cache/file": "" });
      chmodSync(join(tree.path, "shut"), 0);
      chmodSync(join(tree.path, "cache"), 0o500);
      const { head, unsaved } = await repo.commitAll(tree, BY);
      expect([unsaved, filesIn(tree.path, head).includes("open")]).toEqual([["shut"], true]);
      await repo.removeWorktree(tree, { discard: true });
      expect(existsSync(tree.path)).toBe(false);
    },
  );

  test("leaves copied files out, even when they are no longer ignored or were staged", async () => {
    const { root, base, repo, add } = await project();
    write(root, { ".env": "KEY=1", "deps/x": "" });
    const tree = await add("card", [".env", "deps"]);
    git(tree.path, "add", "-f", ".env");
    write(tree.path, { ".gitignore": "" });
    const { head } = await repo.commitAll(tree, BY);
    expect(await repo.changes(base, head)).toMatchObject([{ path: ".gitignore" }]);
  });

  test("sees files marked as unchanged, and clears its own stale lock but not the user's", async () => {
    const { root, base, repo, add } = await project();
    const tree = await add();
    git(tree.path, "update-index", "--assume-unchanged", "a.txt");
    git(tree.path, "update-index", "--skip-worktree", "src/b.txt");
    write(tree.path, { "a.txt": "changed\n", "src/b.txt": "changed\n" });
    write(root, { ".git/index.lock": "", ".git/worktrees/card/index.lock": "" });
    utimesSync(join(root, ".git/worktrees/card/index.lock"), 0, 0);
    expect(await repo.changes(base, (await repo.commitAll(tree, BY)).head)).toHaveLength(2);
    expect(existsSync(join(root, ".git/index.lock"))).toBe(true);
  });

  test.each(["merge", "rebase"])("concludes a %s that the agent left halfway", async (command) => {
    const { root, repo, card } = await project();
    const tree = await card({ "a.txt": "mine\n" });
    const theirs = commit(root, { "a.txt": "theirs\n" });
    expect(() => git(tree.path, command, "main")).toThrow();
    write(tree.path, { "a.txt": "both\n" });
    const { head } = await repo.commitAll(tree, BY);
    expect(git(root, "log", "-1", "--format=%P", head)).toBe(`${tree.head} ${theirs}`);
    expect(git(tree.path, "status")).toBe("On branch card\nnothing to commit, working tree clean");
  });
});

describe("merging into a worktree", () => {
  test("leaves markers that an edit resolves, and a repeat keeps that edit", async () => {
    const { root, repo, card } = await project();
    const tree = await card({ "a.txt": "mine\n" });
    const theirs = commit(root, { "a.txt": "theirs\n", "c.txt": "c\n" });
    write(tree.path, { "src/b.txt": "not yet committed\n" });
    expect(await repo.mergeInto(tree, theirs)).toEqual({ conflicts: ["a.txt"] });
    expect(read(tree.path, "a.txt")).toMatch(/^<{7} /);
    write(tree.path, { "a.txt": "both\n" });
    expect(await repo.mergeInto(tree, theirs)).toEqual({ conflicts: ["a.txt"] });
    const { head } = await repo.commitAll(tree, BY);
    expect(await repo.mergeInto(tree, theirs)).toEqual({ conflicts: [] });
    expect(await repo.combine("main", head, BY)).toEqual({
      kind: "ready",
      tip: theirs,
      commit: head,
      sameTree: true,
    });
    expect((await repo.changes(theirs, head)).map(({ path }) => path)).toEqual(["a.txt", "src/b.txt"]);
    expect(git(root, "show", `${head}:a.txt`)).toBe("both");
  });

  test("unresolved markers are found in the commit", async () => {
    const { root, repo, card } = await project();
    const tree = await card({
      "a.txt": "mine\n",
      "title.md": "Title\n=======\n",
      ".gitattributes": "* -diff\n",
    });
    const theirs = commit(root, { "a.txt": "theirs\n", "old.txt": "<<<<<<< was here before\n" });
    await repo.mergeInto(tree, theirs);
    write(tree.path, {
      'half "done"': "x\n>>>>>>> theirs\r\n",
      "old.txt": "<<<<<<< was here before\nmore\n",
    });
    const { head } = await repo.commitAll(tree, BY);
    expect(await repo.conflictMarkers(theirs, head)).toEqual(["a.txt", 'half "done"']);
  });

  test("keeps a submodule that the merge adds", async () => {
    const { root, base, repo, card } = await project();
    const tree = await card({ "c.txt": "" });
    git(root, "update-index", "--add", "--cacheinfo", `160000,${base},lib`);
    git(root, "commit", "-qm", "Link");
    await repo.mergeInto(tree, "main");
    const { head, unsaved } = await repo.commitAll(tree, BY);
    expect([unsaved, await repo.changes("main", head)]).toMatchObject([[], [{ path: "c.txt" }]]);
  });

  test("refuses to overwrite what could not be committed", async () => {
    const { root, repo, add } = await project();
    const tree = await add();
    git(tree.path, "init", "-q", "lib");
    await expect(repo.mergeInto(tree, commit(root, { lib: "" }))).rejects.toMatchObject({
      code: "unsaved_work",
    });
  });
});
