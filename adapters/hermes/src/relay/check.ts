import type { Ledger } from "@hermes-teammates/ledger";
import { expandQuotes, type RelayedResult, restoreDropped } from "@hermes-teammates/relay";
import { inert } from "../inert.js";
import { quotedResult } from "./quote.js";

export interface RelayCheck {
  reply: string;
  results: RelayedResult[];
  terminal: boolean;
  /** Whose runs the reply may quote. Null if it holds no marker. */
  conversation: string | null;
}

/** The parent's final reply with what it quotes and what it dropped, or null if it needs no change. */
export async function checkRelay(
  { reply, results, terminal, conversation }: RelayCheck,
  ledger: () => Promise<Ledger>,
): Promise<string | null> {
  const expanded = await expandQuotes(reply, async (id) => {
    const text = conversation && (await quotedResult(await ledger(), conversation, id));
    return text ? inert(text, { terminal }) : null;
  });
  const whole = expanded ?? reply;
  const restored = restoreDropped(whole, results);
  return restored ? whole + inert(restored.slice(whole.length), { terminal }) : expanded;
}
