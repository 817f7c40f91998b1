import { enterGate } from "@hermes-teammates/lane";
import { handOffInReview } from "../cards/approve.js";
import { type Config, findTeammate } from "../config.js";
import type { Core } from "../core.js";
import { Refusal } from "../errors.js";
import { spenderOf } from "../money/account.js";
import { requireBudget } from "../money/budgets.js";
import { gateOf } from "../runs/launch.js";
import { type Recorder, record } from "../runs/record.js";
import { requireMayLaunch } from "../runs/requirements.js";
import { isRetryable, type TeamRun } from "../runs/run-state.js";

type Ports = Recorder & Pick<Core, "host" | "board">;

/** Whether a retry of this run means its gate, and no new work. */
export function meansGate(run: TeamRun): boolean {
  return run.kind === "review" || run.state?.gateRetry !== undefined;
}

/**
 * Puts a result through its gate again, given its run or the review that failed. Only a fault can be retried:
 * asking again after a verdict would let a parent try until it liked the answer.
 */
export async function restartGate(core: Ports, config: Config, named: TeamRun): Promise<TeamRun> {
  const judged = named.kind === "review" ? await core.ledger.get(named.previousRunId ?? "") : named;
  if (!judged || !(await stoppedOnFault(core, judged, named))) throw notRetryable(named);
  const { attempt } = await handOffInReview(core, judged, judged.resultHash);
  const gate = gateOf(findTeammate(config, judged.teammate), judged.state?.round ?? 0);
  await requireMayLaunch(core, judged.conversation);
  if (gate?.reviewer) await requireBudget(core, config, spenderOf(judged, gate.reviewer));
  const restarts = judged.state?.gateRestarts ?? 0;
  const restarted = await record(core, judged.id, ({ state }) => {
    if (state?.lane?.phase !== "in_review" || (state.gateRestarts ?? 0) !== restarts) return null;
    const { state: lane, effects } = enterGate(attempt, gate);
    const { orphaned, gateRetry, cutShort, leftToPerson, verdict, ...kept } = state;
    return {
      details: { owner: core.owner, state: { ...kept, lane, gateRestarts: restarts + 1 } },
      effects,
    };
  });
  return restarted ?? judged;
}

/** Carries on with a gate that had judged the work, and was cut short before it could send it back. */
export async function resumeSendBack(core: Ports, run: TeamRun): Promise<void> {
  await requireMayLaunch(core, run.conversation);
  await record(core, run.id, ({ state }) => {
    const { orphaned, cutShort, leftReview, ...kept } = state ?? {};
    if (kept.lane?.phase !== "in_review" || cutShort?.type !== "send_back" || leftReview?.nextRunId)
      return null;
    const gateRestarts = (kept.gateRestarts ?? 0) + 1;
    return {
      details: { owner: core.owner, state: { ...kept, lane: { phase: "sending_back" }, gateRestarts } },
      effects: [cutShort],
    };
  });
}

async function stoppedOnFault({ ledger }: Ports, judged: TeamRun, named: TeamRun): Promise<boolean> {
  if (judged.state?.lane?.phase !== "in_review" || judged.state.verdict || judged.state.landing) return false;
  if (named === judged) return true;
  const [newest] = await ledger.list({ previousRunId: judged.id, kind: "review", limit: 1 });
  return newest?.id === named.id && isRetryable(named) && !named.state?.objected;
}

function notRetryable({ id }: TeamRun): Refusal {
  return new Refusal(
    "not_retryable",
    `The review of run ${id} did not stop on a fault, or its card has moved on. Approve the card or request changes.`,
  );
}
