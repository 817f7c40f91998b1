import { permits, type Teammate } from "@hermes-teammates/roster";
import type { Offer } from "./shim.js";
import { childTools, planTools } from "./tool-plan.js";

const MAX_ADVICE = 6;

/** The day-one traps that this chat would fall into, each with the YAML that fixes it. */
export function adviceFor(
  offer: Offer,
  platform: string,
  work: { teammates: Teammate[]; needsApproval: boolean },
): string[] {
  const approval =
    work.needsApproval && !offer.tools.includes("kanban_complete") ? [cannotApprove(offer, platform)] : [];
  const tools = work.teammates.flatMap((teammate) => [
    ...(teammate.toolsets ?? []).flatMap(
      (toolset) => toolsetProblem(offer, platform, teammate, toolset) ?? [],
    ),
    ...(rulesProblem(offer, teammate) ?? []),
  ]);
  return [...approval, ...tools].slice(0, MAX_ADVICE);
}

export function enableToolset(offer: Offer, platform: string, toolset: string): string {
  const names = new Set([...Object.keys(offer.toolsets), toolset]);
  return `platform_toolsets:\n  ${platform}: [${[...names].join(", ")}]`;
}

function cannotApprove(offer: Offer, platform: string): string {
  return (
    "This chat has no kanban_complete, so it cannot approve a card in Review. A person can: " +
    "hermes kanban complete CARD. To fix it, add this to config.yaml and restart Hermes:\n" +
    enableToolset(offer, platform, "kanban")
  );
}

function toolsetProblem(offer: Offer, platform: string, { name }: Teammate, toolset: string): string | null {
  const subject = `Toolset ${toolset} of teammate ${name}`;
  const named = Object.hasOwn(offer.toolsets, toolset) ? (offer.toolsets[toolset] ?? []) : null;
  if (!named) {
    const fix = enableToolset(offer, platform, toolset);
    return `${subject} is not one of this chat's, so Hermes refuses the launch. Check its spelling, or add this to config.yaml and restart Hermes:\n${fix}`;
  }
  if (!offer.launchable.includes(toolset))
    return `${subject} is not one that this Hermes can give a subagent. Name its tools instead:\n${name}:\n  tools: {allow: [${named.join(", ")}]}`;
  if (childTools(offer, toolset).length > 0) return null;
  if (named.length > 0 && named.every((tool) => offer.withheld.includes(tool)))
    return `${subject} yields no tool, since Hermes withholds it from subagents. If no tools is what you want, say so:\n${name}:\n  tools: {allow: []}`;
  return `${subject} yields no tool here, so it works without. ${setUpHint(toolset, name)}`;
}

function setUpHint(toolset: string, name: string): string {
  if (toolset === "web" || toolset === "search")
    return "It needs a search backend. Run hermes tools, or put that backend's key in .env and add to config.yaml:\nweb:\n  backend: tavily";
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
