import { type ChildProcessWithoutNullStreams, execFileSync, spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";

export const WAIT_MS = 90_000;

export interface ProcessInfo {
  pid: number;
  parent: number;
  group: number;
  command: string;
}

/** A process in a group of its own, with its output kept. */
export class Program {
  readonly label: string;
  stdout = "";
  stderr = "";
  /** Its exit code, or the signal that ended it; undefined while it runs. */
  ending: number | string | undefined;
  readonly #child: ChildProcessWithoutNullStreams;
  /** Its own process group, and those that its descendants were seen in. */
  readonly #groups = new Set<number>();
  #drained = false;

  constructor(command: string, args: string[], options: { cwd: string; env: NodeJS.ProcessEnv }) {
    this.label = [command, ...args].join(" ").slice(0, 300);
    this.#child = spawn(command, args, { ...options, detached: true });
    if (this.#child.pid) this.#groups.add(this.#child.pid);
    this.#child.stdout.setEncoding("utf8").on("data", (text) => {
      this.stdout += text;
    });
    this.#child.stderr.setEncoding("utf8").on("data", (text) => {
      this.stderr += text;
    });
    this.#child.stdin.on("error", (error) => {
      this.stderr += `\nCould not write to it: ${error.message}`;
    });
    this.#child.on("error", (error) => {
      this.ending = error.message;
    });
    this.#child.on("exit", (code, signal) => {
      this.ending = code ?? String(signal);
    });
    this.#child.on("close", () => {
      this.#drained = true;
    });
  }

  get pid(): number {
    if (!this.#child.pid) throw new Error(`Could not start ${this.label}`);
    return this.#child.pid;
  }

  get stdin(): NodeJS.WritableStream {
    return this.#child.stdin;
  }

  get report(): string {
    const output = stripVTControlCharacters(this.stdout + this.stderr).slice(-4_000);
    return `$ ${this.label}\n${output}\n[${this.ending === undefined ? "running" : `ended: ${this.ending}`}]`;
  }

  /** The live processes that it started, directly or not, orphans in its groups included. */
  descendants(): ProcessInfo[] {
    const all = listProcesses();
    const found = new Set(all.filter(({ group }) => this.#groups.has(group)));
    for (const member of found) {
      this.#groups.add(member.group);
      for (const other of all) if (other.parent === member.pid) found.add(other);
    }
    return [...found].filter(({ pid }) => pid !== this.#child.pid);
  }

  /** Signals this one process, so that a test can see what becomes of the others. */
  signal(signal: NodeJS.Signals): void {
    this.descendants(); // notes their groups, while they can still be traced
    this.#child.kill(signal);
  }

  /** Waits until `ready` holds, and fails with the output if the program ends or time runs out first. */
  async until(what: string, ready: () => boolean | Promise<boolean>, timeoutMs = WAIT_MS): Promise<void> {
    const deadline = Date.now() + timeoutMs;
    for (;;) {
      const over = this.#drained || Date.now() > deadline;
      if (await ready()) return;
      if (over) throw new Error(`Gave up waiting for ${what}\n${this.report}`);
      await sleep(25);
    }
  }

  async exited(): Promise<void> {
    await this.until("its exit", () => this.ending !== undefined);
  }

  /** Waits for its exit and the last of its output. */
  async finished(timeoutMs?: number): Promise<void> {
    await this.until("its exit and the end of its output", () => this.#drained, timeoutMs);
  }

  /** Kills it and everything that it started. */
  async destroy(): Promise<void> {
    const others = this.descendants();
    this.#child.kill("SIGKILL");
    for (const { pid } of others) {
      try {
        process.kill(pid, "SIGKILL");
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "ESRCH") throw error;
      }
    }
    await this.exited();
  }
}

/** Zombies do not count: in a container nothing may ever reap them. */
export function isAlive(pid: number): boolean {
  return listProcesses().some((info) => info.pid === pid);
}

function listProcesses(): ProcessInfo[] {
  const table = execFileSync("ps", ["-Aww", "-o", "pid=,ppid=,pgid=,stat=,args="], {
    encoding: "utf8",
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  return [...table.matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z\s]\S* +(.*)$/gm)].map(
    ([, pid, parent, group, command = ""]) => ({
      pid: Number(pid),
      parent: Number(parent),
      group: Number(group),
      command,
    }),
  );
}
