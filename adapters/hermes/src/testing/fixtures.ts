import { parseRoster, type Teammate } from "@hermes-teammates/roster";
import type { Offer } from "../shim.js";

/** A chat with no web backend, one MCP server, and no kanban toolset. */
export function offerWith(changes: Partial<Offer> = {}, config: Partial<Offer["config"]> = {}): Offer {
  const toolsets = {
    coding: ["read_file", "write_file", "terminal", "process_manage", "execute_code"],
    file: ["read_file", "write_file"],
    terminal: ["terminal", "process_manage"],
    web: ["web_search"],
    memory: ["memory"],
    delegation: ["delegate_task"],
    notes: ["mcp__notes__look"],
  };
  return {
    platform: "cli",
    isChat: true,
    config: { enabled: Object.keys(toolsets), disabled: [], saved: null, topLevel: [], ...config },
    tools: [...toolsets.coding, "memory", "delegate_task", "mcp__notes__look"],
    toolsets,
    launchable: ["delegation", "coding", "file", "terminal", "memory", "web"],
    withheld: ["memory", "delegate_task"],
    aliases: { process: "process_manage" },
    mcpServers: ["notes"],
    ...changes,
  };
}

export function scoutWith(definition: object): Teammate {
  const { teammates, invalid } = parseRoster({ scout: definition });
  if (!teammates[0]) throw new Error(JSON.stringify(invalid));
  return teammates[0];
}
