import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Line, linesOf, readDiary } from "./diary.js";
import type { Network } from "./proxy.js";
import { until } from "./until.js";

const CONTAINER = ["--map-root-user", "--pid", "--fork", "--kill-child", "--mount-proc"];
const NODE = [process.execPath, "--conditions=@hermes-teammates/source", "--import=tsx"];
const WORKER = new URL("worker.ts", import.meta.url).pathname;

export const hasContainers: boolean = spawnSync("unshare", [...CONTAINER, "true"]).status === 0;

/** Where it is about noon, so that the day's budget does not start again. */
const ahead = 12 - new Date().getUTCHours();
const TZ = `Etc/GMT${ahead > 0 ? "-" : "+"}${Math.abs(ahead)}`;

/** A worker in a pid namespace of its own. */
export class Machine {
  readonly name: string;
  readonly network: Network;
  owner = "";
  wasKilled = false;
  pause?: { from: number; to: number };
  readonly #file: string;
  readonly #process: ChildProcess;
  readonly #exited: Promise<unknown>;
  #namespace: number | undefined;

  constructor(name: string, network: Network, folder: string, { asks = false } = {}) {
    this.name = name;
    this.network = network;
    const url = `${network.url}?application_name=${name}`;
    this.#file = join(folder, `${name}.jsonl`);
    this.#process = spawn("unshare", [...CONTAINER, ...NODE, WORKER, url, name, this.#file], {
      detached: true,
      stdio: ["pipe", "inherit", "inherit"],
      env: { ...process.env, TZ, STORM_ASKS: asks ? "1" : "" },
    });
    this.#exited = once(this.#process, "exit");
  }

  get diary(): Line[] {
    return readDiary(this.#file);
  }

  get isRunning(): boolean {
    return this.#process.exitCode === null && this.#process.signalCode === null;
  }

  async serving(): Promise<void> {
    await until(`${this.name} serves`, () => {
      if (!this.isRunning) throw new Error(`${this.name} did not start.`);
      this.owner = linesOf(this.diary, "serving")[0]?.owner ?? "";
      return this.owner;
    });
    // A later worker that got this namespace's number could tell, with no lease, that this one is dead.
    this.#namespace = openSync(`/proc/${this.#process.pid}/ns/pid_for_children`, "r");
  }

  /** Leaves it stopped at a moment when it has children at work. */
  freezeAtWork(): Promise<void> {
    return until(`${this.name} is at work`, async () => {
      this.signal("SIGSTOP");
      await sleep(10);
      const { diary } = this;
      if (linesOf(diary, "launched").length > linesOf(diary, "finished").length) return true;
      this.signal("SIGCONT");
      return false;
    });
  }

  /** To its process group, which is `unshare` and the worker. */
  signal(name: NodeJS.Signals): void {
    if (this.#process.pid && this.isRunning) process.kill(-this.#process.pid, name);
  }

  async remove(): Promise<void> {
    this.signal("SIGKILL");
    await this.#exited;
    this.network.close();
    if (this.#namespace !== undefined) closeSync(this.#namespace);
  }
}
