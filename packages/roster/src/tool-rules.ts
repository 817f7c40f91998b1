import picomatch from "picomatch";
import type { ToolRules } from "./teammate.js";
import { CODE_TOOL } from "./tool-names.js";

/** How a child finds and calls tools that the host offers on demand. The tool behind a call is judged too. */
const BRIDGE_TOOLS = ["tool_search", "tool_describe", "tool_call"];

/**
 * The rules as a host applies them: `execute_code` is denied unless `allow` names it exactly,
 * and a non-empty `allow` gains the tool-search bridge.
 */
export function enforcedRules({ allow, deny }: ToolRules): ToolRules {
  return {
    allow: allow && (allow.length === 0 ? [] : [...new Set([...allow, ...BRIDGE_TOOLS])]),
    deny: allow?.includes(CODE_TOOL) ? [...deny] : [...new Set([...deny, CODE_TOOL])],
  };
}

/** Whether `rules`, taken as they are, let `tool` through. Deny wins. */
export function permits({ allow, deny }: ToolRules, tool: string): boolean {
  const matches = (glob: string): boolean => picomatch.isMatch(flat(tool), flat(glob));
  return !deny.some(matches) && (allow === null || allow.some(matches));
}

/** picomatch gives dots, slashes and the empty string a meaning in paths that they lack in tool names. */
function flat(name: string): string {
  return `_${name.replaceAll(".", "·").replace(/[/\\\s]/g, "÷")}`;
}
