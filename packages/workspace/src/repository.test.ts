import { existsSync, rmSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { openRepository } from "./index.js";
import { BY, commit, filesIn, git, project, read, write } from "./testing/project.js";

test("every folder of a repository opens it, and other folders are refused", async () => {
  const { home, root, repo, add } = await project();
  const { path } = await add();
  const linked = await openRepository(join(path, "src"));
  expect([repo.root, linked.root, linked.id, await linked.currentBranch()]).toEqual([
    root,
    path,
    repo.id,
    "card",
  ]);
  git(root, "switch", "-q", "--detach");
  expect(await repo.currentBranch()).toBeNull();
  for (const folder of [home, join(home, "nowhere")])
    await expect(openRepository(folder)).rejects.toMatchObject({ code: "not_a_repository" });
});

test("a git that is missing or too old is named", async () => {
  const { home, root } = await project();
  vi.resetModules();
  const fresh = await import("./index.js");
  vi.stubEnv("PATH", home);
  await expect(fresh.openRepository(root)).rejects.toMatchObject({ code: "git_missing" });
  write(home, { git: "#!/bin/sh\necho git version 2.37.9\n" }, 0o755);
  await expect(fresh.openRepository(root)).rejects.toMatchObject({ code: "git_too_old" });
});

test("names are data, never options or patterns", async () => {
  const { home, root, repo } = await project();
  git(root, "tag", "v1");
  git(root, "branch", "team/x");
  for (const name of ["v1", "team", "ma*", "main~0", "--all", "HEAD", ""])
    expect(await repo.tipOf(name)).toBeNull();
  const path = join(home, "card");
  for (const branch of ["--force", "a..b", "a b", "@{-1}", "../x"])
    await expect(repo.addWorktree({ path, branch, from: "main" })).rejects.toMatchObject({
      code: "invalid_name",
    });
  await expect(repo.addWorktree({ path, branch: "b", from: "nope" })).rejects.toMatchObject({
    code: "no_such_branch",
  });
  await expect(repo.combine("nope", "main", BY)).rejects.toMatchObject({ code: "no_such_branch" });
  await expect(repo.diff(`--output=${path}`, "main")).rejects.toMatchObject({ code: "no_such_commit" });
  expect(existsSync(path)).toBe(false);
});

test("an inherited GIT_DIR and its kin reach no other checkout", async () => {
  const other = await project();
  const { root, base, card } = await project();
  const variables = {
    GIT_DIR: ".git",
    GIT_WORK_TREE: ".",
    GIT_INDEX_FILE: ".git/index",
    GIT_COMMON_DIR: ".git",
  };
  for (const [name, path] of Object.entries(variables)) vi.stubEnv(name, join(other.root, path));
  const { head } = await card({ "c.txt": "c\n" });
  expect(await (await openRepository(root)).advance("main", { tip: base, to: head })).toEqual({
    kind: "moved",
  });
  for (const name of Object.keys(variables)) vi.stubEnv(name, undefined);
  expect(read(root, "c.txt")).toBe("c\n");
  expect([git(other.root, "status", "-sb"), git(other.root, "rev-list", "--all")]).toEqual([
    "## main",
    other.base,
  ]);
});

test.each(["lost", "changed"])(
  "a worktree whose link is %s commits nowhere until it is mended",
  async (fate) => {
    const { root, base, repo } = await project();
    const tree = { path: join(root, "deps/card"), branch: "card" };
    await repo.addWorktree({ ...tree, from: "main" });
    write(tree.path, { "work.txt": "", ".git": `gitdir: ${root}/.git\n` });
    if (fate === "lost") rmSync(join(tree.path, ".git"));
    const lost = { code: "worktree_lost" };
    await expect(repo.commitAll(tree, BY)).rejects.toMatchObject(lost);
    await expect(repo.mergeInto(tree, base)).rejects.toMatchObject(lost);
    await expect(repo.removeWorktree(tree, { savedIn: base })).rejects.toMatchObject(lost);
    await expect(openRepository(tree.path)).rejects.toMatchObject(lost);
    expect(await repo.addWorktree({ ...tree, from: "main" })).toMatchObject({ created: false });
    expect(filesIn(root, (await repo.commitAll(tree, BY)).head)).toContain("work.txt");
    expect([git(root, "status", "--short"), await repo.tipOf("main")]).toEqual(["", base]);
  },
);

test("no hook, file monitor or filter of a nested repository is run", async () => {
  const { home, root, repo, add } = await project();
  const script = `#!/bin/sh\necho "$0" >> '${home}/ran'\n`;
  const hooks = [
    "pre-commit",
    "post-commit",
    "post-checkout",
    "post-merge",
    "post-index-change",
    "reference-transaction",
  ];
  write(root, Object.fromEntries(hooks.map((hook) => [`hooks/${hook}`, script])), 0o755);
  git(root, "add", "hooks");
  const tip = commit(root, { "c.txt": "" });
  const nested = join((await add("nest")).path, "lib");
  git(home, "init", "-q", nested);
  commit(nested, { ".gitattributes": "* filter=own\n" });
  git(join(nested, ".."), "add", "lib");
  git(nested, "config", "filter.own.clean", join(root, "hooks/pre-commit"));
  utimesSync(join(nested, ".gitattributes"), 1, 1);
  git(root, "config", "core.hooksPath", join(root, "hooks"));
  git(root, "config", "core.fsmonitor", "hooks/pre-commit");

  expect((await repo.commitAll({ path: join(home, "nest"), branch: "nest" }, BY)).unsaved).toEqual(["lib"]);
  const tree = await add();
  write(tree.path, { "d.txt": "" });
  const { head } = await repo.commitAll(tree, BY);
  for (const each of [tip, head]) await repo.scratchCheckout(join(home, "scratch"), each);
  expect(await repo.advance("main", { tip, to: head })).toEqual({ kind: "moved" });
  await repo.removeWorktree(tree, { savedIn: head });
  expect(existsSync(join(home, "ran"))).toBe(false);
  git(nested, "status");
  expect(existsSync(join(home, "ran"))).toBe(true);
});
