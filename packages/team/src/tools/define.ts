import { type Arguments, type Reader, readerOf } from "../commands/arguments.js";
import type { Call } from "../commands/call.js";
import { acceptedShape } from "./schema.js";
import { mendFields } from "./slips.js";

/** What a model sent. */
export interface Input<Declared extends Arguments> {
  read: Reader<Declared>;
  /** Its arguments with their slips mended, for a command. They are typed on trust, since the command checks them. */
  args<Args>(): Args;
  /** As it was given: unchecked, and with its slips. */
  raw(name: keyof Declared & string): unknown;
  /** Whether it says anything. Some models fill in every argument, with "", false or []. */
  has(name: keyof Declared & string): boolean;
  /** The paths of what was given and is no argument, such as `tasks.0.notes`. */
  unknown: string[];
}

export interface Tool<Declared extends Arguments = Arguments, Context = Call> {
  name: string;
  /** One sentence of at most 60 characters, which is all that a tool search shows. */
  hint: string;
  /** Follows the hint. */
  details: string;
  /** A typical call. */
  example?: Record<string, unknown>;
  /** Whether a call that may have been carried out already can safely be made again, with its request id. */
  repeatable: boolean;
  arguments: Declared;
  /** Arguments that are required only when the handler reads them, since another can take their place. */
  optional?: (keyof Declared & string)[];
  run(input: Input<Declared>, call: Context): Promise<{ ok: boolean }>;
}

export function defineTool<Declared extends Arguments, Context = Call>(
  tool: Tool<Declared, Context>,
): Tool<Arguments, Context> {
  return tool as unknown as Tool<Arguments, Context>;
}

export function inputOf<Declared extends Arguments>(
  declared: Declared,
  given: Record<string, unknown>,
): Input<Declared> {
  const unknown: string[] = [];
  const meant = mendFields(given, acceptedShape(declared), unknown);
  return {
    unknown,
    read: readerOf(declared, meant),
    args: <Args>() => meant as Args,
    raw: (name) => given[name],
    has: (name) => Boolean(meant[name]),
  };
}
