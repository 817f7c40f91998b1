import { enforcedRules, permits, type Teammate, type ToolRules } from "@hermes-teammates/roster";
import type { Offer } from "./shim.js";

export interface ToolPlan {
  toolsets: string[] | null;
  /** What the shim applies at each call. */
  rules: ToolRules | null;
}

/** The tools that a child would really get from one of the chat's toolsets. */
export function childTools({ tools, toolsets, withheld }: Offer, toolset: string): string[] {
  const named = Object.hasOwn(toolsets, toolset) ? (toolsets[toolset] ?? []) : [];
  return named.filter((tool) => tools.includes(tool) && !withheld.includes(tool));
}

/** Turns a teammate's rules into Hermes' terms, and offers its model as few other tools as Hermes allows. */
export function planTools({ toolsets, tools }: Pick<Teammate, "toolsets" | "tools">, offer: Offer): ToolPlan {
  if (!tools) return { toolsets, rules: null };
  const { allow, deny } = enforcedRules(tools);
  const withCurrentNames = (globs: string[]): string[] => {
    const renamed = Object.entries(offer.aliases).filter(([earlier]) => globs.includes(earlier));
    return [...globs, ...renamed.map(([, current]) => current)];
  };
  const rules = { allow: allow && withCurrentNames(allow), deny: withCurrentNames(deny) };
  return { toolsets: toolsets ?? (allow && smallestCover(offer, rules)), rules };
}

/** The tools that a teammate's child would be able to call. */
export function toolsOf(teammate: Teammate, offer: Offer, inheritsMcp: boolean): string[] {
  const { toolsets, rules } = planTools(teammate, offer);
  const named = toolsets?.flatMap((toolset) => childTools(offer, toolset));
  // Only a chat can direct teammates, so the shim takes these out of a child's requests.
  const teamTools = offer.toolsets.teammates ?? [];
  return offer.tools
    .filter((tool) => !offer.withheld.includes(tool) && !teamTools.includes(tool))
    .filter((tool) => !named || named.includes(tool) || (inheritsMcp && tool.startsWith("mcp_")))
    .filter((tool) => !rules || permits(rules, tool))
    .sort();
}

/** Null inherits the chat's toolsets, which is safe here only because the rules still hold. */
function smallestCover(offer: Offer, rules: ToolRules): string[] | null {
  const candidates = offer.launchable
    // Hermes hands delegation back to a child that may orchestrate.
    .filter((name) => name !== "delegation")
    .map((name) => ({ name, tools: childTools(offer, name) }))
    .sort((a, b) => a.tools.length - b.tools.length);
  const wanted = offer.tools.filter((tool) => !offer.withheld.includes(tool) && permits(rules, tool));
  // An empty list would inherit everything, so ask for a toolset that yields as little as possible.
  if (wanted.length === 0) return candidates[0] ? [candidates[0].name] : null;
  const chosen = wanted.map((tool) => candidates.find(({ tools }) => tools.includes(tool))?.name);
  return chosen.every((name) => name !== undefined) ? [...new Set(chosen)] : null;
}
