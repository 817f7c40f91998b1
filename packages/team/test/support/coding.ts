import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createControlPanel } from "@hermes-teammates/team";
import { vi } from "vitest";
import { CHAT, tempFolder, world } from "./world.js";

export function write(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

/** Fails if any `.txt` file says "bad", or if both `left.txt` and `right.txt` are there. */
export const CHECK = ["sh", "-c", "! grep -l bad *.txt && ! (test -f left.txt && test -f right.txt)"];
export const MERGING = { workspace: { merge: true }, review: { check: CHECK, approve: true } };

/**
 * A team in a real repository. A card's title is a key of `edits`, whose entries are what `coder` writes in
 * each round: files, or a function of its folder. The clock stands still unless a test moves it.
 */
export async function coding(coder, edits, options = {}) {
  const [repo, folder] = [tempFolder(), tempFolder()];
  const gitIn = (cwd, ...args) =>
    execFileSync("git", ["-c", "user.name=User", "-c", "user.email=user@example.com", ...args], {
      cwd,
      encoding: "utf8",
      stdio: "pipe",
    }).trim();
  const git = (...args) => gitIn(repo, ...args);
  write(repo, { "a.txt": "one\n", ".gitignore": "*.log\n", ...options.files });
  git("init", "-b", "main");
  git("add", ".");
  git("commit", "-m", "First");

  async function script({ request }) {
    const rounds = edits[request.goal.split("\n")[0]];
    const edit = rounds.length > 1 ? rounds.shift() : rounds[0];
    write(request.folder, (typeof edit === "function" ? await edit(request.folder, request) : edit) ?? {});
    return "Done";
  }
  const w = await world({
    ...options,
    git: { folder },
    home: repo,
    teammates: { coder, ...options.teammates },
    scripts: { coder: script, ...options.scripts },
  });
  w.host.setConversation(CHAT, { workingFolder: repo });
  const panel = createControlPanel({ ledger: w.ledger, board: w.board, clock: w.clock, host: w.host });
  const person = { conversation: CHAT, person: "a person" };
  return {
    ...w,
    ...{ repo, folder, git, gitIn, panel },
    read: (name) => readFileSync(join(repo, name), "utf8"),
    work: async (title, fields) =>
      w.begin("teammate_assign", {
        teammate: "coder",
        kanban_task: await w.addCard({ title, ...fields }),
        wait_seconds: 300,
      }),
    chain: (...steps) =>
      w.begin("teammate_chain", {
        steps: steps.map((step) => ({ teammate: "coder", ...step })),
        advance: true,
        wait_seconds: 300,
      }),
    approveAs: (run, caller = person) => w.team.commands.approve({ run_id: run.run_id }, caller),
    row: async (run) => (await panel.run(run.run_id)).run,
    /** Lets time pass, on both clocks, until the assertion holds. */
    until: (assertion) =>
      vi.waitFor(() => w.clock.advance(1).then(assertion), { timeout: 30_000, interval: 40 }),
  };
}

/** Gives a function that resolves once `count` callers have reached it. */
export function meeting(count) {
  let open = () => {};
  const all = new Promise((resolve) => {
    open = resolve;
  });
  let arrived = 0;
  return () => {
    if (++arrived === count) open();
    return all;
  };
}
