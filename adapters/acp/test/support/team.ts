import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openBoard } from "@hermes-teammates/board";
import { openLedger } from "@hermes-teammates/ledger";
import { createMockHost } from "@hermes-teammates/mock-host";
import { createControlPanel, createTeam, readConfig, systemClock } from "@hermes-teammates/team";
import { onTestFinished, vi } from "vitest";
import { agentRunners } from "../../src/index.js";
import { scriptedAgent, tempFolder } from "./scripted.js";

const CALLER = { conversation: "chat" };
const QUICK = { graceSeconds: 0.3, quietSeconds: 0.05, lateSeconds: 0.5 };

export const MERGING = { workspace: { merge: true }, review: { check: ["true"], approve: true } };

export async function scripted(handlers, { agent, ...fields } = {}, options = {}) {
  const played = scriptedAgent(handlers);
  const coder = { ...fields, agent: { ...played.agent, ...agent } };
  const made = await teamWith(coder, { ...options, limits: { ...QUICK, ...options.limits } });
  return { ...played, ...made, prompts: () => played.sent("prompt").map(({ prompt }) => prompt[0].text) };
}

/** A team in a real repository, on the real clock. `coder` is an outside agent. */
export async function teamWith(coder, { limits, settings } = {}) {
  const root = tempFolder();
  const repo = join(root, "repo");
  const identity = ["-c", "user.name=User", "-c", "user.email=user@example.invalid"];
  const git = (...args) =>
    execFileSync("git", [...identity, ...args], { cwd: repo, encoding: "utf8" }).trim();
  mkdirSync(repo);
  writeFileSync(join(repo, "a.txt"), "one\n");
  git("init", "-qb", "main");
  git("add", ".");
  git("commit", "-qm", "First");

  const ledger = await openLedger(join(root, "ledger.db"));
  const board = await openBoard(join(root, "board.db"));
  const host = createMockHost({ clock: systemClock, scripts: {} });
  host.setConversation("chat", { workingFolder: repo });
  const all = { teammates: { coder }, ...settings };
  const start = () => {
    host.runnerFor = agentRunners({ host, ledger: () => ledger, home: repo, limits });
    return createTeam({
      host,
      ledger,
      board,
      home: repo,
      git: { folder: join(root, "trees") },
      settings: all,
    });
  };
  let team = start();
  onTestFinished(async () => {
    vi.unstubAllEnvs();
    await team.close();
    await Promise.all([ledger.close(), board.close()]);
  });
  const panel = createControlPanel({ ledger, board, host, config: () => readConfig(all, repo) });
  const call = (tool, args) => team.call(`teammate_${tool}`, args, CALLER);
  const wait = async (reply) => {
    const run = reply.run_id ? await call("check", { run_id: reply.run_id, wait_seconds: 60 }) : reply;
    return run.status === "running" ? wait(run) : run;
  };
  const begin = (goal = "Do it", args = {}) => call("assign", { teammate: "coder", goal, ...args });
  return {
    ...{ root, repo, git, host, ledger, panel, call, begin, wait },
    run: async (goal, args) => wait(await begin(goal, args)),
    async work(title = "Do it") {
      const { started } = await call("chain", { steps: [{ teammate: "coder", title }], start: true });
      return wait(started);
    },
    cardOf: async ({ kanban_task: id }) => board.getCard({ board: await board.findBoard(null), id }),
    steps: ({ run_id }) => panel.steps(run_id),
    retry: async ({ run_id }) => wait(await team.commands.retry({ run_id }, CALLER)),
    async restart() {
      await team.close();
      team = start();
    },
  };
}
