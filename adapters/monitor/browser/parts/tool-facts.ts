import type { TeammateView } from "@hermes-teammates/team";

export function toolFacts(toolsets: string[] | null, rules: TeammateView["tools"]): Record<string, string> {
  return {
    Toolsets: toolsets?.join(", ") ?? "Those of its parent",
    "Allowed tools": rules?.allow ? rules.allow.join(", ") || "None" : "All of those toolsets' tools",
    "Denied tools": rules?.deny.join(", ") ?? "",
  };
}
