import { isLive } from "@hermes-teammates/ledger";
import { inert } from "../inert.js";
import type { Profile } from "../sidecar/profile.js";
import { showTeam } from "./slash-team.js";

const USAGE = "/teammates shows the team and its lane. /teammates show RUN prints a result as written.";

export interface SlashCommand {
  /** What follows `/teammates`. */
  text: string;
  /** Null where Hermes does not say who asks. */
  conversation: string | null;
  terminal: boolean;
}

/** Answers `/teammates` in a chat. */
export async function slash(
  profile: Profile,
  { text, conversation, terminal }: SlashCommand,
): Promise<string> {
  const runId = /^\s*show\s+([\w-]{1,64})\s*$/i.exec(text)?.[1];
  if (!runId && text.trim()) return USAGE;
  const shown = await (runId ? showRun(profile, runId, conversation) : showTeam(profile, conversation));
  // An earlier release may have stored a key.
  await profile.secrets.read();
  return inert(profile.secrets.mask(shown), { terminal });
}

async function showRun(profile: Profile, id: string, conversation: string | null): Promise<string> {
  const elsewhere = `In a terminal, run: hermes teammates show ${id}`;
  if (conversation === null) return `Hermes does not say here which conversation is asking. ${elsewhere}`;
  const { ledger, team } = await profile.open();
  await team.recover();
  const run = await ledger.get(id);
  if (run?.conversation !== conversation) return `This conversation has no run ${id}. ${elsewhere}`;
  const result = await ledger.result(id);
  return [
    `${run.teammate}, ${id}: ${run.status}`,
    run.error,
    result?.text ?? (isLive(run.status) ? "It has no result yet." : "It left no result."),
    result?.truncated && "(The rest was too long to keep.)",
  ]
    .filter(Boolean)
    .join("\n\n");
}
