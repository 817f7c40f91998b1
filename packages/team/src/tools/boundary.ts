import { clip, cut, length, storable } from "@hermes-teammates/text";
import { listNames } from "../config.js";
import { TeamError } from "../errors.js";
import { LIMITS } from "../limits.js";
import { type Reply, withWarnings } from "../reply.js";
import type { Call } from "./call.js";
import { TOOLS } from "./catalog.js";
import { BadArgument, inputOf, type Tool } from "./define.js";
import { unquoted } from "./slips.js";

const MAX_DEPTH = 8;

/** Checks what any tool call must pass, and only then opens the call and runs the tool. */
export async function runTool(
  name: string,
  args: unknown,
  conversation: string,
  open: () => Promise<Call>,
): Promise<Reply> {
  const tool = TOOLS.find((candidate) => candidate.name === name);
  if (!tool)
    throw new TeamError("unknown_tool", `There is no tool named ${cut(name, LIMITS.rosterTextChars)}.`);
  const given = readArguments(unwrapped(args));
  if (tool.needsConversation && !conversation)
    throw new TeamError("no_session", "This call came from no conversation, so nobody could own its runs.");
  const input = inputOf(tool.arguments, given);
  const call = await open();
  const ignored = input.unknown.length > 0 ? [noSuchArguments(tool, input.unknown)] : [];
  try {
    return withWarnings(await tool.run(input, call), ignored);
  } catch (error) {
    if (!(error instanceof BadArgument)) throw error;
    const example = tool.example && `A call looks like ${JSON.stringify(tool.example)}.`;
    const names =
      /teammate|steps/.test(error.message) && `Teammates: ${listNames(call.config.roster.teammates)}.`;
    throw new TeamError(error.code, [error.message, ...ignored, example, names].filter(Boolean).join(" "));
  }
}

function noSuchArguments({ name }: Tool, paths: readonly string[]): string {
  return `Ignored ${clip(paths.join(", "), LIMITS.rosterTextChars)}: ${name} has no such argument.`;
}

/** The arguments themselves, if they came as a string of JSON or inside `{"arguments": …}`. */
function unwrapped(given: unknown): unknown {
  if (typeof given === "string" && given.length > LIMITS.argumentChars) return { given };
  const args = (given === "" ? null : unquoted(given)) ?? {};
  const [only, ...others] = typeof args === "object" ? Object.keys(args) : [];
  const isWrapper = others.length === 0 && (only === "arguments" || only === "parameters");
  return isWrapper ? (unquoted(Reflect.get(args as object, only)) ?? {}) : args;
}

function readArguments(args: unknown): Record<string, unknown> {
  if (typeof args !== "object" || Array.isArray(args))
    throw new TeamError("invalid_arguments", "The arguments must be a JSON object.");
  let room: number = LIMITS.argumentChars;
  const spend = (chars: number): void => {
    room -= chars;
    if (room < 0)
      throw new TeamError(
        "arguments_too_large",
        `The arguments pass ${LIMITS.argumentChars} characters. Put long text in a file.`,
      );
  };
  /** Null means absent, and text is made safe to store. */
  const clean = (value: unknown, depth: number): unknown => {
    if (depth > MAX_DEPTH)
      throw new TeamError("invalid_arguments", `The arguments nest more than ${MAX_DEPTH} deep.`);
    spend(Math.max(1, typeof value === "string" ? length(value) : 0));
    if (typeof value === "string") return storable(value);
    if (Array.isArray(value)) return value.map((item) => clean(item, depth + 1));
    if (typeof value !== "object" || value === null) return value;
    const present = Object.entries(value).filter(([, item]) => item !== null && item !== undefined);
    return Object.fromEntries(present.map(([key, item]) => [clean(key, depth), clean(item, depth + 1)]));
  };
  return clean(args, 0) as Record<string, unknown>;
}
