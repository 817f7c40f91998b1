import type { Inspection } from "@hermes-teammates/team";
import { type ConnectionSetup, connect } from "./connection.js";
import { CANCELLED } from "./permissions.js";
import { type Choices, newSession } from "./session.js";

/** Opens a session, which is when most agents ask for a login. It sends no prompt, so it costs nothing. */
export async function tryHandshake(
  setup: ConnectionSetup,
  wanted: Choices,
  signal: AbortSignal | undefined,
): Promise<Pick<Inspection, "agent" | "model" | "warnings">> {
  const connection = await connect(setup, { onUpdate() {}, onLogLine() {}, onPermission: () => CANCELLED });
  const abort = (): void => connection.abort("was interrupted.");
  signal?.addEventListener("abort", abort);
  if (signal?.aborted) abort();
  try {
    const { choices, warnings } = await connection.start(() => newSession(connection, setup.folder, wanted));
    const { agentInfo: info, agentCapabilities: can } = connection.hello ?? {};
    const forgets = `${connection.name} loads no sessions, so its reworks and follow-ups get a digest.`;
    return {
      agent: info ? [info.title || info.name, info.version].filter(Boolean).join(" ") : connection.name,
      model: choices.model ?? null,
      warnings: can?.loadSession ? warnings : [...warnings, forgets],
    };
  } finally {
    signal?.removeEventListener("abort", abort);
    await connection.close();
  }
}
