import type { RelayedResult } from "@hermes-teammates/relay";
import type { Config, Reply } from "@hermes-teammates/team";

/** The fields of a reply's rows that carry a result. */
interface ResultRow {
  teammate?: string;
  summary?: string | null;
  summary_clipped?: boolean;
  result_page?: string;
  result_offset?: number;
  next_offset?: number | null;
}

/** The results in a tool's reply that the parent must pass on as written. */
export async function verbatimIn(reply: Reply, config: () => Promise<Config>): Promise<RelayedResult[]> {
  const rows = [reply, reply.done ?? [], reply.cards ?? []].flat() as ResultRow[];
  const results = rows.flatMap(({ teammate, ...row }) =>
    teammate ? textsOf(row).map((text) => ({ teammate, text })) : [],
  );
  if (results.length === 0) return [];
  const { teammates } = (await config()).roster;
  return results.filter(
    ({ teammate }) => teammates.find(({ name }) => name === teammate)?.relay === "verbatim",
  );
}

function textsOf(row: ResultRow): string[] {
  const { summary, summary_clipped, result_page, result_offset, next_offset } = row;
  return [
    wholeWords(summary ?? "", false, Boolean(summary_clipped)),
    wholeWords(result_page ?? "", Boolean(result_offset), Boolean(next_offset)),
  ].filter(Boolean);
}

/** A cut can fall inside a reference or a URL, and half of one must not be passed on. */
function wholeWords(text: string, cutAtStart: boolean, cutAtEnd: boolean): string {
  const pieces = text.split(/(\s+)/);
  return pieces.slice(cutAtStart ? 1 : 0, cutAtEnd ? -1 : undefined).join("");
}
