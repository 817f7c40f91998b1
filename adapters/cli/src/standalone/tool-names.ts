import { createHash } from "node:crypto";
import { enforcedRules, permits, type Teammate } from "@hermes-teammates/roster";

/** The most that OpenAI and Gemini take. */
const MAX_NAME_CHARS = 64;
const HASH_CHARS = 8;

/** A tool as its server lists it. */
export interface ListedName {
  server: string;
  tool: string;
}

/** As in Hermes and Claude Code, so that one roster serves them all. */
export function fullName({ server, tool }: ListedName): string {
  return `mcp__${server}__${tool}`;
}

/** Gives each tool a name that a model accepts. One that would be too long, or not its own, ends in a hash. */
export function namerOf(all: ListedName[]): (listed: ListedName) => string {
  const claims = new Map<string, ListedName[]>();
  for (const listed of all) {
    const name = plain(fullName(listed));
    claims.set(name, [...(claims.get(name) ?? []), listed]);
  }
  return (listed) => {
    const name = plain(fullName(listed));
    const rivals = (claims.get(name) ?? []).filter(
      ({ server, tool }) => server !== listed.server || tool !== listed.tool,
    );
    const isOwn = rivals.every((rival) => name === fullName(listed) && name !== fullName(rival));
    if (isOwn && name.length <= MAX_NAME_CHARS) return name;
    const hash = createHash("sha256").update(`${listed.server} ${listed.tool}`).digest("hex");
    return `${name.slice(0, MAX_NAME_CHARS - HASH_CHARS - 1)}_${hash.slice(0, HASH_CHARS)}`;
  };
}

/** `deny: [write_file]` does not match `mcp__files__write_file`, and must not look as if it did. */
export function missedDenials(teammate: Teammate, all: (ListedName & { name: string })[]): string[] {
  const { toolsets, tools, source } = teammate;
  if (!tools) return [];
  const rules = enforcedRules(tools);
  const isDenied = (name: string): boolean => !permits({ allow: null, deny: tools.deny }, name);
  return all
    .filter((listed) => {
      const { server, tool, name } = listed;
      const full = fullName(listed);
      if (toolsets && !toolsets.includes(server)) return false;
      if (!(permits(rules, name) || permits(rules, full)) || [name, full, plain(full)].some(isDenied))
        return false;
      const slips = [tool, plain(tool), plain(full)];
      return slips.some((slip) => isDenied(slip) || isDenied(slip.replaceAll("-", "_")));
    })
    .map(
      ({ name }) =>
        `${source}: tools.deny of ${teammate.name} would let ${name} through; deny it by that name`,
    );
}

function plain(name: string): string {
  return name.replace(/[^\w-]/g, "_");
}
