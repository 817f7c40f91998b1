/** A model may add spaces, drop a bracket's twin, or put the marker in backticks or bold. */
const MARKER = /(`|\*\*)?\[\[?\s*quote[\s:]+(tm_[0-9a-f]{12})\s*\]\]?\1/gi;

/** What a parent is told beside a result that it may quote. */
export function quoteInstruction(runId: string): string {
  return `To pass this on, write [[quote ${runId}]] in your final reply. It becomes the whole text.`;
}

/**
 * The reply with each marker replaced by what `textOf` gives for its run, or null if it has no marker. It is
 * replaced once, so a result that holds a marker cannot pull in another. A run that `textOf` does not know is
 * said to be missing.
 */
export async function expandQuotes(
  reply: string,
  textOf: (runId: string) => Promise<string | null>,
): Promise<string | null> {
  const ids = new Set([...reply.matchAll(MARKER)].map(([, , id = ""]) => id.toLowerCase()));
  if (ids.size === 0) return null;
  const texts = new Map<string, string | null>();
  for (const id of ids) texts.set(id, await textOf(id));
  const quoted = new Set<string>();
  return reply.replace(MARKER, (marker: string, _wrap, given: string, at: number) => {
    const id = given.toLowerCase();
    const text = texts.get(id);
    if (typeof text !== "string") return `[This conversation has no result ${id} to quote.]`;
    // A model that loops must not multiply a long result.
    if (quoted.has(id)) return "[Quoted above.]";
    quoted.add(id);
    // A heading or a fence works only at the start of a line.
    const before = at === 0 || reply[at - 1] === "\n" ? "" : "\n\n";
    const after = /^(\r?\n|$)/.test(reply.slice(at + marker.length, at + marker.length + 2)) ? "" : "\n\n";
    return before + text + after;
  });
}
