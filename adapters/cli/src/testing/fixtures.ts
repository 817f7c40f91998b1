import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openLedger } from "@hermes-teammates/ledger";
import { onTestFinished } from "vitest";
import { run } from "./run.js";

/** Local time, as Unix seconds. */
export const at = (time) => Date.parse(time) / 1000;

/** A ledger file, a way to put runs in it, and the command on it. */
export async function ledgerFile() {
  const folder = mkdtempSync(join(tmpdir(), "cli-"));
  const path = join(folder, "ledger.db");
  const clock = { now: at("2026-03-01T09:30") };
  const ledger = await openLedger(path, { now: () => clock.now });
  onTestFinished(async () => {
    await ledger.close();
    rmSync(folder, { recursive: true });
  });
  const draft = (id, fields) => ({
    id,
    conversation: "chat",
    teammate: "scout",
    goal: "Look",
    owner: "gone",
    ...fields,
  });
  /** Without an ending, the run stays live. */
  async function add(id, { ending, receipt, ...fields } = {}) {
    await ledger.create([draft(id, fields)]);
    await ledger.update(id, () => ({ receipt, ending: ending && { status: "succeeded", ...ending } }));
  }
  const cli = (argv, options) => run(argv, { ledgerPath: path, ...options });
  const json = async (...argv) => JSON.parse((await cli([...argv, "--json"])).stdout);
  return { folder, path, clock, ledger, draft, add, cli, json };
}
