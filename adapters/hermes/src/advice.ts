import { permits, type Teammate } from "@hermes-teammates/roster";
import type { Offer } from "./shim.js";
import { childTools, planTools, toolsOf } from "./tool-plan.js";

const MAX_ADVICE = 6;

/** The day-one traps that this chat would fall into, each with the YAML that fixes it. */
export function adviceFor(offer: Offer, work: { teammates: Teammate[]; needsApproval: boolean }): string[] {
  const approval =
    work.needsApproval && !offer.tools.includes("kanban_complete") ? [cannotApprove(offer)] : [];
  const found = work.teammates.map((teammate) => toolFindings(offer, teammate));
  return [...approval, ...found.flatMap(({ problems, warnings }) => [...problems, ...warnings])].slice(
    0,
    MAX_ADVICE,
  );
}

export interface ToolFindings {
  /** Why Hermes would refuse the launch. */
  problems: string[];
  /** It would launch, without the tools that it is meant to have. */
  warnings: string[];
  /** Worth knowing, and no reason to act. */
  notes: string[];
}

export function toolFindings(offer: Offer, teammate: Teammate): ToolFindings {
  const { name, toolsets, tools } = teammate;
  const isUnseen = (item: string): boolean => isUnconnected(offer, item);
  const seen = (toolsets ?? []).filter((toolset) => !isUnseen(toolset));
  const problems = seen.flatMap((toolset) => refusal(offer, teammate, toolset) ?? []);
  if (problems.length > 0) return { problems, warnings: [], notes: [] };
  const unseen = [...(toolsets ?? []), ...(tools?.allow ?? [])].filter(isUnseen);
  const warnings = [
    ...seen.flatMap((toolset) => emptyToolset(offer, teammate, toolset) ?? []),
    ...((unseen.length === 0 && rulesProblem(offer, teammate)) || []),
  ];
  const given = toolsOf(teammate, offer, true);
  const lacking = (tools?.allow ?? []).filter(
    (tool) => !isUnseen(tool) && !tool.includes("*") && !given.includes(offer.aliases[tool] ?? tool),
  );
  const notes = [
    unseen.length > 0 &&
      `Only a chat connects to MCP servers, so ${unseen.join(", ")} of ${name} is not checked or listed here.`,
    lacking.length > 0 &&
      warnings.length === 0 &&
      `Teammate ${name} is allowed ${lacking.join(", ")}, which it does not get here.`,
  ];
  return { problems, warnings, notes: notes.filter((note) => note !== false) };
}

/** Whether a toolset or a tool may be that of a configured MCP server, in a process that has not connected. */
function isUnconnected({ mcpServers, tools, isChat }: Offer, name: string): boolean {
  if (isChat || tools.some((tool) => tool.startsWith("mcp_"))) return false;
  return mcpServers.some((server) => name === server || name === `mcp-${server}` || name.startsWith("mcp_"));
}

/** The smallest change that gives this chat a toolset and takes nothing from it. */
export function howToEnable({ platform, config }: Offer, toolset: string): string {
  const setThis = (yaml: string): string => `Set this in config.yaml and restart Hermes:\n${yaml}`;
  if (config.disabled.includes(toolset))
    return setThis(
      `agent:\n  disabled_toolsets: ${list(config.disabled.filter((name) => name !== toolset))}`,
    );
  if (config.enabled.includes(toolset))
    return `config.yaml enables ${toolset}, but this chat began without it. Restart Hermes, and name ${toolset} in --toolsets if you pass that.`;
  // Hermes reads only this name from the top-level list, and only for a platform with no list of its own.
  if (toolset === "kanban" && !config.saved)
    return setThis(`toolsets: ${list([...config.topLevel, toolset])}`);
  return setThis(
    `platform_toolsets:\n  ${platform}: ${list([...(config.saved ?? config.enabled), toolset])}`,
  );
}

function list(names: string[]): string {
  return `[${names.join(", ")}]`;
}

function cannotApprove(offer: Offer): string {
  return (
    "This chat cannot approve a card in Review. A person can: hermes kanban complete CARD. " +
    "To give it teammate_approve, set parent_approves: true in the plugin's settings and restart Hermes. " +
    `Or give it kanban_complete, whose toolset costs far more tokens. ${howToEnable(offer, "kanban")}`
  );
}

function refusal(offer: Offer, { name }: Teammate, toolset: string): string | null {
  const subject = `Toolset ${toolset} of teammate ${name}`;
  if (!Object.hasOwn(offer.toolsets, toolset))
    return `${subject} is misspelt or not one of this chat's, so Hermes refuses the launch. ${howToEnable(offer, toolset)}`;
  if (offer.launchable.includes(toolset)) return null;
  return `${subject} is not one that this Hermes can give a subagent. Name its tools instead:\n${name}:\n  tools: {allow: [${offer.toolsets[toolset]?.join(", ")}]}`;
}

function emptyToolset(offer: Offer, { name }: Teammate, toolset: string): string | null {
  const subject = `Toolset ${toolset} of teammate ${name}`;
  const named = offer.toolsets[toolset] ?? [];
  if (childTools(offer, toolset).length > 0) return null;
  if (named.length > 0 && named.every((tool) => offer.withheld.includes(tool)))
    return `${subject} yields no tool, since Hermes withholds it from subagents. If no tools is what you want, say so:\n${name}:\n  tools: {allow: []}`;
  return `${subject} yields no tool here, so it works without. ${setUpHint(toolset, name)}`;
}

function setUpHint(toolset: string, name: string): string {
  if (toolset === "web" || toolset === "search")
    return "It needs a search backend. Choose one with hermes tools, or allow the free ones in config.yaml and restart Hermes:\nweb:\n  keyless_fallback: true";
  return `Run hermes tools to set up its backend or key, or give the teammate another toolset:\n${name}:\n  toolsets: [file]`;
}

function rulesProblem(offer: Offer, teammate: Teammate): string[] | null {
  const { rules } = planTools(teammate, offer);
  const allow = teammate.tools?.allow;
  if (!rules || !allow?.length) return null;
  const reachable = (teammate.toolsets ?? Object.keys(offer.toolsets)).flatMap((name) =>
    childTools(offer, name),
  );
  if (reachable.some((tool) => permits(rules, tool))) return null;
  return [
    `Teammate ${teammate.name} may use only ${allow.join(", ")}, and this chat can give it none of them. ` +
      `Enable them with hermes tools, or allow others:\n${teammate.name}:\n  tools: {allow: [read_file, search_files]}`,
  ];
}
