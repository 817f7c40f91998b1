import type { CardRef } from "@hermes-teammates/lane";
import type { LiveStatus, NewRun } from "@hermes-teammates/ledger";
import type { Teammate } from "@hermes-teammates/roster";
import { runsOn, turnOf } from "../cards/card-runs.js";
import type { Config } from "../config.js";
import type { Core } from "../core.js";
import { requireOpen } from "../errors.js";
import { announce, readBack } from "./record.js";
import type { Brief, RunKind, RunState, TeamRun } from "./run-state.js";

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
export async function enqueue(core: Core, config: Config, orders: readonly Order[]): Promise<TeamRun[]> {
  const planned = await Promise.all(orders.map((order) => newRun(core, config, order, "waiting")));
  const runs = await core.ledger.create(planned).catch((error) => {
    for (const { id } of planned) readBack(core, id, (run) => announce(core, run));
    throw error;
  });
  for (const run of runs) announce(core, run);
  return runs;
}

/** The order that carries on from `previous`: the same goal, card and brief, with its work so far. */
export async function sequel(
  core: Core,
  previous: TeamRun,
  { teammate, kind, feedback }: { teammate: Teammate; kind: RunKind; feedback?: string | undefined },
): Promise<Order> {
  const brief = ((await core.ledger.document(previous.id, "brief")) ?? {}) as Brief;
  const work = (await core.ledger.result(previous.id))?.text ?? describeProgress(previous);
  // A rework answers new feedback about a finished result. The others continue unfinished work.
  const isRework = kind === "rework";
  const join = (earlier: string | undefined, later: string | undefined): string =>
    [isRework ? undefined : earlier, later].filter(Boolean).join("\n\n");
  return {
    conversation: previous.conversation,
    teammate,
    goal: previous.goal,
    kind,
    previousRunId: previous.id,
    card: previous.cardId && previous.board ? { board: previous.board, id: previous.cardId } : null,
    state: { chainId: previous.state?.chainId, round: isRework ? 0 : previous.state?.round },
    brief: {
      ...brief,
      followUp: !isRework && brief.followUp,
      feedback: join(brief.feedback, feedback),
      previousWork: join(brief.previousWork, work),
    },
  };
}

function describeProgress({ progress, receipt, status }: TeamRun): string | undefined {
  if (!progress || (progress.tools.length === 0 && !progress.latestText)) return undefined;
  return [
    `An earlier try ended ${status} after ${receipt.apiCalls ?? "some"} steps. Its changes may already be in place.`,
    progress.tools.length > 0 && `Its last tool calls: ${progress.tools.join(", ")}.`,
    progress.latestText && `Its latest text:\n${progress.latestText}`,
  ]
    .filter(Boolean)
    .join("\n");
}
