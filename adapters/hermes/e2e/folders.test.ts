import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { call, cardsOf, onGoal, startTeam } from "./support/index.js";

const run = (command) => call("terminal", { command });
const work = (chat, title) =>
  chat.call("teammate_chain", { steps: [{ title, teammate: "coder" }], advance: true, wait_seconds: 60 });

it("starts each child in its conversation's folder, and lets its cd move nobody else", async () => {
  const { home, chat } = await startTeam({
    scout: {},
    coder: { review: { check: ["sh", "-c", 'pwd >> "$HOME/checked"'], approve: true } },
  });
  const other = dirname(home.write("../other/here.txt", "In other"));
  const parentsFolder = async () => (await chat.call("terminal", { command: "pwd" })).output;
  onGoal(home, "Wander", async function* () {
    const start = (yield run("pwd")).output;
    yield run(`cd ${other}`);
    const read = yield call("read_file", { path: "here.txt" });
    return JSON.stringify([start, (yield run("pwd")).output, read.content.includes("In other")]);
  });
  const wander = async () =>
    JSON.parse(
      (await chat.call("teammate_assign", { teammate: "scout", goal: "Wander", wait_seconds: 60 })).summary,
    );

  await work(chat, "Wander");
  expect(await wander()).toEqual([home.cwd, other, true]);
  expect(await parentsFolder()).toBe(home.cwd);

  // Hermes does not take this name as a command's workdir.
  const moved = dirname(home.write("../work/app (old)/file.txt", ""));
  await chat.call("terminal", { command: `cd '${moved}'` });
  expect(await wander()).toEqual([moved, other, true]);
  await work(chat, "Wander again");
  expect(await parentsFolder()).toBe(moved);
  expect(home.read("../checked")).toBe(`${home.cwd}\n${moved}\n`);
  expect(Object.values(cardsOf(home))).toEqual(["done", "done"]);

  onGoal(home, "Stray", async function* () {
    yield run(`cd ${other}`);
    yield call("write_file", { path: "broken.js", content: "// Broken" });
    return "Done.";
  });
  expect(JSON.stringify(await work(chat, "Stray"))).toContain(other);
  expect(Object.values(cardsOf(home)).at(-1)).toBe("review");
});

it("never approves work that Hermes put in a worktree, and names its branch", async () => {
  const { home, chat } = await startTeam(
    { coder: { review: { check: ["grep", "-q", "good", "app.txt"], approve: true } } },
    { delegation: { worktree_isolation: true } },
  );
  const file = home.write("../work/app.txt", "good\n");
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"];
  for (const args of [["init"], ["add", "."], ["commit", "--message", "First"]])
    execFileSync("git", [...identity, ...args], { cwd: home.cwd, env: home.env, stdio: "pipe" });
  // The parent's terminal now has a folder on record, which its children's would share.
  await chat.call("terminal", { command: "pwd" });

  let worktree = "";
  onGoal(home, "Break", async function* () {
    worktree = (yield run("echo broken > app.txt; pwd")).output;
    return "Fixed.";
  });
  const reply = JSON.stringify(await work(chat, "Break"));
  expect(reply).toContain(`hermes-subagent/${worktree.split("/").at(-1)}`);
  expect([file, join(worktree, "app.txt")].map((path) => readFileSync(path, "utf8"))).toEqual([
    "good\n",
    "broken\n",
  ]);

  onGoal(home, "Look", async function* () {
    worktree = (yield run("pwd")).output;
    return "It is good.";
  });
  await work(chat, "Look");
  expect(existsSync(worktree)).toBe(false);
  expect(Object.values(cardsOf(home))).toEqual(["review", "done"]);
});
