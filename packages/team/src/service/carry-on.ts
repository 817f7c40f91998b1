import { changeChain, openChains } from "../chains/store.js";
import type { Services } from "../commands/call.js";
import type { Commands } from "../commands/commands.js";
import type { TeamConfig } from "../config.js";
import type { Core } from "../core.js";
import type { ErrorCode } from "../error-codes.js";
import { Refusal } from "../errors.js";
import { resumeSendBack } from "../gates/restart.js";
import { itemOfRun } from "../inbox/of-run.js";
import { isGone } from "../owners/take-over.js";
import { codeOf, isFault } from "../reply.js";
import { stateChange } from "../runs/record.js";
import type { TeamRun } from "../runs/run-state.js";
import { entriesOf } from "./entries.js";
import { holdForBudget, isChainHeld, waitsForBudget } from "./held.js";
import { carryOnWith, retryRequestId } from "./left-runs.js";
import { withRoom } from "./room.js";

/** Refusals that pass by themselves. */
const NOT_NOW: ErrorCode[] = ["too_many_live_runs", "spawn_paused", "team_closed"];

/** What was stranded before any service had run may be months old, so a person decides about it. A budget's hold is no stranding. */
export async function parkOldChains(core: Core, config: TeamConfig): Promise<void> {
  const first = entriesOf(core, "first_service");
  if ((await first.read("")) !== null) return;
  for (const { id, owner, plan } of await openChains(core)) {
    if (
      plan.handedOver ||
      (await isChainHeld(core, config, { plan })) ||
      (owner && (owner === core.owner || !(await isGone(core.ledger, core.host, owner))))
    )
      continue;
    await changeChain(core, id, (now) =>
      now.owner === owner ? { plan: { ...now.plan, parked: true } } : null,
    );
  }
  const now = core.clock.now();
  await first.change("", (known) => (known === null ? now : null));
}

/** Takes the chains that nobody is advancing. */
export async function takeChains({ core, chains }: Services): Promise<void> {
  for (const chain of await openChains(core)) {
    const { id, owner, plan, conversation } = chain;
    if (plan.parked || (owner === core.owner && chains.isAdvancing(id))) continue;
    if (owner && owner !== core.owner && !(await isGone(core.ledger, core.host, owner))) continue;
    if ((await core.host.refusal(conversation)) !== "conversation_closed") await chains.takeOver(chain);
  }
}

/** What a service has yet to do about a run, unless a person has dealt with it already. */
export async function dueFor(core: Core, config: TeamConfig, run: TeamRun): ReturnType<typeof carryOnWith> {
  const step = await carryOnWith(core, config, run);
  return step && (step === "send_back" || (await itemOfRun(core, run))) ? step : null;
}

/** Retries an interrupted run, or carries on with a gate, if that is due. False means that it has to wait. */
export async function carryOn(
  core: Core,
  commands: Commands,
  config: TeamConfig,
  run: TeamRun,
): Promise<boolean> {
  const step = await dueFor(core, config, run);
  if (!step) {
    // No service comes back to it if `retry_interrupted` is raised, so its routine must not wait for one.
    if (run.status === "interrupted" && run.state?.chainId) await leaveRun(core, run);
    return true;
  }
  if (await waitsForBudget(core, config, run, step)) return holdForBudget(core, run);
  const retry = async (): Promise<void> => {
    if (step === "send_back") return resumeSendBack(core, run);
    const requestId = step === "retry" ? retryRequestId(run) : undefined;
    const reply = await commands.retry({ run_id: run.id }, { conversation: run.conversation, requestId });
    if (!reply.ok) throw new Refusal(reply.error, reply.message);
  };
  try {
    return await withRoom(core, run.conversation, retry);
  } catch (error) {
    if (isFault(error)) throw error;
    if (codeOf(error) === "over_budget") return holdForBudget(core, run);
    if (NOT_NOW.includes(codeOf(error))) return false;
    core.report(`carrying on with ${run.id}`, error);
    await leaveRun(core, run);
    return true;
  }
}

/** Carries on with the runs that were held, and whose budget has room again. */
export async function carryOnHeld(core: Core, commands: Commands, config: TeamConfig): Promise<void> {
  const held = entriesOf(core, "held");
  for (const id of (await held.open()).keys()) {
    const run = await core.ledger.get(id);
    const step = run && (await carryOnWith(core, config, run));
    if (run && step && (await waitsForBudget(core, config, run, step))) continue;
    if (run && !(await carryOn(core, commands, config, run))) return;
    if (!run || !(await dueFor(core, config, (await core.ledger.get(id)) ?? run))) await held.close(id);
  }
}

/** Unless its gate has been restarted meanwhile, which is why all services but one are refused. */
async function leaveRun({ ledger }: Core, { id, state }: TeamRun): Promise<void> {
  if (state?.leftToPerson) return;
  await ledger.update(id, (run) =>
    run.state?.gateRestarts === state?.gateRestarts ? stateChange(run, { leftToPerson: true }) : null,
  );
}
