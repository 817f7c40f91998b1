import { existsSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { openRepository } from "./index.js";
import { BY, commit, filesIn, git, project, read, write } from "./testing/project.js";

const held = (why: RegExp): unknown => ({ kind: "held", why: expect.stringMatching(why) });

describe("combining", () => {
  test("work that undoes itself is empty", async () => {
    const { base, repo, card } = await project();
    const undone = commit((await card({ "a.txt": "tried\n" })).path, { "a.txt": "a\n" });
    expect(await repo.combine("main", undone, BY)).toEqual({ kind: "empty", tip: base });
  });

  test("tells a fast-forward, a merge, a conflict, landed work and empty work apart", async () => {
    const { root, base, repo, card } = await project();
    const { head } = await card({ "c.txt": "c\n" });
    const clash = await card({ "a.txt": "clash\n" }, "clash");
    const same = await card({ "a.txt": "user\n" }, "same");
    expect(await repo.combine("main", head, BY)).toEqual({
      kind: "ready",
      tip: base,
      commit: head,
      sameTree: true,
    });
    const tip = commit(root, { "a.txt": "user\n" });
    expect(await repo.combine("main", clash.head, BY)).toEqual({ kind: "conflict", tip, files: ["a.txt"] });
    expect(await repo.combine("main", same.head, BY)).toEqual({ kind: "empty", tip });
    expect(await repo.advance("main", { tip: base, to: head })).toEqual({ kind: "stale" });
    const merge = await repo.combine("main", head, BY);
    expect(merge).toMatchObject({ kind: "ready", tip, sameTree: false });
    expect([await repo.tipOf("main"), existsSync(join(root, "c.txt"))]).toEqual([tip, false]);
    const to = "commit" in merge ? merge.commit : "";
    for (const _ of [1, 2]) expect(await repo.advance("main", { tip, to })).toEqual({ kind: "moved" });
    expect(await repo.combine("main", head, BY)).toEqual({ kind: "landed", tip: to });
    await expect(repo.advance("main", { tip: to, to: clash.head })).rejects.toMatchObject({
      code: "not_a_descendant",
    });
  });
});

describe("advancing a branch", () => {
  test("moves branch, index and files together, and leaves edits, the stash and later commits of the card", async () => {
    const { root, base, repo, card } = await project();
    write(root, { "a.txt": "stashed\n" });
    git(root, "stash");
    git(root, "config", "merge.autoStash", "true");
    git(root, "config", "branch.main.mergeOptions", "--no-ff --squash");
    const tree = await card({ "c.txt": "c\n" });
    commit(tree.path, { unreviewed: "" });
    write(root, { "a.txt": "edited\n", "src/b.txt": "staged\n", notes: "" });
    git(root, "add", "src");
    const state = (): string[] => [
      git(root, "status", "--short"),
      git(root, "stash", "list"),
      read(root, ".git/config"),
    ];
    const before = state();
    expect(await repo.advance("main", { tip: base, to: tree.head })).toEqual({ kind: "moved" });
    expect(state()).toEqual(before);
    expect([git(root, "rev-parse", "HEAD"), read(root, "c.txt")]).toEqual([tree.head, "c\n"]);
  });

  test.each<[string, string, (root: string) => unknown, RegExp]>([
    ["an edit", "a.txt", (root) => write(root, { "a.txt": "mine\n" }), /local changes.*a\.txt/],
    ["a deletion", "a.txt", (root) => rmSync(join(root, "a.txt")), /a\.txt, which is deleted/],
    ["an untracked file", "new", (root) => write(root, { new: "mine\n" }), /untracked.*new/],
    ["an ignored file", ".env", (root) => write(root, { ".env": "mine\n" }), /\.env/],
    ["an ignored folder", "deps", (root) => write(root, { "deps/x": "mine\n" }), /deps/],
    ["an ignored link", "deps/x", (root) => symlinkSync("src", join(root, "deps")), /deps/],
    ["a locked index", "new", (root) => write(root, { ".git/index.lock": "" }), /index\.lock/],
    ["a locked reftable", "new", (root) => write(root, { ".git/reftable/tables.list.lock": "" }), /tables/],
    ["a locked branch", "new", (root) => write(root, { ".git/refs/heads/main.lock": "" }), /main\.lock/],
    [
      "a bisect",
      "new",
      (root) => [git(root, "bisect", "start"), git(root, "checkout", "--detach")],
      /bisect/,
    ],
  ])("is held by %s, and changes nothing", async (_, path, obstruct, why) => {
    const { root, base, repo, add } = await project();
    git(root, "config", "merge.autoStash", "true");
    const to = commit((await add()).path, { [path]: "theirs\n", "other.txt": "" });
    obstruct(root);
    const state = (): string[] => [git(root, "status", "--short", "--ignored"), git(root, "diff")];
    const before = state();
    expect(await repo.advance("main", { tip: base, to })).toEqual(held(why));
    expect([await repo.tipOf("main"), state()]).toEqual([base, before]);
  });

  test("is held when a folder with an ignored file in it would become a file", async () => {
    const { root, base, repo, add } = await project();
    const { path } = await add();
    git(path, "rm", "-rq", "src");
    write(root, { "src/.env": "KEY=1" });
    expect(await repo.advance("main", { tip: base, to: commit(path, { src: "" }) })).toEqual(held(/src/));
    expect(read(root, "src/.env")).toBe("KEY=1");
  });

  test("waits out a rebase", async () => {
    const { root, repo, card } = await project();
    await card({ "a.txt": "other\n" }, "other");
    const tip = commit(root, { "a.txt": "user\n" });
    const { head } = await card({ "c.txt": "" });
    expect(() => git(root, "rebase", "other")).toThrow();
    expect(await repo.currentBranch()).toBe("main");
    expect(await repo.advance("main", { tip, to: head })).toEqual(held(/rebase/));
    git(root, "rebase", "--abort");
    expect(await repo.advance("main", { tip, to: head })).toEqual({ kind: "moved" });
  });

  test("moves a branch that is checked out nowhere, or in another worktree once that is mounted", async () => {
    const { home, root, base, repo, card } = await project();
    const { head, path } = await card({ "c.txt": "c\n" });
    const move = { tip: base, to: head };
    git(root, "branch", "idle");
    expect(await repo.advance("idle", move)).toEqual({ kind: "moved" });
    git(root, "worktree", "add", "-q", join(home, "theirs"));
    renameSync(join(home, "theirs"), join(home, "unmounted"));
    expect(await repo.advance("theirs", move)).toEqual(held(/cannot be reached/));
    renameSync(join(home, "unmounted"), join(home, "theirs"));
    expect(await repo.advance("theirs", move)).toEqual({ kind: "moved" });
    expect([read(home, "theirs/c.txt"), existsSync(join(root, "c.txt"))]).toEqual(["c\n", false]);
    expect(await (await openRepository(path)).advance("main", move)).toEqual({ kind: "moved" });
    expect(read(root, "c.txt")).toBe("c\n");
  });

  test("of several at once one moves, and the others leave no trace", async () => {
    const { root, base, repo, card } = await project();
    const cards = await Promise.all(["x", "y", "z"].map((name) => card({ [name]: "" }, name)));
    const results = await Promise.all(cards.map(({ head }) => repo.advance("main", { tip: base, to: head })));
    expect(results.map(({ kind }) => kind).sort()).toEqual(["moved", "stale", "stale"]);
    expect([git(root, "status", "--short"), filesIn(root, "main").length]).toEqual(["", 4]);
  });
});
