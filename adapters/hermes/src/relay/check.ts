import { type RelayedResult, restoreDropped } from "@hermes-teammates/relay";
import { inert } from "../inert.js";

export interface RelayCheck {
  reply: string;
  results: RelayedResult[];
  terminal: boolean;
}

/** The parent's final reply with what it dropped, or null if it is faithful. */
export function checkRelay({ reply, results, terminal }: RelayCheck): string | null {
  const restored = restoreDropped(reply, results);
  return restored && reply + inert(restored.slice(reply.length), { terminal });
}
