import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { LedgerError } from "@hermes-teammates/ledger";
import { expect, test } from "vitest";
import { failure, tempFolder, world } from "./support/world.js";

const fault = (code) => ({ kind: "throw", error: new LedgerError(code, "The ledger refuses.") });
const FULL = fault("ledger_full");

test.each(["ledger_full", "ledger_read_only", "ledger_too_new", "ledger_busy"])(
  "%s starts nothing, and passes without a restart",
  async (code) => {
    const w = await world();
    const id = await w.addCard();
    w.faults.ledger.failNext("create", 1, fault(code));
    expect(await w.assign("scout", { kanban_task: id })).toEqual(failure(code));
    expect([w.host.launches, (await w.card(id)).status]).toEqual([[], "ready"]);
    expect((await w.run("scout", { kanban_task: id })).status).toBe("succeeded");
  },
);

test("a ledger that fails just after a launch costs the run nothing", async () => {
  const w = await world();
  const id = await w.addCard();
  const { launch } = w.host;
  w.host.launch = (request) =>
    w.faults.ledger.failNext("update", Number.POSITIVE_INFINITY, FULL) ?? launch(request);
  const reply = await w.assign("scout", { kanban_task: id });
  await w.clock.advance(5);
  w.faults.ledger.clear();
  expect(await w.check(reply, { wait_seconds: 5 })).toMatchObject({
    summary: "Found it.",
    model: "scripted",
    kanban_outcome: "review",
  });
});

test("a result that cannot be saved is an error, not a run still working, and is saved later", async () => {
  const w = await world();
  const steps = [{ teammate: "slow", title: "Go" }];
  const { chain_id, cards } = await w.call("teammate_chain", { steps, advance: true, wait_seconds: 1 });
  w.faults.ledger.failNext("update", Number.POSITIVE_INFINITY, FULL);
  w.host.children[0].finish({ text: "Precious" });
  await w.clock.advance(1);
  expect(await w.check(cards[0])).toEqual(failure("ledger_full"));
  for (const args of [{ run_ids: [cards[0].run_id] }, { chain_id }])
    expect(await w.call("teammate_wait", args)).toEqual(failure("ledger_full"));
  w.faults.ledger.clear();
  expect(await w.check(cards[0], { wait_seconds: 1 })).toMatchObject({
    summary: "Precious",
    kanban_outcome: "review",
  });
});

const task = { teammate: "slow", goal: "Go", title: "Go" };
test.each([
  ["teammate_assign", task, { run_id: expect.any(String) }],
  ["teammate_assign", { tasks: [task] }, { pending: [{ run_id: expect.any(String) }] }],
  ["teammate_chain", { steps: [task], advance: true }, { chain_id: expect.any(String) }],
])("%s still gives its ids when only the wait fails (case %#)", async (tool, args, ids) => {
  const w = await world();
  const waiting = w.begin(tool, { ...args, wait_seconds: 9 });
  await w.clock.advance(1);
  for (const method of ["get", "list"]) w.faults.ledger.failNext(method, 9, fault("ledger_busy"));
  expect(await w.clock.run(waiting)).toMatchObject({ ok: true, wait_error: "ledger_busy", ...ids });
});

test("a ledger that is moved away or damaged is reported and left alone, and a backup brings it back", async () => {
  const folder = tempFolder();
  const [ledgerPath, backup] = [join(folder, "ledger.db"), join(folder, "backup.db")];
  const w = await world({ ledgerPath });
  const old = await w.run("scout");
  await w.ledger.backup(backup);
  const live = await w.assign("slow");

  renameSync(ledgerPath, join(folder, "moved.db"));
  w.host.children[1].finish({ text: "Precious" });
  expect(await w.assign("scout")).toEqual(failure("ledger_missing"));
  writeFileSync(ledgerPath, "Not a database");
  expect(await w.check(old)).toEqual(failure("ledger_damaged"));
  expect(readFileSync(ledgerPath, "utf8")).toBe("Not a database");

  renameSync(backup, ledgerPath);
  await w.clock.advance(60);
  expect([(await w.check(old)).summary, (await w.check(live)).summary]).toEqual(["Found it.", "Precious"]);
});
