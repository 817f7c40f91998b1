import type * as acp from "@agentclientprotocol/sdk/unstable";

/** What the protocol leaves open, as seen from running an agent. */
export interface Quirks {
  /** Its tokens are the sum of a turn's calls. Others may give only the last call's. */
  sumsCalls?: true;
  /** How it marks a turn that its provider failed, although it ends that turn as if all were well. */
  hasFailed?(reply: acp.PromptResponse): boolean;
  /** The same, if it tells by an update. Undefined for an update that says nothing of it. */
  tellsFailure?(update: acp.SessionUpdate): boolean | undefined;
}

/** By the name in the agent's handshake. */
const QUIRKS = new Map<string, Quirks>([
  ["@agentclientprotocol/claude-agent-acp", { sumsCalls: true }],
  ["gemini-cli", { sumsCalls: true }],
  // A turn that runs to its end has usage, if only zeros.
  ["hermes-agent", { sumsCalls: true, hasFailed: ({ usage }) => !usage }],
  [
    "@agentclientprotocol/codex-acp",
    {
      sumsCalls: true,
      tellsFailure({ _meta }) {
        const status = Object(_meta?.codex).threadStatus;
        return status ? status.type === "systemError" : undefined;
      },
    },
  ],
]);

export function quirksOf(hello: acp.InitializeResponse | null | undefined): Quirks {
  return QUIRKS.get(hello?.agentInfo?.name ?? "") ?? {};
}
