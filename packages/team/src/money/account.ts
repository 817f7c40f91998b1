import type { CardRef } from "@hermes-teammates/lane";
import { readChain } from "../chains/store.js";
import type { Core } from "../core.js";
import { cardOf, type TeamRun } from "../runs/run-state.js";

/** What a run's spending counts towards, beside its teammate and the team. Stored. */
export interface Account {
  /** A card with its reworks and reviews, or else a run with its retries and answers. */
  job?: string;
  /** For a review, the teammate whose card it judges. */
  worker?: string;
  routine?: string;
}

/** Work that is about to start. */
export interface Spender extends Pick<Account, "job" | "worker"> {
  teammate: string;
}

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

export async function accountOf(ports: Pick<Core, "ledger">, run: TeamRun): Promise<Account> {
  const judged = run.kind === "review" ? await ports.ledger.get(run.previousRunId ?? "") : null;
  const chainId = (judged ?? run).state?.chainId;
  const routine = chainId && (await readChain(ports, chainId))?.plan.routine?.name;
  return { job: jobOfRun(judged ?? run), worker: judged?.teammate, routine };
}
