import type { Teammate } from "@hermes-teammates/roster";
import type { Inspection } from "@hermes-teammates/team";
import { messageOf } from "./errors.js";
import { chooseModel, type Routes, takesEffort } from "./models.js";
import { chooseTools, isGranted, type Toolbox, type ToolOptions } from "./toolbox.js";

/** Makes the choices that a launch makes, and reports what they refuse. */
export function inspect(options: Routes & ToolOptions, teammate: Teammate): Inspection {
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
  const chosen = attempt(() => chooseModel(options, { ...teammate, reasoningEffort }));
  const toolbox = attempt(() => chooseTools(options, teammate));
  const offered = toolbox && chooseTools(options, { ...teammate, tools: null });
  return {
    problems,
    warnings: offered ? idleAllowances(teammate, offered) : [],
    tools: [...(toolbox?.keys() ?? [])],
    model: chosen?.modelId ?? null,
  };
}

function idleAllowances({ tools }: Teammate, offered: Toolbox): string[] {
  const idle = (tools?.allow ?? []).filter(
    (glob) => ![...offered].some(([name, tool]) => isGranted({ allow: [glob], deny: [] }, name, tool)),
  );
  return idle.length > 0 ? [`tools.allow names what none of its toolsets has here: ${idle.join(", ")}.`] : [];
}
