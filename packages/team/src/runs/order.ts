import type { CardRef } from "@hermes-teammates/lane";
import type { NewRun, RunFilter } from "@hermes-teammates/ledger";
import type { Teammate } from "@hermes-teammates/roster";
import { runsOn, turnOf } from "../cards/card-runs.js";
import type { Config } from "../config.js";
import type { Core } from "../core.js";
import { requireOpen } from "../errors.js";
import { ownerFor } from "../machines/placing.js";
import { decideOf, UNDECIDED } from "./decide.js";
import type { Brief } from "./documents.js";
import { announce, type Recorder, readBack } from "./record.js";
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
  /** The ledger keeps one run for each key, so a repeat gives the first. Default: one from the request's id. */
  key?: string;
  state?: Pick<RunState, "chainId" | "round" | "workedElsewhere" | "firstRunId" | "wantsVerdict">;
}

type Ports = Recorder & Pick<Core, "closing" | "newId" | "board" | "duty">;

/** The run that an order becomes. Every run begins as `waiting`. */
export async function draftOf(
  core: Ports,
  config: Config,
  order: Order,
  index = 0,
): Promise<NewRun<RunState>> {
  const { conversation, teammate, card, requestId = null } = order;
  const turn = card ? Math.max(0, ...(await runsOn(core, card)).map(turnOf)) + 1 : 0;
  const lane: RunState = card ? { lane: { phase: "claiming" }, laneName: config.settings.lane, turn } : {};
  const owner = core.ledger.dispatch ? await ownerFor(core, order) : core.owner;
  requireOpen(core);
  const id = `tm_${core.newId()}`;
  return {
    id,
    key: order.key ?? (requestId ? JSON.stringify([conversation, requestId, index]) : id),
    conversation,
    owner,
    status: "waiting",
    teammate: teammate.name,
    roleHash: teammate.roleHash,
    goal: order.goal,
    kind: order.kind ?? "task",
    previousRunId: order.previousRunId ?? null,
    requestId,
    board: card?.board ?? null,
    cardId: card?.id ?? null,
    state: {
      ...order.state,
      ...lane,
      ...(decideOf(teammate, order.kind) && { decided: UNDECIDED }),
      ...(owner !== core.owner && { queuedBy: core.owner }),
    },
    documents: { brief: order.brief },
  };
}

/** Records orders, all or none, and leaves them to the queue. */
export async function enqueue(
  core: Ports,
  config: Config,
  orders: readonly Order[],
  onlyIf?: { filter: RunFilter; count: number },
): Promise<TeamRun[]> {
  const drafts = await Promise.all(orders.map((order, index) => draftOf(core, config, order, index)));
  const runs = await core.ledger.create(drafts, { onlyIf }).catch((error) => {
    for (const { id } of drafts) readBack(core, id, (run) => announce(core, run));
    throw error;
  });
  for (const run of runs) announce(core, run);
  return runs;
}
