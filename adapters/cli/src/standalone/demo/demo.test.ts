import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { runProgram } from "../../program.js";
import { createStandaloneProgram } from "../program.js";

/** Runs the demo with one empty folder for all that is temporary or kept. */
async function demo(args = [], onOutput = (_text, _stop) => {}) {
  const folder = mkdtempSync(join(tmpdir(), "demo-test-"));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });
  for (const name of ["TMPDIR", "XDG_STATE_HOME"]) vi.stubEnv(name, folder);
  // As in a git hook.
  vi.stubEnv("GIT_DIR", join(folder, "other"));
  const stop = new AbortController();
  let output = "";
  const write = (text) => {
    output += text;
    onOutput(text, stop);
  };
  const program = createStandaloneProgram({ stdout: write, stderr: write, signal: stop.signal }, null);
  const code = await runProgram(program, ["demo", ...args]);
  vi.unstubAllEnvs();
  return { code, output, folder };
}

test("the demo tells how a change lands, and leaves nothing behind", async () => {
  const { code, output, folder } = await demo();
  expect(output).toMatchInlineSnapshot(`
    "A coding team lands a change, in a temporary git repository.
    The model is scripted. The edits, the check and the merge are real.

    Card: Make slug() drop punctuation
    Gate: the check must pass, and then a reviewer must agree

      coder     takes the card, in a git worktree of its own
      coder     commits: slug() now drops commas.
      check     FAILS: Expected "hello-world", got "hello-world!"
      gate      sends the card back
      coder     reworks it
      coder     commits: slug() now keeps only letters.
      check     passes
      reviewer  BLOCKER: It drops digits too: "Top 10" becomes "top-".
      gate      sends the card back
      coder     reworks it
      coder     commits: slug() now keeps letters and digits.
      check     passes
      reviewer  finds nothing wrong
      gate      approves, and merges the commit into main

    Now on main:
      -export const slug = (title) => title.toLowerCase().replaceAll(" ", "-");
      +export const slug = (title) => title.toLowerCase().replace(/[^a-z0-9 ]/g, "").replaceAll(" ", "-");

    The repository is deleted. To start a team of your own: teammates init
    "
  `);
  expect([code, readdirSync(folder)]).toEqual([0, []]);
});

test("with --keep it names a repository whose main has the change", async () => {
  const [, cwd] = (await demo(["--keep"])).output.match(/Kept in (\S+)\. /);
  const log = execFileSync("git", ["log", "--format=%an: %s", "main"], { cwd, encoding: "utf8" });
  expect(log).toBe("coder: Make slug() drop punctuation\nDemo: Start\n");
});

test("an interrupted demo leaves nothing behind", async () => {
  const { code, output, folder } = await demo([], (text, stop) => text.includes("commits") && stop.abort());
  expect(output).not.toContain("Now on main");
  expect([code, readdirSync(folder)]).toEqual([1, []]);
});
