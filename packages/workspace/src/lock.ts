import { randomUUID } from "node:crypto";
import { appendFileSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { rmdir } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { entryAt, namesIn, read } from "./files.js";
import { ownPath, type Store } from "./store.js";

const POLL_MS = 15;
const HEARTBEAT_MS = 5_000;
/** After this silence, a process that has the holder's number is taken to be another one. */
const ABANDONED_MS = 60_000;
/** How long a lock of git's own, in a worktree of ours, may belong to a command that is still running. */
const GIT_LOCK_MS = 2_000;

function ageOf(path: string): number {
  const entry = entryAt(path);
  return entry ? Math.abs(Date.now() - Number(entry.mtimeMs)) : Number.POSITIVE_INFINITY;
}

function isRunning(pid: string): boolean {
  try {
    process.kill(Number(pid), 0);
    // In a container, nobody may reap an orphan that has ended.
    return !/\) Z /.test(read(`/proc/${pid}/stat`) ?? "");
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

const isHeld = (claim: string): boolean =>
  ageOf(claim) < ABANDONED_MS && (read(claim)?.match(/\d+/g) ?? []).some(isRunning);

/** A lock is a folder with one claim in it. Renaming onto it works only while it is empty or absent. */
async function take(lock: string): Promise<string> {
  const name = randomUUID();
  const draft = `${lock}.${name}`;
  for (;;) {
    const claims = namesIn(lock).map((other) => join(lock, other));
    if (claims.some(isHeld)) {
      await sleep(POLL_MS);
      continue;
    }
    for (const claim of claims) rmSync(claim, { force: true });
    mkdirSync(draft, { recursive: true });
    writeFileSync(join(draft, name), `${process.pid}\n`);
    try {
      renameSync(draft, lock);
      return join(lock, name);
    } catch (error) {
      rmSync(draft, { recursive: true });
      if (!["ENOTEMPTY", "EEXIST"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
    }
  }
}

/**
 * Runs `work` while nobody else holds `key`, in any process. The git commands that it starts hold the
 * lock too, so that after a crash the next holder waits for them to end.
 */
export async function exclusively<T>(
  store: Store,
  key: string,
  work: (held: Store) => Promise<T>,
): Promise<T> {
  const lock = ownPath(store.common, "locks", key);
  const claim = await take(lock);
  const note = (text: string): void => {
    if (entryAt(claim)) appendFileSync(claim, text);
  };
  const started = (pid: number): void => {
    note(`${pid}\n`);
    store.history.started?.(pid);
  };
  const heartbeat = setInterval(() => note("\n"), HEARTBEAT_MS).unref();
  try {
    return await work({ ...store, history: { ...store.history, started } });
  } finally {
    clearInterval(heartbeat);
    rmSync(claim, { force: true });
    // This fails if the next holder has moved in, as it should.
    await rmdir(lock).catch(() => {});
  }
}

/** Removes locks that a killed git left behind. Only for those of our own worktrees and their branches. */
export async function clearGitLocks(locks: string[]): Promise<void> {
  for (const lock of locks) {
    while (ageOf(lock) < GIT_LOCK_MS) await sleep(POLL_MS);
    if (entryAt(lock)) rmSync(lock, { force: true });
  }
}
