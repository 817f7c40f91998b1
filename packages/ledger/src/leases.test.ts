import Database from "better-sqlite3";
import { describe, expect, it, onTestFinished } from "vitest";
import { LEASE_SECONDS } from "./index.js";
import { draft, finish, open, tempPath } from "./testing/fixtures.js";

const ifExpired = { onlyIfExpired: true };

async function leased(path = ":memory:") {
  const clock = { now: 100 };
  const ledger = await open(path, clock);
  return { clock, ledger, lease: await ledger.takeLease("me") };
}

it("keeps the epoch of a lease that expired, and starts a new one once it is revoked", async () => {
  const { clock, ledger, lease } = await leased();
  clock.now += 1000;
  expect(await ledger.takeLease("me")).toEqual(lease);
  expect(await ledger.revokeLease("me", ifExpired)).toBe(false);
  expect([await ledger.revokeLease("me"), await ledger.revokeLease("me", ifExpired)]).toEqual([true, true]);
  expect((await ledger.takeLease("me")).epoch).toBeGreaterThan(lease.epoch);
  await expect(ledger.create([draft("a")], { lease })).rejects.toMatchObject({ code: "lease_lost" });
});

it.each([
  ["took it", "me", 100],
  ["never had one", "old", 5000],
  ["took it before the clock was set back", "me", 10],
])("gives an owner that %s one lease's time", async (_name, owner, firstAsked) => {
  const { clock, ledger } = await leased();
  const answers = [];
  for (const later of [0, LEASE_SECONDS - 1, LEASE_SECONDS, 0]) {
    clock.now = firstAsked + later;
    answers.push(await ledger.revokeLease(owner, ifExpired));
  }
  expect(answers).toEqual([false, false, true, true]);
});

it("remembers that an owner that never had a lease was revoked", async () => {
  const { ledger } = await leased();
  expect([await ledger.revokeLease("old"), await ledger.revokeLease("old", ifExpired)]).toEqual([true, true]);
});

it("needs no write lock to say that a lease still runs", async () => {
  const path = tempPath();
  const { ledger } = await leased(path);
  const holder = new Database(path).exec("begin immediate");
  onTestFinished(() => void holder.close());
  expect(await ledger.revokeLease("me", ifExpired)).toBe(false);
});

describe.each(
  Object.entries({
    create: (ledger, options) => ledger.create([draft("new")], options),
    start: (ledger, options) => ledger.start("a", options),
    update: (ledger, options) => ledger.update("a", () => ({ ending: { status: "cancelled" } }), options),
    restore: async (ledger, options) => ledger.restore({ ...(await ledger.get("a")), id: "b" }, options),
    saveChain: (ledger, options) =>
      ledger.saveChain({ id: "c", conversation: "chat", owner: "me", plan: 1 }, options),
    addLesson: (ledger, options) => ledger.addLesson({ teammate: "scout", text: "Be brief" }, options),
  }),
)("%s", (_name, write) => {
  const contents = (ledger) =>
    Promise.all([ledger.list(), ledger.events(0), ledger.chain("c"), ledger.lessons()]);

  it("writes under a lease that nobody revoked, and renews it", async () => {
    const { clock, ledger, lease } = await leased();
    await ledger.create([draft("a", { status: "waiting" })]);
    const before = await contents(ledger);
    clock.now += 1000;
    await write(ledger, { lease });
    expect(await contents(ledger)).not.toEqual(before);
    expect(await ledger.revokeLease("me", ifExpired)).toBe(false);
  });

  it("writes nothing under a revoked lease", async () => {
    const { ledger, lease } = await leased();
    await ledger.create([draft("a", { status: "waiting" })]);
    const before = await contents(ledger);
    await ledger.revokeLease("me");
    await expect(write(ledger, { lease })).rejects.toMatchObject({ code: "lease_lost" });
    expect(await contents(ledger)).toEqual(before);
  });
});

it("asks for no lease when there is nothing to update or start", async () => {
  const { ledger, lease } = await leased();
  const [run] = await ledger.create([draft("a")]);
  await ledger.revokeLease("me");
  expect([await ledger.update("a", () => null, { lease }), await ledger.start("a", { lease })]).toEqual([
    run,
    null,
  ]);
});

it("prunes only old leases that own nothing, and never gives their epochs again", async () => {
  const { clock, ledger } = await leased();
  const owners = ["busy", "chained", "fresh", "idle"];
  const before = await Promise.all(owners.map((owner) => ledger.takeLease(owner)));
  await ledger.create([draft("a", { owner: "busy" })]);
  await finish(ledger, "b", {}, { owner: "idle" });
  await ledger.saveChain({ id: "c", conversation: "chat", owner: "chained", plan: 1 });
  clock.now = 1000;
  await ledger.takeLease("fresh");
  await ledger.prune(Infinity);
  const after = await Promise.all(owners.map((owner) => ledger.takeLease(owner)));
  expect(after.slice(0, 3)).toEqual(before.slice(0, 3));
  expect(after[3].epoch).toBeGreaterThan(before[3].epoch);
});
