import { createHash } from "node:crypto";

const NAME_CHARS = 64;
/** Hermes keeps this much of a long tool name, and ends it with a hash. */
const KEPT_CHARS = 55;

/** A glob for `mcp__<rest>` that still matches after a host has replaced its punctuation or shortened it. */
export function mcpGlob(rest: string): string {
  const glob = `mcp__${rest}`.replace(/[^\w*]/gu, "?").replace(/\*.*/, "*");
  return glob.length > KEPT_CHARS ? `${glob.slice(0, KEPT_CHARS)}*` : glob;
}

/**
 * What hosts call a server's tool, or its tools if `tool` ends in `*`.
 * These are exact, because a loose glob that is safe in a denial would allow too much.
 */
export function mcpGrant(server: string, tool: string): string[] {
  if (!/^[\w.:-]+$/.test(server) || !/^[\w.:-]*\*?$/.test(tool)) return [];
  const prefix = `mcp__${server.replace(/\W/g, "_")}__`;
  const names = [prefix + tool.replace(/[.:-]/g, "_"), prefix + tool.replace(/[.:]/g, "_")];
  return [...names, `mcp__${server}__${tool}`].flatMap((name) => {
    if (name.length <= NAME_CHARS) return [name];
    const hash = createHash("sha256").update(name).digest("hex");
    return name.endsWith("*") ? [] : [`${name.slice(0, KEPT_CHARS)}_${hash}`.slice(0, NAME_CHARS)];
  });
}

export function mcpNote(glob: string): string {
  return `is applied as ${glob}, which holds only if the MCP server has the same name here`;
}
