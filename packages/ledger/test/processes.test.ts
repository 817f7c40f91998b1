import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import fc from "fast-check";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { finish, ids, open, refusal, tempPath } from "../src/testing/fixtures.js";

const NOBODY = 65534;
const here = dirname(fileURLToPath(import.meta.url));
const folder = fs.mkdtempSync(join(here, "../node_modules/.child-"));
const program = join(folder, "child.cjs");

// One bundle starts several times quicker than the source does.
beforeAll(() =>
  build({
    entryPoints: [join(here, "child.ts")],
    outfile: program,
    bundle: true,
    platform: "node",
    conditions: ["@hermes-teammates/source"],
    external: ["better-sqlite3"],
  }),
);
afterAll(() => fs.rmSync(folder, { recursive: true }));

function start(setUp = ":") {
  const child = spawn("sh", ["-c", `${setUp}; exec "$0" "$1"`, process.execPath, program], {
    stdio: ["ignore", "pipe", "inherit", "ipc"],
  });
  const closed = once(child, "close");
  const kill = () => {
    child.kill("SIGKILL");
    return closed;
  };
  onTestFinished(kill);
  const call = async (...command: unknown[]) => {
    child.send(command);
    const [{ value, error }] = await once(child, "message");
    if (error) throw Object.assign(new Error(error.message), error);
    return value;
  };
  return { child, call, kill };
}

it("loses no acknowledged result and holds the cap, with eight writers under 200 SIGKILLs", async () => {
  const [writers, kills, cap] = [8, 200, 3];
  const path = tempPath();
  const ledger = await open(path);
  const lifetimes = fc.sample(fc.integer({ min: 0, max: 50 }), { seed: 1, numRuns: kills });
  let printed = "";

  async function killWriters() {
    while (lifetimes.length > 0) {
      const [lifetime, owner] = [lifetimes.pop(), `w${lifetimes.length}`];
      const { child, call, kill } = start();
      child.stdout.on("data", (lines) => {
        printed += lines;
      });
      await Promise.race([
        call("churn", path, owner, cap),
        once(child.stdout, "data").then(() => sleep(lifetime)),
      ]);
      expect(await kill()).toEqual([null, "SIGKILL"]);
      for (const { id } of await ledger.list({ owner, statuses: ["running"] })) {
        await ledger.update(id, () => ({ ending: { status: "interrupted" } }));
      }
      if (lifetimes.length === kills / 2) await ledger.backup(`${path}.${owner}.bak`);
    }
  }
  await Promise.all(Array.from({ length: writers }, killWriters));

  const acknowledged = printed.split("\n").slice(0, -1);
  expect(acknowledged.length).toBeGreaterThanOrEqual(kills);
  for (const id of acknowledged) {
    expect(await ledger.result(id)).toEqual({ text: id.padEnd(9000, id), truncated: false });
    expect(await ledger.pendingEffects(id)).toHaveLength(1);
  }
  expect(await ledger.verify()).toEqual([]);

  const refused = new Set(await ids(ledger.list({ statuses: ["cancelled"] })));
  let [running, peak] = [0, 0];
  for (const event of (await ledger.events(0)).filter(({ runId }) => !refused.has(runId))) {
    running += event.type === "created" ? 1 : -1;
    peak = Math.max(peak, running);
  }
  expect(running).toBe(0);
  expect(peak).toBeLessThanOrEqual(cap);

  const backups = fs.readdirSync(dirname(path)).filter((name) => name.endsWith(".bak"));
  expect(await (await open(join(dirname(path), backups[0]))).verify()).toEqual([]);
}, 180_000);

it("gives a conversation's last slot to one of several processes", async () => {
  const [path, children] = [tempPath(), Array.from({ length: 4 }, () => start())];
  await Promise.all(children.map(({ call }) => call("open", path)));
  for (let round = 0; round < 50; round++) {
    const statuses = await Promise.all(children.map(({ call }) => call("race", `chat-${round}`)));
    expect(statuses.sort()).toEqual(["cancelled", "cancelled", "cancelled", "running"]);
  }
});

it("starves none of several processes that write without a pause", async () => {
  const [path, children] = [tempPath(), Array.from({ length: 4 }, () => start())];
  await Promise.all(children.map(({ call }) => call("open", path)));
  await Promise.all(children.map(({ call }, index) => call("hammer", `w${index}`, children.length, 100)));
  const shares = (await (await open(path)).stats()).map(({ runs }) => runs >= 100);
  expect(shares).toEqual([true, true, true, true]);
});

it("opens one new ledger from several processes at once", async () => {
  const children = Array.from({ length: 4 }, () => start());
  for (let round = 0; round < 25; round++) {
    const path = tempPath();
    await Promise.all(
      children.map(({ call }, index) => call("open", path).then(() => call("finish", `r${index}`, "ok"))),
    );
    expect((await children[0].call("ids")).sort()).toEqual(["r0", "r1", "r2", "r3"]);
  }
});

it("keeps two processes on one ledger when only one saw it move away and back", async () => {
  const [path, other] = [tempPath(), start()];
  const ledger = await open(path);
  await other.call("open", path);
  await other.call("finish", "a", "ok");
  fs.renameSync(path, `${path}.away`);
  await expect(ledger.count()).rejects.toMatchObject({ code: "ledger_missing" });
  fs.renameSync(`${path}.away`, path);
  await finish(ledger, "b");
  await other.call("finish", "c", "ok");
  await other.kill();
  expect([(await ids(ledger.list())).sort(), await ledger.verify()]).toEqual([["a", "b", "c"], []]);
});

it.each(["alive", "killed"])("ignores the log of a replaced ledger whose writer is %s", async (state) => {
  const [path, old] = [tempPath(), start()];
  const source = await open();
  await finish(source, "saved");
  await source.backup(`${path}.bak`);
  await old.call("open", path);
  await old.call("finish", "replaced", "x".repeat(50_000));
  if (state === "killed") await old.kill();
  fs.renameSync(`${path}.bak`, path);
  const ledger = await open(path);
  await finish(ledger, "new");
  if (state === "alive") expect(await old.call("ids")).toEqual(["saved", "new"]);
  expect([await ids(ledger.list()), await ledger.verify()]).toEqual([["new", "saved"], []]);
});

it("reports a file size limit as a full ledger, and writes what still fits", async () => {
  const [path, { call }] = [tempPath(), start("ulimit -f 1000")];
  await call("open", path);
  await call("finish", "a", "ok");
  await expect(call("finish", "huge", "😀".repeat(262_144))).rejects.toMatchObject(
    refusal("ledger_full", path),
  );
  await call("finish", "b", "ok");
  expect([await call("ids"), await call("verify")]).toEqual([["a", "b"], []]);
});

it.each([
  ["file", (path) => path, 0o400, 0o600],
  ["folder", dirname, 0o500, 0o700],
])(
  "reports a read-only %s, and recovers when it is writable again",
  async (_name, pick, locked, unlocked) => {
    const [path, { call }] = [tempPath(), start()];
    if (process.getuid() === 0) fs.chownSync(dirname(path), NOBODY, NOBODY);
    await call("dropRoot", NOBODY);
    await call("open", path);
    await call("finish", "a", "ok");
    // Permissions bind only when a file is opened, so the ledger is made to connect again.
    fs.renameSync(path, `${path}.away`);
    await expect(call("ids")).rejects.toMatchObject({ code: "ledger_missing" });
    fs.renameSync(`${path}.away`, path);
    fs.chmodSync(pick(path), locked);
    await expect(call("finish", "b", "ok")).rejects.toMatchObject(refusal("ledger_read_only", path));
    await expect(call("open", path)).rejects.toMatchObject(refusal("ledger_read_only", path));
    fs.chmodSync(pick(path), unlocked);
    await call("finish", "c", "ok");
    expect(await call("ids")).toEqual(["a", "c"]);
  },
);
