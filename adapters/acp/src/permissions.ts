import type * as acp from "@agentclientprotocol/sdk/unstable";
import type { AgentPermission } from "@hermes-teammates/roster";
import type { Fence } from "@hermes-teammates/team";

const CHANGES: readonly string[] = ["edit", "delete", "move"];
const PATH_ARGUMENT = /^(.*path|file|source|destination|parentDir)$/i;

export type Call = Omit<acp.ToolCallUpdate, "toolCallId">;

export const CANCELLED: acp.RequestPermissionResponse = { outcome: { outcome: "cancelled" } };

export function changesFiles({ kind }: Call): boolean {
  return CHANGES.includes(kind ?? "other");
}

/** Answers by the kind of each option, since their order and ids are the agent's own. It never grants for always. */
export function answer(
  call: Call,
  options: acp.PermissionOption[],
  allow: readonly AgentPermission[],
  fence: Fence,
): { response: acp.RequestPermissionResponse; refusal: string | null } {
  const pick = (kind: acp.PermissionOptionKind): acp.RequestPermissionResponse | null => {
    const option = options.find((one) => one.kind === kind);
    return option ? { outcome: { outcome: "selected", optionId: option.optionId } } : null;
  };
  const objection = objectionTo(call, allow, fence);
  const granted = !objection && pick("allow_once");
  if (granted) return { response: granted, refusal: null };
  // A "reject_always" could be written into the user's own settings for the agent.
  return {
    response: pick("reject_once") ?? CANCELLED,
    refusal: objection ?? "it offered no way to allow this only once.",
  };
}

function objectionTo(call: Call, allow: readonly AgentPermission[], fence: Fence): string | null {
  const kind = call.kind ?? "other";
  if (!allow.includes(kind)) return `agent.allow lacks ${kind}.`;
  if (changesFiles(call) && pathsOf(call).length === 0) return "it named no file.";
  // Nobody knows what a call of the kind "other" does with its path.
  return changesFiles(call) || kind === "other" ? trespassOf(call, fence) : null;
}

/** Why one of the call's files is not the agent's to change. */
export function trespassOf(call: Call, fence: Fence): string | null {
  for (const path of pathsOf(call)) {
    try {
      fence.forWriting(path);
    } catch (error) {
      return (error as Error).message.replace("your folder", "its folder");
    }
    // The agent opens the path as it wrote it, and the ".." of "link/.." starts from where the link leads.
    if (path.split("/").includes("..")) return `${path} holds "..", so it may lead outside its folder.`;
  }
  return null;
}

export function pathsOf({ locations, content, rawInput }: Call): string[] {
  const named = Object.entries(Object(rawInput)).filter(([name]) => PATH_ARGUMENT.test(name));
  const paths = [
    ...(locations ?? []).map(({ path }) => path),
    ...(content ?? []).flatMap((part) => (part.type === "diff" ? [part.path] : [])),
    ...named.map(([, value]) => value),
  ].filter((path) => typeof path === "string" && path !== "") as string[];
  // For a patch of several files, Hermes joins their paths into one.
  return [...new Set(paths.flatMap((path) => [path, ...path.split(", ")]))];
}
