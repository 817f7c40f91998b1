import type { Ending, Ledger, NewRun, Run, RunChange } from "@hermes-teammates/ledger";
import { present } from "../store-assertions.js";
import type { StoreCheck } from "../store-trial.js";

export type WholeLedger = Required<Ledger>;
export type LedgerCheck = StoreCheck<WholeLedger>;

export const DAY = 86_400;
export const SUCCESS: Ending = { status: "succeeded" };

export function draft(id: string, fields: Partial<NewRun> = {}): NewRun {
  return { id, conversation: "chat", teammate: "scout", goal: "Look around", owner: "me", ...fields };
}

export function waiting(id: string, fields: Partial<NewRun> = {}): NewRun {
  return draft(id, { status: "waiting", ...fields });
}

export async function change(ledger: Ledger, id: string, made: RunChange): Promise<Run> {
  return present(await ledger.update(id, () => made));
}

/** Creates a run and ends it. */
export async function finish(
  ledger: Ledger,
  id: string,
  ending: Partial<Ending> = {},
  fields: Partial<NewRun> = {},
): Promise<Run> {
  await ledger.create([draft(id, fields)]);
  return change(ledger, id, { ending: { ...SUCCESS, ...ending } });
}

/** Creates a run for each name, and makes that change to it. */
export async function seed(ledger: Ledger, changes: Record<string, RunChange>): Promise<void> {
  await ledger.create(Object.keys(changes).map((id) => draft(id)));
  for (const [id, made] of Object.entries(changes)) await change(ledger, id, made);
}
