import { enforcedRules, permits } from "@hermes-teammates/roster";
import type { LaunchRequest } from "@hermes-teammates/team";
import { clipMiddle, length } from "@hermes-teammates/text";
import type { JSONValue, Tool, ToolExecutionOptions, ToolResultPart, ToolSet } from "ai";
import { messageOf, unknownName } from "./errors.js";

export type Toolbox = ReadonlyMap<string, Tool>;
export type ToolOutput = ToolResultPart["output"];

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

/** The tools that a child may use. Sorted, so that the same tools always give the same prompt. */
export function chooseTools(
  toolsets: Record<string, ToolSet>,
  request: Pick<LaunchRequest, "toolsets" | "tools">,
): Toolbox {
  const rules = request.tools && enforcedRules(request.tools);
  const tools = (request.toolsets ?? Object.keys(toolsets)).flatMap((name) => {
    if (!Object.hasOwn(toolsets, name)) throw unknownName("toolset", name, Object.keys(toolsets));
    return Object.entries(toolsets[name] as Record<string, Tool>);
  });
  return new Map(
    tools.filter(([name]) => !rules || permits(rules, name)).sort(([a], [b]) => (a < b ? -1 : 1)),
  );
}

/** The tools as the model sees them. The AI SDK must not run them: it would not wait for the transcript. */
export function declareTools(toolbox: Toolbox): ToolSet {
  const declared = [...toolbox].map(([name, { execute, needsApproval, ...tool }]) => [name, tool]);
  // Without a prototype, or the AI SDK would take "constructor" for a tool.
  return Object.assign(Object.create(null), Object.fromEntries(declared));
}

/** Runs a tool as the AI SDK would. Never rejects: a failure is the model's to deal with. */
export async function runTool(
  tool: Tool,
  input: unknown,
  options: ToolExecutionOptions,
): Promise<ToolOutput> {
  try {
    const { needsApproval } = tool;
    if (typeof needsApproval === "function" ? await needsApproval(input, options) : needsApproval)
      return failure("Not run: this call needs a person's approval, which a teammate cannot ask for.");
    if (!tool.execute) return failure("Not run: only the provider can run this tool.");
    const output = await finalValue(tool.execute(input, options));
    if (tool.toModelOutput)
      return await tool.toModelOutput({ toolCallId: options.toolCallId, input, output });
    if (typeof output === "string") return { type: "text", value: output };
    return { type: "json", value: JSON.parse(JSON.stringify(output) ?? "null") as JSONValue };
  } catch (error) {
    return failure(messageOf(error));
  }
}

export function failure(value: string): ToolOutput {
  return { type: "error-text", value };
}

export function clipOutput(output: ToolOutput, maxChars: number): ToolOutput {
  if (output.type === "execution-denied") return output;
  if (output.type === "content") {
    const value = output.value.map((part) =>
      part.type === "text" ? { ...part, text: clipMiddle(part.text, maxChars) } : part,
    );
    return { ...output, value };
  }
  const text = typeof output.value === "string" ? output.value : JSON.stringify(output.value);
  if (length(text) <= maxChars) return output;
  return { type: output.type.startsWith("error") ? "error-text" : "text", value: clipMiddle(text, maxChars) };
}

/** A tool may yield preliminary results, of which the last stands. */
async function finalValue(result: unknown): Promise<unknown> {
  if (!(Symbol.asyncIterator in Object(result))) return result;
  let last: unknown;
  for await (const value of result as AsyncIterable<unknown>) last = value;
  return last;
}
