import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { codingProject, writesItsFile } from "../testing/coding.js";

/** A sweep that ends before this has stopped seeing the merge's git commands. */
const MIN_STEPS = 20;
const GIT = execFileSync("sh", ["-c", "command -v git"]).toString().trim();

/** Kills `chain` at a step after the reviewer's approval, and runs it again. Gives false if there was no such step. */
async function killAt(when, step) {
  const check = ["sh", "-c", '[ -z "$KILL_AT" ] || "$KILL_AT" check 1'];
  const team = await codingProject({
    files: ["a"],
    review: { by: "reviewer", approve: true, check, pass_env: ["KILL_AT"] },
    answer(request) {
      if (!request.prompt.includes("Your working folder holds that commit")) return writesItsFile(request);
      // The branch moves on, so the merge needs a commit and a check of its own.
      team.write("mine", "mine\n");
      team.git("add", "mine");
      team.git("commit", "-qm", "Mine");
      writeFileSync(join(team.outside, "pid"), String(first.child.pid));
      return '{"severity": "none"}';
    },
  });
  const { git, outside, folder } = team;
  const script = (name, text) => writeFileSync(join(outside, name), `#!/bin/sh\n${text}\n`, { mode: 0o755 });
  script(
    "kill-at",
    `cd '${outside}'; [ -f pid ] && [ "$1 $2" = "${when} ${step}" ] || exit 0; kill -9 $(cat pid); exit 1`,
  );
  script(
    "git",
    `[ -f '${outside}/pid' ] || exec '${GIT}' "$@"
n=1; until mkdir '${outside}/call-'$n 2>/dev/null; do n=$((n + 1)); done
"${outside}/kill-at" before $n || exit 1
'${GIT}' "$@"; code=$?
"${outside}/kill-at" after $n; exit $code`,
  );
  const within = ["env", `PATH=${outside}:${process.env.PATH}`, `KILL_AT=${outside}/kill-at`];
  const first = team.startWith({ within }, "chain", "plan.yaml");
  const wasKilled = (await first.ended).code === null;

  const again = await team.cli("chain", team.plan);
  const place = `${when} step ${step}: ${again.stderr}`;
  expect(again.code, place).toBe(0);
  expect(git("log", "--format=%s", "main").split("\n").sort(), place).toEqual([
    expect.stringMatching(/^Merge teammates/),
    "Mine",
    "Start",
    expect.stringContaining("Write a"),
  ]);
  expect(git("status", "--porcelain"), place).toBe("");
  expect(["a", "mine"].map((name) => readFileSync(join(folder, name), "utf8"))).toEqual(["a\n", "mine\n"]);
  expect(existsSync(join(folder, ".git/index.lock")), place).toBe(false);
  expect(git("worktree", "list").split("\n"), place).toHaveLength(1);
  expect(await team.json("worktrees"), place).toEqual([]);
  expect(team.requests, place).toHaveLength(3);
  return wasKilled;
}

test("a merge that is killed during its check lands once", async () => {
  expect(await killAt("check", 1)).toBe(true);
});

test.each(["before", "after"])(
  "a merge that is killed %s a git command lands once",
  async (when) => {
    let step = 1;
    while (await killAt(when, step)) console.log(`Killed ${when} git command ${step++}.`);
    expect(step).toBeGreaterThan(MIN_STEPS);
  },
  1_800_000,
);
