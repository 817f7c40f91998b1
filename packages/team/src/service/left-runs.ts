import { readChain } from "../chains/store.js";
import type { TeamConfig } from "../config.js";
import type { Core } from "../core.js";
import { isRetryable, type TeamRun } from "../runs/run-state.js";
import { entriesOf } from "./entries.js";

type Ports = Pick<Core, "ledger">;

const RETRY_REQUEST = "service-retry:";
/** A check that brings the service down must not do so for ever. */
const MAX_GATE_RESTARTS = 3;

/** The same in every service, so that of all their retries of one run the ledger keeps one. */
export function retryRequestId({ id }: TeamRun): string {
  return `${RETRY_REQUEST}${id}`;
}

/** What a service would do about a run whose process or conversation has ended, or whose budget was spent. Null leaves it to a person. */
export async function carryOnWith(
  ports: Ports,
  { settings }: TeamConfig,
  run: TeamRun,
): Promise<"retry" | "gate" | "send_back" | null> {
  const { lane, cutShort, gateRestarts = 0, leftReview, leftToPerson, stop, chainId } = run.state ?? {};
  const isGate = cutShort && lane?.phase === "in_review" && (!leftReview || cutShort.type === "send_back");
  const isInterrupted = run.status === "interrupted" && isRetryable(run) && run.kind !== "review" && !stop;
  const isOverBudget = run.status === "failed" && run.cardId !== null && run.state?.denied?.isBudget;
  if (leftToPerson || (!isGate && !isInterrupted && !isOverBudget)) return null;
  const since = await entriesOf(ports, "first_service").read("");
  if (since === null) return null;
  if ((run.completedAt ?? run.createdAt) < since && !(await entriesOf(ports, "held").read(run.id)))
    return null;
  const plan = chainId ? (await readChain(ports, chainId))?.plan : null;
  if (plan?.parked || plan?.cancelled) return null;
  if (isOverBudget) return "retry";
  if (!isGate) return (await retriesBehind(ports, run)) < settings.retry_interrupted ? "retry" : null;
  if (gateRestarts >= MAX_GATE_RESTARTS) return null;
  return cutShort.type === "send_back" ? "send_back" : "gate";
}

/** Counted in the ledger, so that a restart does not begin it again. A person's retry does. */
async function retriesBehind(ports: Ports, run: TeamRun | null): Promise<number> {
  if (!run?.requestId?.startsWith(RETRY_REQUEST)) return 0;
  const previous = await ports.ledger.get(run.previousRunId ?? "");
  return (previous?.state?.denied ? 0 : 1) + (await retriesBehind(ports, previous));
}
