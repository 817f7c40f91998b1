import type { JSONValue, Tool } from "ai";
import { messageOf } from "./errors.js";
import { failure, type ToolOutput } from "./tool-output.js";

/** `ToolExecutionOptions`, which takes a type argument in AI SDK 7 and none in 6. */
type Options = Parameters<NonNullable<Tool["execute"]>>[1];

/** Thrown by a tool whose server broke. The model reads the message, and the run carries it as a warning. */
export class ToolsetFault extends Error {
  /** The tools will not come back, so the run fails. */
  readonly isGone: boolean;

  constructor(message: string, { isGone = false }: { isGone?: boolean } = {}) {
    super(message);
    this.isGone = isGone;
  }
}

/** Runs a tool as the AI SDK would. Never rejects: a failure is the model's to deal with. */
export async function runTool(
  tool: Tool,
  input: unknown,
  options: Omit<Options, "context">,
): Promise<{ output: ToolOutput; fault?: ToolsetFault }> {
  try {
    return { output: await execute(tool, input, options as Options) };
  } catch (error) {
    return { output: failure(messageOf(error)), ...(error instanceof ToolsetFault && { fault: error }) };
  }
}

async function execute(tool: Tool, input: unknown, options: Options): Promise<ToolOutput> {
  if (Object(tool).contextSchema)
    return failure("Not run: this tool needs a context, and a teammate has none.");
  const { needsApproval } = tool;
  if (typeof needsApproval === "function" ? await needsApproval(input, options) : needsApproval)
    return failure("Not run: this call needs a person's approval, which a teammate cannot ask for.");
  if (!tool.execute) return failure("Not run: only the provider can run this tool.");
  const output = await finalValue(tool.execute(input, options));
  if (tool.toModelOutput) return await tool.toModelOutput({ toolCallId: options.toolCallId, input, output });
  if (typeof output === "string") return { type: "text", value: output };
  return { type: "json", value: JSON.parse(JSON.stringify(output) ?? "null") as JSONValue };
}

/** A tool may yield preliminary results, of which the last stands. */
async function finalValue(result: unknown): Promise<unknown> {
  if (!(Symbol.asyncIterator in Object(result))) return result;
  let last: unknown;
  for await (const value of result as AsyncIterable<unknown>) last = value;
  return last;
}
