import type { Ledger } from "@hermes-teammates/ledger";
import { quoteInstruction } from "@hermes-teammates/relay";
import type { Config, Reply } from "@hermes-teammates/team";

interface Row {
  run_id?: string;
  teammate?: string;
  summary?: string | null;
  summary_is?: string;
  relay_instruction?: string;
}

/** The reply, with a marker offered beside each result of a teammate that has `relay: quote`. */
export async function offerQuotes(reply: Reply, config: () => Promise<Config>): Promise<Reply> {
  const offered = structuredClone(reply);
  const cards = [offered.cards ?? []].flat() as Row[];
  const results = ([offered, offered.done ?? [], cards].flat() as Row[]).filter(
    ({ summary, summary_is }) => summary && !summary_is,
  );
  if (results.length === 0) return reply;
  const { teammates } = (await config()).roster;
  for (const row of results)
    if (row.run_id && teammates.find(({ name }) => name === row.teammate)?.quote)
      row.relay_instruction = quoteInstruction(row.run_id);
  // A chain has one instruction for all the cards that have none of their own.
  if (cards.length > 0 && results.every((row) => row.relay_instruction)) delete offered.relay_instruction;
  return offered;
}

/** The whole result of a conversation's run, or null if it has no such run, or the run gave no answer. */
export async function quotedResult(ledger: Ledger, conversation: string, id: string): Promise<string | null> {
  const run = await ledger.get(id);
  if (run?.conversation !== conversation || !["succeeded", "needs_input"].includes(run.status)) return null;
  const result = await ledger.result(id);
  return result && result.text + (result.truncated ? "\n\n(The rest was too long to keep.)" : "");
}
