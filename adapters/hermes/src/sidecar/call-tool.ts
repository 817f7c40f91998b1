import { LedgerError } from "@hermes-teammates/ledger";
import type { Caller, Reply } from "@hermes-teammates/team";
import type { Profile } from "./profile.js";

export async function callTool(
  profile: Profile,
  name: string,
  args: unknown,
  caller: Caller,
): Promise<Reply> {
  const isRoster = name === "teammates_roster";
  try {
    const { team, importProblem } = await profile.open();
    const reply = await team.call(name, args, caller);
    if (isRoster && importProblem && Array.isArray(reply.config_errors))
      reply.config_errors.push(importProblem);
    if (reply.error !== "ledger_missing") return reply;
    profile.ledgerWasMissed = true;
    return { ...reply, message: `${reply.message} If it is still missing, the next call starts a new one.` };
  } catch (error) {
    if (!(error instanceof LedgerError)) throw error;
    return { ok: false, error: error.code, message: profile.secrets.mask(error.message) };
  }
}
