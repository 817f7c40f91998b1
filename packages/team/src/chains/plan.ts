import { createHash } from "node:crypto";
import type { StoredChain } from "@hermes-teammates/ledger";

/** Stored in the ledger with an advancing chain. */
export interface ChainPlan {
  board: string;
  steps: ChainStep[];
  /** The routine that it is a start of. */
  routine?: { name: string; isScheduled: boolean };
  /** Someone has left it to a service on purpose. */
  handedOver?: boolean;
  /** The runs that had ended when a person last resumed it. A card that one of them left ready starts again. */
  resumedAfter?: string[];
  /** No service takes it until a person asks for it again. */
  parked?: boolean;
  cancelled?: boolean;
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

export function chainOf({ id, conversation, plan }: StoredChain): Chain {
  return { id, conversation, plan: plan as ChainPlan };
}

const LAST_LINE = /(^|\n)Teammate: \S+\s*$/;

/** The body of a chain's card. */
export function stepBody(brief: string, teammate: string): string {
  return [brief.trimEnd(), `Teammate: ${teammate}`].filter(Boolean).join("\n\n");
}

/** A card exists before its chain is stored, and a chain that a model advances itself never is. So the card must tell. */
export function isStepBody(body: string): boolean {
  return LAST_LINE.test(body);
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
