import { awaitHandOffs } from "../cards/await-hand-offs.js";
import { laneCard, openLane, requireBoard, withCard } from "../cards/lane-access.js";
import { findTeammate } from "../config.js";
import { TeamError } from "../errors.js";
import { withWarnings } from "../reply.js";
import { admit, requireLaunchable, requireMayLaunch, requireRoom } from "../runs/admit.js";
import type { Order } from "../runs/order.js";
import type { RunKind, TeamRun } from "../runs/run-state.js";
import { sequel } from "../runs/sequel.js";
import type { Call } from "./call.js";
import { warningsFor } from "./replies.js";

/** The runs that an earlier try of this same request created. */
export async function runsOfRequest({ core, conversation, requestId }: Call): Promise<TeamRun[]> {
  return requestId ? core.ledger.list({ conversation, requestId, order: "oldest" }) : [];
}

/** The checks that every run which starts at once must pass, before anything is changed. */
export async function requireStartable(call: Call, order: Pick<Order, "teammate" | "goal">): Promise<void> {
  await requireLaunchable(call.core, order);
  await requireMayLaunch(call.core, call.conversation);
  await requireRoom(call.core, call.config, call.conversation);
}

/** Records and launches an order that has passed its checks. */
export async function start(call: Call, order: Order): Promise<TeamRun> {
  const { core, config, supervisor, requestId } = call;
  const accepted = await admit(core, config, { ...order, requestId });
  try {
    return await supervisor.launch(config, accepted);
  } catch (error) {
    if (!(error instanceof TeamError)) throw error;
    await awaitHandOffs(core, [accepted]).catch((fault) => core.report(`blocking for ${accepted.id}`, fault));
    const warnings = await warningsFor(call, [order.teammate], false);
    throw new TeamError(error.code, error.message, {
      cause: error,
      details: withWarnings(error.details, warnings),
    });
  }
}

/** Starts an ended run again, with its work so far, and unblocks its card. */
export async function startSequel(
  call: Call,
  previous: TeamRun,
  kind: RunKind,
  feedback?: string,
): Promise<TeamRun> {
  const { core, config } = call;
  const order = await sequel(core, previous, {
    teammate: findTeammate(config, previous.teammate),
    kind,
    feedback,
  });
  await requireStartable(call, order);
  if (!previous.cardId) return start(call, order);
  // An imported run may name no board, and then means the current one.
  const card = { board: await openLane(core, config, previous.board), id: previous.cardId };
  await awaitHandOffs(core, [previous]);
  return withCard(core, card, async () => {
    const { status } = await laneCard(core, config, card, "blocked", "ready");
    if (status === "blocked") await requireBoard(core).unblock(card);
    await laneCard(core, config, card, "ready");
    return start(call, { ...order, card });
  });
}
