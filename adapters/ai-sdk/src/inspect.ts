import type { Teammate } from "@hermes-teammates/roster";
import { permits } from "@hermes-teammates/roster";
import type { Inspection } from "@hermes-teammates/team";
import type { ToolSet } from "ai";
import { messageOf } from "./errors.js";
import { chooseModel, type Routes, takesEffort } from "./models.js";
import { chooseTools } from "./toolbox.js";

/** Makes the choices that a launch makes, and reports what they refuse. */
export function inspect(routes: Routes, toolsets: Record<string, ToolSet>, teammate: Teammate): Inspection {
  const problems: string[] = [];
  const attempt = <Choice>(choose: () => Choice): Choice | null => {
    try {
      return choose();
    } catch (error) {
      problems.push(messageOf(error));
      return null;
    }
  };
  const reasoningEffort = takesEffort(routes) ? teammate.reasoningEffort : null;
  const chosen = attempt(() => chooseModel(routes, { ...teammate, reasoningEffort }));
  const toolbox = attempt(() => chooseTools(toolsets, teammate));
  const offered = toolbox && chooseTools(toolsets, { ...teammate, tools: null });
  return {
    problems,
    warnings: offered ? idleAllowances(teammate, [...offered.keys()]) : [],
    tools: [...(toolbox?.keys() ?? [])],
    model: chosen?.modelId ?? null,
  };
}

function idleAllowances({ tools }: Teammate, offered: string[]): string[] {
  const idle = (tools?.allow ?? []).filter(
    (glob) => !offered.some((name) => permits({ allow: [glob], deny: [] }, name)),
  );
  return idle.length > 0 ? [`tools.allow names what none of its toolsets has here: ${idle.join(", ")}.`] : [];
}
