import { enforcedRules, permits, type ToolRules } from "@hermes-teammates/roster";
import type { LaunchRequest } from "@hermes-teammates/team";
import type { Tool, ToolSet } from "ai";
import { unknownName } from "./errors.js";

export type Toolbox = ReadonlyMap<string, Tool>;

/** The tools that the application supplies. */
export interface ToolOptions {
  /**
   * Named groups of AI SDK tools. A teammate that names no toolsets gets them all.
   * A tool that was renamed to suit the model may carry its `originalName`, which tool rules match too.
   */
  toolsets?: Record<string, ToolSet>;
  /** How to use each toolset, for the teammates that get any of its tools. */
  toolsetInstructions?: Record<string, string>;
}

/** Refuses toolsets in which a name is ambiguous, or a tool could never run. */
export function checkToolsets(toolsets: Record<string, ToolSet>): void {
  const seen = new Map<string, { toolset: string; tool: unknown }>();
  for (const [toolset, tools] of Object.entries(toolsets)) {
    for (const [name, tool] of Object.entries(tools)) {
      const earlier = seen.get(name);
      if (earlier && earlier.tool !== tool)
        throw new Error(`Toolsets ${earlier.toolset} and ${toolset} have different tools named ${name}.`);
      if (!tool.execute && tool.type !== "provider")
        throw new Error(`Tool ${name} of toolset ${toolset} has no execute function.`);
      seen.set(name, { toolset, tool });
    }
  }
}

/**
 * The tools that a child may use. Sorted, so that the same tools always give the same prompt.
 * It gets one of `builtIns` only by naming it, and only if the application has no toolset of that name.
 */
export function chooseTools(
  { toolsets = {} }: ToolOptions,
  request: Pick<LaunchRequest, "toolsets" | "tools">,
  builtIns: Record<string, ToolSet>,
): Toolbox {
  const rules = request.tools && enforcedRules(request.tools);
  const known = { ...builtIns, ...toolsets };
  const named = (request.toolsets ?? Object.keys(toolsets)).map((name): [string, ToolSet] => {
    if (!Object.hasOwn(known, name)) throw unknownName("toolset", name, Object.keys(known));
    return [name, known[name] as ToolSet];
  });
  checkToolsets(Object.fromEntries(named));
  return new Map(
    named
      .flatMap(([, tools]) => Object.entries(tools as Record<string, Tool>))
      .filter(([name, tool]) => !rules || isGranted(rules, name, tool))
      .sort(([a], [b]) => (a < b ? -1 : 1)),
  );
}

/** The names of those toolsets that have a tool in `toolbox`. */
export function toolsetsIn(toolbox: Toolbox, toolsets: Record<string, ToolSet>): string[] {
  return Object.entries(toolsets)
    .filter(([, tools]) => Object.entries(tools).some(([name, tool]) => toolbox.get(name) === tool))
    .map(([name]) => name);
}

/** A renamed tool is allowed by either of its names, and denied by any spelling that could mean it. */
export function isGranted(rules: ToolRules, name: string, tool: Tool): boolean {
  const original = "originalName" in tool ? String(tool.originalName) : name;
  const spellings = [name, original, original.replace(/[^\w-]/g, "_")];
  return (
    [name, original].some((spelling) => permits(rules, spelling)) &&
    spellings.every((spelling) => permits({ ...rules, allow: null }, spelling))
  );
}

/** What a child with these tools is told about them. */
export function toolInstructions(
  { toolsets = {}, toolsetInstructions = {} }: ToolOptions,
  toolbox: Toolbox,
): string {
  const used = toolsetsIn(toolbox, toolsets);
  return Object.entries(toolsetInstructions)
    .filter(([name, text]) => text && used.includes(name))
    .map(([name, text]) => `About the tools of ${name}:\n${text}`)
    .join("\n\n");
}

/** The tools as the model sees them. The AI SDK must not run them: it would not wait for the transcript. */
export function declareTools(toolbox: Toolbox): ToolSet {
  const declared = [...toolbox].map(([name, { execute, needsApproval, ...tool }]) => [name, tool]);
  // Without a prototype, or the AI SDK would take "constructor" for a tool.
  return Object.assign(Object.create(null), Object.fromEntries(declared));
}
