import { assign } from "./assign.js";
import { chain } from "./chain.js";
import { check } from "./check.js";
import type { Tool } from "./define.js";
import { message } from "./message.js";
import { requestChanges } from "./request-changes.js";
import { roster } from "./roster.js";
import { objectSchema } from "./schema.js";
import { stop } from "./stop.js";
import { wait } from "./wait.js";

export const TOOLS: readonly Tool[] = [roster, assign, check, wait, message, stop, chain, requestChanges];

/** A tool as a host offers it to a model. */
export interface ToolDescription {
  name: string;
  /** One sentence of at most 60 characters. */
  hint: string;
  /** What follows the hint. May be empty. */
  details: string;
  /** A typical call's arguments. */
  example?: Record<string, unknown>;
  /** JSON Schema. It gives types and no bounds, so that a bad value reaches the tool and gets its error code. */
  parameters: Record<string, unknown>;
  /** Whether a call that may have been carried out already can be made again with the same `requestId`. */
  repeatable: boolean;
  /** For each argument, what it must be and the code that a bad value gets. */
  rules: { name: string; rule: string; code: string }[];
}

/** The eight tools. */
export function describeTools(): ToolDescription[] {
  return TOOLS.map(({ name, hint, details, example, repeatable, arguments: declared, optional }) => ({
    name,
    hint,
    details,
    example,
    repeatable,
    parameters: objectSchema(declared, optional),
    rules: Object.entries(declared).map(([argument, { rule, code }]) => ({ name: argument, rule, code })),
  }));
}
