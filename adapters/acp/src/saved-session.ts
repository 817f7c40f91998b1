import { createHash } from "node:crypto";
import type { Ledger } from "@hermes-teammates/ledger";
import type { OutsideAgent } from "@hermes-teammates/roster";
import type { Choices } from "./session.js";

/** The ledger prunes the documents whose names start with `transcript`, together with the run's steps. */
export const SESSION_DOCUMENT = "transcript.agent";

/** Where a run's transcript is: with the agent. Stored, so a field may be added but never changed. */
export interface SavedSession {
  id: string;
  /** Of the agent's settings, which may hold secrets. */
  agentHash: string;
  folder: string;
  /** As the session began. A mode that the agent switched to is not kept. */
  choices: Choices;
  /** What the agent last said that the whole session had cost. */
  costUsd: number;
  /** False if the agent loads no sessions, or if a later run has gone on in this one. */
  canLoad: boolean;
}

export type SessionLedger = Pick<Ledger, "document" | "update">;

export function hashOf({ command, args, env }: OutsideAgent): string {
  return createHash("sha256")
    .update(JSON.stringify([command, args, env]))
    .digest("hex");
}

/** Finds the sessions of earlier runs, and gives each to one later run. */
export class SavedSessions {
  readonly #ledger: () => SessionLedger | Promise<SessionLedger>;
  #taking: Promise<unknown> = Promise.resolve();

  constructor(ledger: () => SessionLedger | Promise<SessionLedger>) {
    this.#ledger = ledger;
  }

  /** In another folder a session is no use: some agents would go on writing in the first. */
  async find(runId: string, agent: OutsideAgent, folder: string): Promise<SavedSession | null> {
    const saved = (await (await this.#ledger()).document(runId, SESSION_DOCUMENT)) as SavedSession | null;
    return saved?.canLoad && saved.agentHash === hashOf(agent) && saved.folder === folder ? saved : null;
  }

  /** Two runs in one session would read each other's work, and be charged for it. */
  take(runId: string, agent: OutsideAgent, folder: string): Promise<SavedSession | null> {
    const taken = this.#taking.then(async () => {
      const saved = await this.find(runId, agent, folder);
      const documents = { [SESSION_DOCUMENT]: { ...saved, canLoad: false } };
      if (saved) await (await this.#ledger()).update(runId, () => ({ documents }));
      return saved;
    });
    this.#taking = taken.catch(() => {});
    return taken;
  }
}
