import type { CardRef } from "@hermes-teammates/lane";
import type { LiveStatus, NewRun, RunFilter } from "@hermes-teammates/ledger";
import type { Teammate } from "@hermes-teammates/roster";
import { runsOn, turnOf } from "../cards/card-runs.js";
import type { Config } from "../config.js";
import type { Core } from "../core.js";
import { requireOpen } from "../errors.js";
import type { Brief } from "./documents.js";
import { announce, readBack } from "./record.js";
import type { RunKind, RunState, TeamRun } from "./run-state.js";

/** Work that has passed its checks and is about to become a run. */
export interface Order {
  conversation: string;
  teammate: Teammate;
  goal: string;
  brief: Brief;
  card?: CardRef | null;
  kind?: RunKind;
  previousRunId?: string | null;
  requestId?: string | null;
  state?: Pick<RunState, "chainId" | "round">;
}

export async function newRun(
  core: Core,
  config: Config,
  order: Order,
  status: LiveStatus,
): Promise<NewRun<RunState>> {
  const { teammate, card } = order;
  const turn = card ? Math.max(0, ...(await runsOn(core, card)).map(turnOf)) + 1 : 0;
  const lane: RunState = card ? { lane: { phase: "claiming" }, laneName: config.settings.lane, turn } : {};
  requireOpen(core);
  return {
    id: core.newRunId(),
    conversation: order.conversation,
    owner: core.host.owner,
    status,
    teammate: teammate.name,
    roleHash: teammate.roleHash,
    goal: order.goal,
    kind: order.kind ?? "task",
    previousRunId: order.previousRunId ?? null,
    requestId: order.requestId ?? null,
    board: card?.board ?? null,
    cardId: card?.id ?? null,
    state: { ...order.state, ...lane },
    documents: { brief: order.brief },
  };
}

/** Stores orders as `waiting`, all or none. The queue starts them as the cap allows. */
export async function enqueue(
  core: Core,
  config: Config,
  orders: readonly Order[],
  onlyIf?: { filter: RunFilter; count: number },
): Promise<TeamRun[]> {
  const planned = await Promise.all(orders.map((order) => newRun(core, config, order, "waiting")));
  const runs = await core.ledger.create(planned, { onlyIf }).catch((error) => {
    for (const { id } of planned) readBack(core, id, (run) => announce(core, run));
    throw error;
  });
  for (const run of runs) announce(core, run);
  return runs;
}
