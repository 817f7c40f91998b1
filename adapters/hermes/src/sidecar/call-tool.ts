import { LedgerError } from "@hermes-teammates/ledger";
import { type Caller, createApproveTool, type Reply } from "@hermes-teammates/team";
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
    // Hermes keeps offering the tool after the setting is turned off, until it is restarted.
    const approves = name === "teammate_approve" && (await profile.config()).settings.parent_approves;
    const reply = approves ? await approve(profile, args, caller) : await team.call(name, args, caller);
    if (isRoster && importProblem && Array.isArray(reply.config_errors))
      reply.config_errors = [...reply.config_errors, importProblem];
    if (reply.error !== "ledger_missing") return reply;
    profile.ledgerWasMissed = true;
    return { ...reply, message: `${reply.message} If it is still missing, the next call starts a new one.` };
  } catch (error) {
    if (!(error instanceof LedgerError)) throw error;
    return { ok: false, error: error.code, message: profile.secrets.mask(error.message) };
  }
}

async function approve(profile: Profile, args: unknown, caller: Caller): Promise<Reply> {
  const { team, ledger } = await profile.open();
  const tool = createApproveTool({ ledger, board: profile.board, config: () => profile.config(), team });
  // The hash is of no use to a model, which would pay for it in every later request.
  const { result_hash, ...reply } = await tool.call(args, caller);
  return reply;
}
