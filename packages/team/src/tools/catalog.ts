import { cut } from "@hermes-teammates/text";
import type { Arguments } from "../commands/arguments.js";
import { Refusal } from "../errors.js";
import { LIMITS } from "../limits.js";
import { assignTool } from "./assign.js";
import { chainTool, listedWithoutRoutines } from "./chain.js";
import { checkTool } from "./check.js";
import type { Tool } from "./define.js";
import { messageTool } from "./message.js";
import { requestChangesTool } from "./request-changes.js";
import { rosterTool } from "./roster.js";
import { objectSchema } from "./schema.js";
import { stopTool } from "./stop.js";
import { waitTool } from "./wait.js";

const TOOLS: readonly Tool[] = [
  rosterTool,
  assignTool,
  checkTool,
  waitTool,
  messageTool,
  stopTool,
  chainTool,
  requestChangesTool,
];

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

/** The eight tools. Their arguments for routines are listed only `withRoutines`, since each costs tokens. */
export function describeTools({ withRoutines = false }: { withRoutines?: boolean } = {}): ToolDescription[] {
  return TOOLS.map((tool) =>
    describeTool(tool === chainTool && !withRoutines ? listedWithoutRoutines : tool),
  );
}

export function describeTool(tool: Tool<Arguments, never>): ToolDescription {
  const { name, hint, details, example, repeatable, arguments: declared, optional } = tool;
  return {
    name,
    hint,
    details,
    example,
    repeatable,
    parameters: objectSchema(declared, optional),
    rules: Object.entries(declared).map(([argument, { rule, code }]) => ({ name: argument, rule, code })),
  };
}

export function findTool(name: string): Tool {
  const tool = TOOLS.find((candidate) => candidate.name === name);
  if (tool) return tool;
  throw new Refusal("unknown_tool", `There is no tool named ${cut(name, LIMITS.rosterTextChars)}.`);
}
