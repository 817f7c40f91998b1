import { spawn } from "node:child_process";
import { once } from "node:events";
import { LEASE_SECONDS } from "@hermes-teammates/ledger";
import { createControlPanel, nameOfProcess, processLiveness } from "@hermes-teammates/team";
import { expect, onTestFinished, test } from "vitest";
import { CHAT, world } from "./support/world.js";

const [kind, space, pid, start] = nameOfProcess("test").split("|");
const nameWith = (parts) => Object.values({ kind, space, pid, start, ...parts }).join("|");
const FREE_PID = 2 ** 30;
const OTHER_BOOT = "0b5c7a52-8a0e-4c0e-9d53-1f6f3c1f7e11 4242";

const [ALIVE, UNKNOWN, DEAD] = [
  [true, true],
  [true, false],
  [false, false],
];
const probe = (owner) => Promise.all([processLiveness.isAlive(owner), processLiveness.isProvenAlive(owner)]);
const canDate = process.platform !== "win32";

test.runIf(canDate)("a process is proven alive until it ends", async () => {
  const child = spawn(process.execPath, ["-e", "process.stdin.resume()"]);
  onTestFinished(() => void child.kill("SIGKILL"));
  const owner = nameOfProcess("test", { pid: child.pid });
  expect(await probe(owner)).toEqual(ALIVE);
  child.kill("SIGKILL");
  await once(child, "exit");
  expect(await probe(owner)).toEqual(DEAD);
});

test.runIf(canDate)("an owner whose pid now belongs to another process is dead", async () => {
  expect(await probe(nameWith({ start: "an earlier start" }))).toEqual(DEAD);
});

test.each([
  ["in another container", nameWith({ space: "pid:[1]", pid: FREE_PID })],
  ["that could not be dated", nameWith({ start: "undated 1" })],
  ["whose name has another form", "someone"],
])("nothing is known of an owner %s", async (_name, owner) => {
  expect(await probe(owner)).toEqual(UNKNOWN);
});

test.runIf(process.platform === "linux").each([
  ["free", FREE_PID],
  ["taken", pid],
])("an owner on another machine, whose pid is %s here, is alive until its lease ends", async (_name, pid) => {
  const { ledger, clock } = await world();
  const owner = nameWith({ pid, start: OTHER_BOOT });
  const lease = await ledger.takeLease(owner);
  await ledger.create([{ id: "r", conversation: CHAT, teammate: "scout", goal: "Look", owner }], { lease });
  const panel = createControlPanel({ ledger, clock });
  await clock.advance(LEASE_SECONDS - 1);
  expect(await panel.runs()).toMatchObject([{ status: "running" }]);
  await clock.advance(1);
  expect(await panel.runs()).toMatchObject([{ status: "interrupted" }]);
});
