import { execFileSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createMockHost } from "@hermes-teammates/mock-host";
import { createControlPanel, createTeam, readConfig, systemClock } from "@hermes-teammates/team";
import { expect, onTestFinished, vi } from "vitest";
import { emptyDatabase, open } from "./database.js";

export const until = (assertion) => vi.waitFor(assertion, { timeout: 20_000, interval: 50 });

function tempFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "machine-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A team on one database. Each machine has a repository and worktrees of its own, which outlast its processes. */
export async function cluster(settings, scripts) {
  const url = await emptyDatabase();
  const ahead = { seconds: 0 };
  const now = () => Date.now() / 1000 + ahead.seconds;
  const first = createMockHost({ clock: systemClock, scripts });
  const disks = new Map();

  function diskOf(machine) {
    if (disks.has(machine)) return disks.get(machine);
    const [repo, folder] = [tempFolder(), tempFolder()];
    const git = (...args) =>
      execFileSync("git", ["-c", "user.name=U", "-c", "user.email=u@example.com", ...args], {
        cwd: repo,
        encoding: "utf8",
      }).trim();
    writeFileSync(join(repo, "a.txt"), "one\n");
    git("init", "-qb", "main");
    git("add", ".");
    git("commit", "-qm", "First");
    return disks.set(machine, { repo, folder, git }).get(machine);
  }

  /** A process on a machine. */
  async function start(machine, { serves = true } = {}) {
    const { repo, folder, git } = diskOf(machine);
    const store = await open(url, { machine, now });
    const host = first.spawnPeer();
    Object.assign(host, { workingFolder: async () => repo, isProvenAlive: host.isAlive });
    const log = [];
    const team = createTeam({
      ...store,
      host,
      settings,
      home: repo,
      git: { folder },
      log: (line) => log.push(line),
    });
    onTestFinished(() => team.close());
    const service = serves && (await team.serve({ lookSeconds: 0.1 }));
    const panel = createControlPanel({ ...store, host, config: () => readConfig(settings, repo) });
    return {
      ...store,
      ...{ host, team, service, panel, git, log },
      /** As a power cut would: it writes nothing more. */
      async die() {
        host.kill();
        await store.close();
      },
      async add(teammate, title) {
        const added = await panel.addCard({ teammate, title });
        expect(added).toMatchObject({ ok: true });
        return added.kanban_task;
      },
      card: (id) => store.board.getCard({ board: "default", id }),
      runsOn: (cardId) => store.ledger.list({ cardId, order: "oldest" }),
    };
  }
  return { url, start, ahead };
}
