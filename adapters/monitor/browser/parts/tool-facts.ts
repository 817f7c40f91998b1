import type { TeammateView } from "@hermes-teammates/team";

/** `given` is what the host says that it gets. The rules may allow tools that the host lacks. */
export function toolFacts(
  toolsets: string[] | null,
  rules: TeammateView["tools"],
  given?: string[] | null,
): Record<string, string> {
  const tools = given ?? rules?.allow;
  return {
    Toolsets: toolsets?.join(", ") ?? "Those of its parent",
    [given ? "Tools it gets" : "Allowed tools"]: tools
      ? tools.join(", ") || "None"
      : "All of those toolsets' tools",
    "Denied tools": rules?.deny.join(", ") ?? "",
  };
}
