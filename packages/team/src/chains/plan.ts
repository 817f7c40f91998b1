import { createHash } from "node:crypto";

/** Stored in the ledger with an advancing chain. */
export interface ChainPlan {
  board: string;
  steps: ChainStep[];
}

export interface ChainStep {
  cardId: string;
  title: string;
  teammate: string;
  after: number[];
}

export interface Chain {
  id: string;
  conversation: string;
  plan: ChainPlan;
}

/** The same call always gives the same digest, and the same one as in the Python plugin. */
export function chainDigest(
  conversation: string,
  lane: string,
  board: string | null,
  rawSteps: unknown,
): string {
  const sorted = JSON.stringify(rawSteps, (_key, value: unknown) =>
    value && typeof value === "object" && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
  const parts = [conversation, lane, ...(board ? [board] : []), sorted];
  return createHash("sha256").update(parts.join("\0")).digest("hex").slice(0, 16);
}
