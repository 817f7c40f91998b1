import { execFileSync } from "node:child_process";
import { readFileSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";
import type { Liveness } from "../host.js";

const NAME = /^[\w-]+\|([^|]+)\|([1-9]\d*)\|([^|]+)$/;
const BOOT_ID = /^\S+ (\d+$|undated)/;
const UNDATED = "undated";
const ENDED = "ended";
const PS_TIMEOUT_MS = 2000;
/** In /proc/PID/stat, counting from the state, which follows the command's name. */
const START_FIELD = 19;

/**
 * An owner's name for a process on this machine: by machine, container, pid and start, so that no other process
 * ever has it. `startedAt` stands in where the system does not tell when a process began.
 */
export function nameOfProcess(
  kind: string,
  { pid = process.pid, startedAt = String(performance.timeOrigin) } = {},
): string {
  return [kind, pidSpace(), pid, startOf(pid) ?? `${bootId()}${UNDATED} ${startedAt}`].join("|");
}

/** For names from `nameOfProcess`. Of any other, and of a process on another machine, it proves nothing. */
export const processLiveness: Required<Liveness> = {
  isAlive: async (owner) => probe(owner) !== "dead",
  isProvenAlive: async (owner) => probe(owner) === "alive",
};

function probe(owner: string): "alive" | "dead" | "unknown" {
  const [, space, pid, start] = NAME.exec(owner) ?? [];
  if (!start || space !== pidSpace() || (BOOT_ID.test(start) && !start.startsWith(bootId())))
    return "unknown";
  if (isFree(Number(pid))) return "dead";
  const current = start.includes(UNDATED) ? null : startOf(Number(pid));
  if (current === null) return "unknown";
  return current === start ? "alive" : "dead";
}

/** A pid from another container says nothing about the process that has it here. */
function pidSpace(): string {
  return orNull(() => readlinkSync("/proc/self/ns/pid")) ?? `${process.platform} ${hostname()}`;
}

/** Tells Linux machines apart, whose first containers all have one name. It ends in a space, or is empty. */
function bootId(): string {
  return orNull(() => `${readFileSync("/proc/sys/kernel/random/boot_id", "utf8").trim()} `) ?? "";
}

function isFree(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

/** Null if the system will not say. */
function startOf(pid: number): string | null {
  if (process.platform === "win32") return null;
  return orNull(() => (process.platform === "linux" ? startInProc(pid) : startByPs(pid)));
}

/** Ticks since boot, which no change of the wall clock moves. */
function startInProc(pid: number): string | null {
  // A container may have its host's /proc, where pids mean other processes.
  if (readlinkSync("/proc/self") !== String(process.pid)) return null;
  const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  return fields[0] === "Z" ? ENDED : `${bootId()}${fields[START_FIELD]}`;
}

function startByPs(pid: number): string | null {
  const options = { encoding: "utf8", env: { TZ: "UTC", LC_ALL: "C" }, timeout: PS_TIMEOUT_MS } as const;
  return execFileSync("/bin/ps", ["-o", "lstart=", "-p", String(pid)], options).trim() || null;
}

function orNull(read: () => string | null): string | null {
  try {
    return read();
  } catch {
    return null;
  }
}
