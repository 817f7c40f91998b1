/** Hermes keeps this much of a long tool name, and ends it with a hash. */
const KEPT_CHARS = 55;

/** A glob for `mcp__<rest>` that still matches after a host has replaced its punctuation or shortened it. */
export function mcpGlob(rest: string): string {
  const glob = `mcp__${rest}`.replace(/[^\w*]/gu, "?").replace(/\*.*/, "*");
  return glob.length > KEPT_CHARS ? `${glob.slice(0, KEPT_CHARS)}*` : glob;
}

export function mcpNote(glob: string): string {
  return `is applied as ${glob}, which holds only if the MCP server has the same name here`;
}
