import { execFileSync } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import {
  call,
  cardsOf,
  chatOn,
  gate,
  type Home,
  isAlive,
  KANBAN,
  oneShotChat,
  onGoal,
  runsOf,
  sidecarOf,
  startGateway,
  startTeam,
  teamHome,
} from "./support/index.js";

const write = (path: string, content = "new\n") => call("write_file", { path, content });

function repositoryIn(home: Home): { git(...args: string[]): string; landed(): string[] } {
  const git = (...args: string[]): string =>
    execFileSync("git", args, { cwd: home.cwd, env: home.env, encoding: "utf8", stdio: "pipe" }).trim();
  const landed = (): string[] => git("ls-tree", "--name-only", "main").split("\n");
  home.write("../.gitconfig", "[user]\nname = Test\nemail = test@example.invalid\n");
  home.write("../work/shared.txt", "first\n");
  home.write("../work/mine.txt", "first\n");
  git("init", "--initial-branch=main");
  git("add", ".");
  git("commit", "--message", "First");
  return { git, landed };
}

it("gives each coder a worktree, and merges only what passed and was approved", async () => {
  const workspace = { merge: true, protect: ["locked.txt"] };
  const check = ["sh", "-c", "! test -e left.txt || ! test -e right.txt"];
  const { home, chat } = await startTeam(
    { coder: { workspace, review: { check, approve: true } }, careful: { workspace, review: { check } } },
    KANBAN,
  );
  const { git, landed } = repositoryIn(home);
  home.write("../work/mine.txt", "uncommitted\n");
  const linked = join(home.root, "linked");
  git("worktree", "add", "--detach", linked);

  const names = ["left", "right", "up", "down"];
  const folders = new Map<string, string>();
  const refusals: string[] = [];
  const reworked: string[] = [];
  const allStarted = gate();
  for (const name of names)
    onGoal(home, `Go ${name}`, async function* ({ system }) {
      const folder = (yield call("terminal", { command: "pwd" })).output;
      if (folders.has(name)) {
        reworked.push(name);
        if (name === "up" || name === "down") yield call("terminal", { command: "echo both > shared.txt" });
        else yield call("terminal", { command: `mv ${name}.txt other.txt` });
        return "Mended.";
      }
      expect(system).toContain(`WORKSPACE PATH:\n${folder}\n`);
      if (folders.set(name, folder).size === names.length) allStarted.open();
      await allStarted.pass();
      const checkout = name === "left" ? linked : home.cwd;
      refusals.push((yield write(join(checkout, "stray.txt"))).error.replace(folder, "WORKTREE"));
      yield write(`${name}.txt`);
      if (name === "up" || name === "down") yield call("terminal", { command: `echo ${name} > shared.txt` });
      return "Done.";
    });
  for (const name of names)
    await chat.call("teammate_chain", { steps: [{ title: `Go ${name}`, teammate: "coder" }], start: true });
  await expect.poll(() => Object.values(cardsOf(home)), { timeout: 60_000 }).toEqual(names.map(() => "done"));
  expect(new Set(folders.values()).size).toBe(4);
  expect(refusals).toEqual(names.map(() => expect.stringMatching(/own checkout.*WORKTREE/)));
  expect(reworked).toHaveLength(2);
  expect(landed()).toEqual(expect.arrayContaining(["up.txt", "down.txt", "other.txt"]));
  expect(git("show", "main:shared.txt")).toBe("both");
  expect(git("status", "--short")).toBe("M mine.txt");

  const handIn = async (file: string, kanban_task?: string) => {
    onGoal(home, `Write ${file}`, async function* () {
      yield write(file);
      return "Done.";
    });
    const steps = [{ title: `Write ${file}`, teammate: "careful" }];
    if (kanban_task)
      return chat.call("teammate_assign", { teammate: "careful", kanban_task, wait_seconds: 60 });
    return (await chat.call("teammate_chain", { steps, start: true, wait_seconds: 60 })).started;
  };
  for (const file of ["locked.txt", "passed.txt"])
    await chat.call("kanban_complete", { task_id: (await handIn(file)).kanban_task, summary: "Fine" });
  await expect.poll(landed).toContain("passed.txt");
  expect(landed()).not.toContain("locked.txt");

  const asked = ["--assignee", "teammates", "--workspace", "worktree", "--branch", "mine", "--json"];
  const { run_id } = await handIn("late.txt", (await home.kanban(["create", "Write late.txt", ...asked])).id);
  expect(git("show", "mine:late.txt")).toBe("new");
  expect(landed()).not.toContain("late.txt");
  await home.succeed(["teammates", "approve", run_id]);
  await expect.poll(landed).toContain("late.txt");
  await expect.poll(() => [...folders.values()].filter((folder) => existsSync(folder))).toEqual([]);

  const before = (await runsOf(home)).length;
  home.configure({ delegation: { worktree_isolation: true } });
  expect((await chat.call("teammate_assign", { teammate: "coder", goal: "Any" })).error).toBe("unsupported");
  expect(await runsOf(home)).toHaveLength(before);
  expect((await home.run(["teammates", "doctor"])).stdout).toContain("worktree_isolation to false");
});

it("has merged and cleaned up when approve exits the morning after, and fails an export to a full disk", async () => {
  const home = await teamHome({ coder: { workspace: { merge: true }, review: { check: ["true"] } } }, KANBAN);
  const { git, landed } = repositoryIn(home);
  onGoal(home, "Write", async function* () {
    yield write("night.txt");
    return "Done.";
  });
  const steps = [{ title: "Write", teammate: "coder" }];
  const { started } = await oneShotChat(home).call("teammate_chain", {
    steps,
    start: true,
    wait_seconds: 60,
  });
  expect(landed()).not.toContain("night.txt");

  await home.succeed(["teammates", "approve", started.run_id]);
  expect(landed()).toContain("night.txt");
  expect(git("worktree", "list").split("\n")).toHaveLength(1);
  expect(Object.values(cardsOf(home))).toEqual(["done"]);

  const full = home.start("sh", ["-c", '"$0" teammates export > /dev/full', home.build.bin]);
  await full.finished();
  expect(full.ending).toBe(1);
});

it("merges nothing for a card that is completed while it runs, and lands once after a kill in a merge's check", async () => {
  const check = ["sh", "-c", "while test -e ~/hold; do touch ~/checking; sleep 0.1; done"];
  let { home, gateway, chat } = await startTeam(
    { coder: { workspace: { merge: true }, review: { check } } },
    KANBAN,
  );
  const { git, landed } = repositoryIn(home);
  const held = gate();
  onGoal(home, "Write", async function* ({ user }) {
    yield write(`${/Write (\w+)/.exec(user)[1]}.txt`);
    await held.pass();
    return "Done.";
  });
  const start = (titles: string[], more = {}) =>
    chat.call("teammate_chain", {
      steps: titles.map((title) => ({ title, teammate: "coder" })),
      start: true,
      ...more,
    });

  const early = await start(["Write early", "Build on it"]);
  await held.reached;
  await chat.call("kanban_complete", { task_id: early.started.kanban_task, summary: "Fine" });
  const [first, dependant] = early.cards.map(({ kanban_task }) => kanban_task);
  expect(cardsOf(home)).toEqual({ [first]: "done", [dependant]: "ready" });
  held.open();
  await expect.poll(async () => (await runsOf(home))[0].state.landing?.state).toBe("needs_person");
  const refused = await chat.call("teammate_assign", { teammate: "coder", kanban_task: dependant });
  expect(refused.message).toContain("whose work has not landed");
  expect(await runsOf(home)).toHaveLength(1);

  async function killInMerge(name: string, { sidecarToo }): Promise<void> {
    const { started } = await start([`Write ${name}`], { wait_seconds: 60 });
    // The branch moves on, so the merge needs a check of its own.
    home.write("../work/mine.txt", name);
    git("commit", "--all", "--message", name);
    const [hold, checking] = [home.write("../hold", ""), join(home.root, "checking")];
    rmSync(checking, { force: true });
    await chat.call("kanban_complete", { task_id: started.kanban_task, summary: "Fine" });
    await expect.poll(() => existsSync(checking)).toBe(true);
    const sidecar = sidecarOf(gateway);
    if (sidecarToo) process.kill(sidecar, "SIGSTOP");
    await gateway.kill();
    if (sidecarToo && isAlive(sidecar)) process.kill(sidecar, "SIGKILL");
    await expect.poll(() => isAlive(sidecar)).toBe(false);
    expect(landed()).not.toContain(`${name}.txt`);
    rmSync(hold);
  }

  await killInMerge("both", { sidecarToo: true });
  await home.succeed(["teammates", "recover"]);
  expect(landed()).toContain("both.txt");

  gateway = await startGateway(home);
  chat = chatOn(home, gateway, "first");
  await killInMerge("alone", { sidecarToo: false });
  // The sidecar has started `recover` by itself.
  await expect.poll(landed, { timeout: 60_000 }).toContain("alone.txt");
  await home.succeed(["teammates", "recover"]);
  expect(landed()).toEqual(["alone.txt", "both.txt", "mine.txt", "shared.txt"]);
  expect(git("rev-list", "--merges", "--count", "main")).toBe("2");
  await expect.poll(() => git("worktree", "list").split("\n")).toHaveLength(2);
  await expect.poll(() => home.processes()).toEqual([]);
});
