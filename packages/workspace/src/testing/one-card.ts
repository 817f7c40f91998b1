// Takes one card from a new worktree to a landed merge. Like a real caller, it notes each step that it finishes.
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openRepository } from "../index.js";

const [home = "", from = ""] = process.argv.slice(2);
const repo = await openRepository(join(home, "app"));
const tree = { path: join(home, "card"), branch: "card" };
const by = { message: "Do the card", author: { name: "coder", email: "coder@example.com" } };

const steps = [
  () => repo.addWorktree({ ...tree, from }),
  () => writeFileSync(join(tree.path, "a.txt"), "card\n"),
  () => repo.commitAll(tree, by),
  () => repo.mergeInto(tree, "main"),
  () => writeFileSync(join(tree.path, "a.txt"), "both\n"),
  () => repo.commitAll(tree, by),
  () => repo.advance("main", { tip: "main", to: "card" }),
  () => repo.removeWorktree(tree, { savedIn: "main" }),
];
for (const [index, step] of steps.entries()) {
  if (existsSync(join(home, `done-${index}`))) continue;
  await step();
  writeFileSync(join(home, `done-${index}`), "");
}
