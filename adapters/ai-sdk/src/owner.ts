import { execFileSync } from "node:child_process";
import { readFileSync, readlinkSync } from "node:fs";

const OWNER = /^ai-sdk\|([^|]+)\|([1-9]\d*)\|([^|]+)$/;
const UNDATED = "undated";
const ENDED = "ended";
const PS_TIMEOUT_MS = 2000;
/** In /proc/PID/stat, counting from the state, which follows the command's name. */
const START_FIELD = 19;

/** Names this process by its pid and its start, so that a later one with the same pid is another. */
export function ownName(): string {
  const start = startOf(process.pid) ?? `${UNDATED} ${performance.timeOrigin}`;
  return ["ai-sdk", pidSpace(), process.pid, start].join("|");
}

/** False only on proof: the pid is free, or its process started at another time. */
export function isAlive(owner: string): boolean {
  const [, space, pid, start] = OWNER.exec(owner) ?? [];
  if (!start || space !== pidSpace()) return true;
  if (isFree(Number(pid))) return false;
  if (start.startsWith(UNDATED)) return true;
  return (startOf(Number(pid)) ?? start) === start;
}

/** A pid from another container says nothing about the process that has it here. */
function pidSpace(): string {
  try {
    return readlinkSync("/proc/self/ns/pid");
  } catch {
    return process.platform;
  }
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
  try {
    return process.platform === "linux" ? startInProc(pid) : startByPs(pid);
  } catch {
    return null;
  }
}

/** Ticks since boot, which no change of the wall clock moves. */
function startInProc(pid: number): string {
  const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  if (fields[0] === "Z") return ENDED;
  return `${readFileSync("/proc/sys/kernel/random/boot_id", "utf8").trim()} ${fields[START_FIELD]}`;
}

function startByPs(pid: number): string | null {
  const options = { encoding: "utf8", env: { TZ: "UTC", LC_ALL: "C" }, timeout: PS_TIMEOUT_MS } as const;
  return execFileSync("/bin/ps", ["-o", "lstart=", "-p", String(pid)], options).trim() || null;
}
