import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { project } from "./project.js";

/** Makes the folder a repository with all its files committed. Worktrees go to `outside`. */
export function repositoryIn(folder) {
  const outside = mkdtempSync(join(tmpdir(), "worktrees-"));
  onTestFinished(() => rmSync(outside, { recursive: true, force: true }));
  vi.stubEnv("XDG_STATE_HOME", outside);
  const identity = ["-c", "user.name=Ada", "-c", "user.email=ada@example.invalid"];
  const git = (...args) =>
    execFileSync("git", [...identity, ...args], { cwd: folder })
      .toString()
      .trim();
  git("init", "-qb", "main");
  git("add", "-A");
  git("commit", "-qm", "Start");
  return { git, outside };
}

export const writeFile = (path, content) => ({ call: "write_file", args: { path, content } });

/** A card titled "Write NAME" has its coder write that file. */
export const fileOf = ({ prompt }) => prompt.match(/Write (\w+)/)[1];
export const hasUsedTool = ({ messages }) => messages.at(-1).role === "tool";
export const writesItsFile = (request) =>
  hasUsedTool(request) ? "Done." : writeFile(fileOf(request), `${fileOf(request)}\n`);

/** A project in a repository, whose coder merges, and a chain of independent cards that each write a file. */
export async function codingProject({ files, review = {}, answer = writesItsFile, settings = {} }) {
  const coder = {
    toolsets: ["file", "terminal"],
    workspace: { merge: true },
    review: { check: ["true"], ...review },
  };
  const made = await project({ teammates: { coder, reviewer: {} }, max_live_runs: 8, ...settings }, answer);
  const steps = files.map((name) => ({ teammate: "coder", title: `Write ${name}`, after: [] }));
  const plan = made.write("plan.yaml", { steps });
  const json = async (...argv) => JSON.parse((await made.cli(...argv, "--json")).stdout);
  /** Runs the chain, and gives each card's run. */
  const toReview = async () => (await json("chain", plan)).cards.map(({ run }) => run.run_id);
  return { ...made, ...repositoryIn(made.folder), plan, json, toReview };
}
