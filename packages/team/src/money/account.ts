import type { CardRef } from "@hermes-teammates/lane";
import { readChain } from "../chains/store.js";
import type { Config } from "../config.js";
import type { Core } from "../core.js";
import { cardOf, type TeamRun } from "../runs/run-state.js";
import { budgetRefusal } from "./budgets.js";
import type { Account, Spender } from "./types.js";

export function jobOf(card: CardRef | null | undefined, firstRunId?: string): string | undefined {
  return card ? `card:${card.board}:${card.id}` : firstRunId && `run:${firstRunId}`;
}

function jobOfRun(run: TeamRun): string | undefined {
  return jobOf(cardOf(run), run.state?.firstRunId ?? run.id);
}

/** Whoever goes on with this run's work: its own teammate, or else a reviewer. */
export function spenderOf(run: TeamRun, teammate: string = run.teammate): Spender {
  return { teammate, worker: run.teammate, job: jobOfRun(run) };
}

export async function reviewLacksBudget(
  ports: Pick<Core, "ledger" | "clock">,
  config: Config,
  run: TeamRun,
): Promise<boolean> {
  const reviewer = config.roster.teammates.find(({ name }) => name === run.teammate)?.review?.by;
  if (!reviewer) return false;
  return (await budgetRefusal(ports, config, spenderOf(run, reviewer))) !== null;
}

export async function accountOf(ports: Pick<Core, "ledger">, run: TeamRun): Promise<Account> {
  const judged = run.kind === "review" ? await ports.ledger.get(run.previousRunId ?? "") : null;
  const chainId = (judged ?? run).state?.chainId;
  const routine = chainId && (await readChain(ports, chainId))?.plan.routine?.name;
  return { job: jobOfRun(judged ?? run), worker: judged?.teammate, routine };
}
