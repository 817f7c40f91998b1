import { rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openRepository } from "./index.js";
import { BY, git, project, write } from "./testing/project.js";

const IMAGE = Buffer.from([0x89, 0, 0xff, 1]);

test("a rename shows both paths, and a binary file has no line counts", async () => {
  const { base, repo, add } = await project();
  const tree = await add();
  git(tree.path, "mv", "a.txt", "moved\tto.txt");
  write(tree.path, { "image.png": IMAGE, "src/b.txt": "x\ny\n" });
  expect(await repo.changes(base, (await repo.commitAll(tree, BY)).head)).toEqual([
    { path: "a.txt", status: "deleted", added: 0, removed: 1 },
    { path: "image.png", status: "added", added: null, removed: null },
    { path: "moved\tto.txt", status: "added", added: 1, removed: 0 },
    { path: "src/b.txt", status: "modified", added: 2, removed: 1 },
  ]);
});

test("the whole patch applies, with binaries, links and text that is not UTF-8", async () => {
  const { home, root, base, repo, add } = await project();
  const tree = await add();
  rmSync(join(tree.path, "a.txt"));
  symlinkSync("src", join(tree.path, "a.txt"));
  write(tree.path, {
    "image.png": IMAGE,
    latin: Buffer.from("caf\xe9\n", "latin1"),
    "é 😀": "crlf\r\nno end",
  });
  writeFileSync(Buffer.from(join(tree.path, "caf\xe9"), "latin1"), "name\n");
  const { head } = await repo.commitAll(tree, BY);
  const { patch } = await repo.diff(base, head);
  expect(patch).toContain("+crlf\r\n");
  write(home, { patch });
  git(root, "apply", "--index", join(home, "patch"));
  expect(git(root, "write-tree")).toBe(git(root, "rev-parse", `${head}^{tree}`));
});

test("no setting, attribute or replacement changes what review sees", async () => {
  const { home, root, base, repo, card } = await project();
  const tree = await card({ "a.txt": "shown\n", ".gitattributes": "* binary\n" });
  const view = async (from: typeof repo): Promise<unknown[]> => [
    await from.changes(base, tree.head),
    await from.diff(base, tree.head),
    await from.diff(base, tree.head, { maxChars: 1000 }),
  ];
  const plain = await view(repo);
  const diff = {
    patch: expect.stringContaining("--- a/a.txt\n+++ b/a.txt\n@@ -1 +1 @@\n-a\n+shown\n"),
    omitted: [],
  };
  expect(plain.slice(1)).toEqual([diff, diff]);
  write(home, {
    attributes: "* -diff\n",
    gitconfig: `[diff]\nexternal=false\nnoprefix=true\ncontext=0\n[color]\nui=always\n[core]\nbigFileThreshold=1\nattributesFile=${home}/attributes\n`,
  });
  git(root, "merge", "-q", "card");
  git(root, "replace", tree.head, base);
  expect(await view(repo)).toEqual(plain);
  expect(await view(await openRepository(tree.path))).toEqual(plain);
});

test("a submodule's move is shown although .gitmodules says to ignore it", async () => {
  const { base, repo, card } = await project();
  const tree = await card({ ".gitmodules": '[submodule "lib"]\npath=lib\nurl=./lib\nignore=all\n' });
  git(tree.path, "update-index", "--add", "--cacheinfo", `160000,${base},lib`);
  git(tree.path, "commit", "-qm", "Link");
  expect(await repo.changes(tree.head, "card")).toMatchObject([{ path: "lib" }]);
});

test("a budget keeps whole files, the smallest first, and names the rest", async () => {
  const { base, repo, card } = await project();
  const { head } = await card({
    "1 huge": "x".repeat(300_000),
    '2 "large"': "line\n".repeat(120),
    "3 small": "diff --git a/fake b/fake\n",
    "4 image": IMAGE,
    "5 program": "// \0\nrun();\n",
  });
  const { patch, omitted } = await repo.diff(base, head, { maxChars: 900 });
  expect(omitted).toEqual(["1 huge", '2 "large"']);
  expect(patch).toContain("+diff --git a/fake b/fake\n");
  expect(patch).toContain("\nBinary files /dev/null and b/4 image differ\n");
  expect(patch).toContain("+// ␀\n+run();\n");
  expect((await repo.diff(base, head, { maxChars: patch.length })).patch).toBe(patch);
  expect((await repo.diff(base, head, { maxChars: patch.length - 1 })).omitted).toHaveLength(3);
  expect(await repo.diff(base, base, { maxChars: 0 })).toEqual({ patch: "", omitted: [] });
});

test("with renames, a file that moved is one file, and each file has its own part", async () => {
  const { repo, card } = await project();
  const lines = "one\ntwo\nthree\nfour\nfive\n";
  const tree = await card({ "x b/y": lines });
  git(tree.path, "mv", "x b/y", ':new\t"name"');
  write(tree.path, { ':new\t"name"': `${lines}six\n`, "image.png": IMAGE, large: "line\n".repeat(500) });
  const { head } = await repo.commitAll(tree, BY);
  const { files, omitted } = await repo.diff(tree.head, head, { renames: true, maxChars: 900 });
  expect(files).toMatchObject([
    {
      from: "x b/y",
      path: ':new\t"name"',
      status: "renamed",
      added: 1,
      patch: expect.stringMatching(/five\n\+six\n$/),
    },
    { path: "image.png", added: null, patch: expect.stringContaining("Binary files") },
    { path: "large", status: "added", added: 500, patch: null },
  ]);
  expect(omitted).toEqual(["large"]);
});
