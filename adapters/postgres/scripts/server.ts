import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chownSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";

/** A PostgreSQL of its own, for tests and benchmarks. */
export interface Server {
  /** Of its first database. */
  url: string;
  /** As a crash would, with no checkpoint. */
  crash(): Promise<void>;
  start(): Promise<void>;
  remove(): Promise<void>;
}

/** PostgreSQL refuses to run as root. */
const NOBODY = 65_534;
const START_SECONDS = 60;
export const PASSWORD = "s3cret-of-the-test";

/** It needs `initdb` and `postgres` on the PATH. */
export async function startServer(settings: Record<string, string> = {}): Promise<Server> {
  const folder = mkdtempSync(join(tmpdir(), "teammates-postgres-"));
  const [data, log] = [join(folder, "data"), join(folder, "log")];
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user) chownSync(folder, NOBODY, NOBODY);
  const options = { ...user, cwd: folder };
  const init = ["--username=team", "--encoding=UTF8", "--locale=C", "--auth=scram-sha-256", "--no-sync"];
  const passwordFile = join(folder, "password");
  writeFileSync(passwordFile, PASSWORD, { mode: 0o644 });
  execFileSync("initdb", [...init, `--pwfile=${passwordFile}`, data], { ...options, stdio: "pipe" });

  const port = await freePort();
  const url = `postgres://team:${PASSWORD}@127.0.0.1:${port}/postgres`;
  const all = {
    port,
    listen_addresses: "127.0.0.1",
    unix_socket_directories: "",
    max_connections: 300,
    ...settings,
  };
  const args = ["-D", data, ...Object.entries(all).flatMap(([name, value]) => ["-c", `${name}=${value}`])];
  let child: ChildProcess | undefined;

  async function start(): Promise<void> {
    child = spawn("postgres", args, { ...options, stdio: ["ignore", "ignore", openSync(log, "a")] });
    for (const until = Date.now() + START_SECONDS * 1000; Date.now() < until; await sleep(100))
      if (await query(url, "select").catch(() => null)) return;
    throw new Error(`PostgreSQL did not start:\n${readFileSync(log, "utf8")}`);
  }

  async function crash(): Promise<void> {
    if (child?.kill("SIGQUIT")) await once(child, "exit");
    child = undefined;
  }

  await start();
  return { url, start, crash, remove: () => crash().then(() => rmSync(folder, { recursive: true })) };
}

export async function connect(url: string): Promise<pg.Client> {
  const client = new pg.Client(url).on("error", () => {});
  await client.connect();
  return client;
}

export async function query(url: string, text: string, values?: unknown[]): Promise<pg.QueryResult["rows"]> {
  const client = await connect(url);
  return (await client.query(text, values).finally(() => client.end())).rows;
}

/** Gives the URL of a new, empty database on the same server. */
export async function newDatabase(serverUrl: string, clauses = ""): Promise<string> {
  const name = `team_${randomUUID().replaceAll("-", "")}`;
  await query(serverUrl, `create database ${name} ${clauses}`);
  return new URL(name, serverUrl).href;
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}
