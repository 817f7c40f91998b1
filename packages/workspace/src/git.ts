import { type ChildProcess, type StdioOptions, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { closeSync, openSync, readSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { clipMiddle } from "@hermes-teammates/text";
import { WorkspaceError } from "./error.js";

/** Where and how git runs. Given a `gitDir`, git does not look for one, so it cannot find the wrong one. */
export interface Place {
  folder?: string;
  gitDir?: string;
  config?: string[];
  env?: Record<string, string>;
  /** Ends git. */
  signal?: AbortSignal;
  /** Hears the id of each process that is started. */
  started?: (pid: number) => void;
}

export interface Outcome {
  status: number | null;
  stdout: Buffer;
  stderr: string;
}

interface Streams {
  input?: string | Buffer;
  /** Takes the output as it comes, instead of `stdout`. Must not throw. */
  onOutput?: (chunk: Buffer) => void;
}

const MAX_STDERR = 64_000;
const MAX_COMPLAINT = 2_000;
const OLDEST = { major: 2, minor: 38 };

/** Git's variables that describe the user's machine. The others describe some other call of git. */
const INHERITED =
  /^GIT_(CONFIG_(GLOBAL|SYSTEM|NOSYSTEM|COUNT|KEY_\d+|VALUE_\d+)|COMMITTER_(NAME|EMAIL)|EXEC_PATH|CEILING_DIRECTORIES|SS[HL].*|LFS_.*)$/;
const ALWAYS = [
  "core.hooksPath=/dev/null",
  "core.fsmonitor=false",
  "gc.auto=0",
  "maintenance.auto=false",
  "submodule.recurse=false",
];

function start(place: Place, args: string[], stdio: StdioOptions): ChildProcess {
  const { folder, gitDir, config = [] } = place;
  const inherited = Object.entries(process.env).filter(([key]) => !/^GIT_/i.test(key) || INHERITED.test(key));
  const env = {
    ...Object.fromEntries(inherited),
    LC_ALL: "C",
    GIT_TERMINAL_PROMPT: "0",
    GIT_NO_REPLACE_OBJECTS: "1",
    ...(gitDir && { GIT_DIR: gitDir, GIT_WORK_TREE: folder }),
    ...place.env,
  };
  const options = [
    ...(folder ? ["-C", folder] : []),
    ...[...ALWAYS, ...config].flatMap((set) => ["-c", set]),
  ];
  // Detached, git has no terminal to prompt on, and a signal to our process group misses it.
  const child = spawn("git", [...options, ...args], {
    env,
    stdio,
    signal: place.signal,
    detached: true,
    windowsHide: true,
  });
  if (child.pid) place.started?.(child.pid);
  return child;
}

async function statusOf(child: ChildProcess): Promise<number | null> {
  try {
    return (await once(child, "close"))[0];
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "ABORT_ERR") throw new WorkspaceError("git_failed", "git took too long.");
    if (code !== "ENOENT") throw new WorkspaceError("git_failed", `git could not be started: ${message}`);
    throw new WorkspaceError("git_missing", "There is no git on the PATH. Install git 2.38 or newer.");
  }
}

/** Runs git, and leaves its exit status to the caller. */
export async function attempt(place: Place, args: string[], streams: Streams = {}): Promise<Outcome> {
  const child = start(place, args, [streams.input === undefined ? "ignore" : "pipe", "pipe", "pipe"]);
  const chunks: Buffer[] = [];
  let stderr = "";
  child.stdout?.on("data", streams.onOutput ?? ((chunk: Buffer) => chunks.push(chunk)));
  child.stderr?.setEncoding("utf8").on("data", (text: string) => {
    stderr = (stderr + text).slice(-MAX_STDERR);
  });
  // If git stops reading, its status says why.
  child.stdin?.on("error", () => {}).end(streams.input);
  return { status: await statusOf(child), stdout: Buffer.concat(chunks), stderr };
}

/** Runs git with no pipe to us, so that it finishes even if we are killed. */
export async function attemptToTheEnd(place: Place, args: string[]): Promise<Outcome> {
  const path = join(tmpdir(), `teammates-git-${randomUUID()}`);
  const log = openSync(path, "wx+", 0o600);
  try {
    rmSync(path);
    const status = await statusOf(start(place, args, ["ignore", "ignore", log]));
    const said = Buffer.alloc(MAX_STDERR);
    const stderr = said.toString("utf8", 0, readSync(log, said, 0, MAX_STDERR, 0));
    return { status, stdout: Buffer.alloc(0), stderr };
  } finally {
    closeSync(log);
  }
}

/** What git said, on one line. */
export function complaint({ stderr, status }: Outcome): string {
  const said = stderr.replace(/^(fatal|error): /gm, "").replace(/\s+/g, " ");
  return clipMiddle(said.trim(), MAX_COMPLAINT) || `it ended with ${status ?? "a signal"}`;
}

export function failure(command: string | undefined, outcome: Outcome): WorkspaceError {
  return new WorkspaceError("git_failed", `git ${command} failed: ${complaint(outcome)}`);
}

/** Runs git, which must succeed. */
export async function run(place: Place, args: string[], streams?: Streams): Promise<Outcome> {
  const outcome = await attempt(place, args, streams);
  if (outcome.status !== 0) throw failure(args[0], outcome);
  return outcome;
}

export const textOf = ({ stdout }: Outcome): string => stdout.toString().replace(/\n$/, "");

export async function git(place: Place, args: string[], streams?: Streams): Promise<string> {
  return textOf(await run(place, args, streams));
}

/** For the commands that answer "none" with status 1. */
export async function ask(place: Place, args: string[]): Promise<string | null> {
  const outcome = await attempt(place, args);
  if (outcome.status !== 0 && outcome.status !== 1) throw failure(args[0], outcome);
  return outcome.status === 0 ? textOf(outcome) : null;
}

/** The fields of output that was asked for with `-z`. */
export const fields = (output: string): string[] => output.split("\0").slice(0, -1);

let versionIsFine = false;

export async function checkVersion(): Promise<void> {
  if (versionIsFine) return;
  const version = await git({}, ["version"]);
  const [major = 0, minor = 0] = version.match(/\d+/g)?.map(Number) ?? [];
  versionIsFine = major > OLDEST.major || (major === OLDEST.major && minor >= OLDEST.minor);
  if (!versionIsFine) throw new WorkspaceError("git_too_old", `This is ${version}. Install 2.38 or newer.`);
}
