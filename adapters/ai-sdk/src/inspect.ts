import type { Teammate } from "@hermes-teammates/roster";
import type { Inspection } from "@hermes-teammates/team";
import type { Tool, ToolSet } from "ai";
import { messageOf } from "./errors.js";
import { chooseModel, type OpenRoutes, takesEffort } from "./models.js";
import { chooseTools, isGranted, type Toolbox, type ToolOptions, toolsetsIn } from "./toolbox.js";

/** Makes the choices that a launch makes, and reports what they refuse. */
export function inspect(
  options: OpenRoutes & ToolOptions,
  teammate: Teammate,
  builtIns: Record<string, ToolSet>,
): Inspection {
  const problems: string[] = [];
  const attempt = <Choice>(choose: () => Choice): Choice | null => {
    try {
      return choose();
    } catch (error) {
      problems.push(messageOf(error));
      return null;
    }
  };
  const reasoningEffort = takesEffort(options) ? teammate.reasoningEffort : null;
  const fallback = teammate.fallback?.map(({ model, route }) => ({ model, route: route ?? teammate.route }));
  const chosen = attempt(() => chooseModel(options, { ...teammate, reasoningEffort, fallback }));
  const toolbox = attempt(() => chooseTools(options, teammate, builtIns));
  const offered = toolbox && chooseTools(options, { ...teammate, tools: null }, builtIns);
  const { toolsets = {} } = options;
  const available = Object.entries(builtIns).filter(([name]) => !Object.hasOwn(toolsets, name));
  return {
    problems,
    warnings: offered
      ? [
          ...idleAllowances(teammate, offered, available),
          ...leftBehind(teammate, toolsetsIn(toolbox, toolsets)),
        ]
      : [],
    tools: [...(toolbox?.keys() ?? [])],
    model: chosen?.modelId ?? null,
    endpoint: chosen?.endpoint ?? null,
  };
}

function idleAllowances({ tools }: Teammate, offered: Toolbox, builtIns: [string, ToolSet][]): string[] {
  const grants = (glob: string, among: Iterable<[string, Tool]>): boolean =>
    [...among].some(([name, tool]) => isGranted({ allow: [glob], deny: [] }, name, tool));
  const idle = (tools?.allow ?? []).filter((glob) => !grants(glob, offered));
  if (idle.length === 0) return [];
  const meant = builtIns
    .filter(([, toolset]) => idle.some((glob) => grants(glob, Object.entries(toolset))))
    .map(([name]) => name);
  const advice = meant.length > 0 ? ` For the built-in tools, name ${meant.join(" and ")} in toolsets.` : "";
  return [`tools.allow names what none of its toolsets has here: ${idle.join(", ")}.${advice}`];
}

function leftBehind({ workspace, folder }: Teammate, toolsets: string[]): string[] {
  if (toolsets.length === 0 || !(workspace || folder)) return [];
  const place = workspace ? "workspace" : "folder";
  return [
    `The tools of ${toolsets.join(", ")} do not move with its ${place}: they work where they were started.`,
  ];
}
