import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { type Ending, type Ledger, type NewRun, openLedger } from "../index.js";

export function draft(id: string, fields: Partial<NewRun> = {}): NewRun {
  return { id, conversation: "chat", teammate: "scout", goal: "Look around", owner: "me", ...fields };
}

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), "ledger-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function tempPath() {
  return join(tempFolder(), "ledger.db");
}

export async function open(path = ":memory:", clock = { now: 100 }) {
  const ledger = await openLedger(path, { now: () => clock.now });
  onTestFinished(() => ledger.close());
  return ledger;
}

export async function finish(
  ledger: Ledger,
  id: string,
  ending: Partial<Ending> = {},
  fields: Partial<NewRun> = {},
) {
  await ledger.create([draft(id, fields)]);
  return ledger.update(id, () => ({ ending: { status: "succeeded", ...ending } }));
}

export async function ids(runs: Promise<{ id: string }[]>) {
  return (await runs).map((run) => run.id);
}

export function refusal(code: string, path: string) {
  return { code, message: expect.stringContaining(path) };
}
