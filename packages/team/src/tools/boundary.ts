import { clip } from "@hermes-teammates/text";
import { type Arguments, BadArgument, cleanArguments } from "../commands/arguments.js";
import { type Config, listNames } from "../config.js";
import { Refusal } from "../errors.js";
import { LIMITS } from "../limits.js";
import { codeOf, type Reply, withWarnings } from "../reply.js";
import { inputOf, type Tool } from "./define.js";
import { unquoted } from "./slips.js";

/** Reads a model's arguments, and only then opens the call and runs the tool. A bad call is shown a good one. */
export async function runTool<Context extends { config: Config }>(
  tool: Tool<Arguments, Context>,
  args: unknown,
  open: () => Promise<Context>,
): Promise<Reply> {
  const input = inputOf(tool.arguments, cleanArguments(unwrapped(args)));
  const call = await open();
  const unknown = clip(input.unknown.join(", "), LIMITS.rosterTextChars);
  const ignored = unknown ? [`Ignored ${unknown}: ${tool.name} has no such argument.`] : [];
  try {
    return withWarnings(await tool.run(input, call), ignored);
  } catch (error) {
    if (!(error instanceof BadArgument)) throw error;
    const example = tool.example && `A call looks like ${JSON.stringify(tool.example)}.`;
    const names =
      /teammate|steps/.test(error.message) && `Teammates: ${listNames(call.config.roster.teammates)}.`;
    throw new Refusal(codeOf(error), [error.message, ...ignored, example, names].filter(Boolean).join(" "));
  }
}

/** The arguments themselves, if they came as a string of JSON or inside `{"arguments": …}`. */
function unwrapped(given: unknown): unknown {
  if (typeof given === "string" && given.length > LIMITS.argumentChars) return { given };
  const args = (given === "" ? null : unquoted(given)) ?? {};
  const [only, ...others] = typeof args === "object" ? Object.keys(args) : [];
  const isWrapper = others.length === 0 && (only === "arguments" || only === "parameters");
  return isWrapper ? (unquoted(Reflect.get(args as object, only)) ?? {}) : args;
}
