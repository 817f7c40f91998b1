import { awaitHandOffs } from "../cards/await-hand-offs.js";
import { laneCard, openLane, requireBoard, withCard } from "../cards/lane-access.js";
import { findTeammate } from "../config.js";
import { Refusal, TeamError } from "../errors.js";
import { ownerFor, requireMachine } from "../machines/placing.js";
import { warningsFor } from "../replies/runs.js";
import { codeOf, withWarnings } from "../reply.js";
import { nextOrder } from "../runs/next-order.js";
import { enqueue, type Order } from "../runs/order.js";
import {
  isFull,
  requireAffordable,
  requireLaunchable,
  requireMayLaunch,
  requireRoom,
} from "../runs/requirements.js";
import type { RunKind, TeamRun } from "../runs/run-state.js";
import { creatorOf } from "../runs/run-state.js";
import type { Call } from "./call.js";

/** Does `work` unless this request has created runs already, in an earlier try or in one that is under way. */
export function oncePerRequest<Runs extends TeamRun[]>(call: Call, work: () => Promise<Runs>): Promise<Runs> {
  const { core, conversation, requestId } = call;
  if (!requestId) return work();
  const ofRequest = async (): Promise<Runs> =>
    (await core.ledger.list({ conversation, requestId, order: "oldest" })) as Runs;
  return core.locks.hold(`request:${conversation}:${requestId}`, async () => {
    const earlier = await ofRequest();
    if (earlier.length > 0) return earlier;
    return work().catch(async (error) => {
      // The same request in another process may have just taken the card, or the last place under the cap.
      const others = await ofRequest().catch(() => earlier);
      if (others.some((run) => creatorOf(run) !== core.owner)) return others;
      throw error;
    });
  });
}

/** The same, for work that creates one run. */
export async function oneRunPerRequest(call: Call, work: () => Promise<TeamRun>): Promise<TeamRun> {
  const [run] = await oncePerRequest(call, async (): Promise<[TeamRun]> => [await work()]);
  return run;
}

/** The checks that every run which starts at once must pass, before anything is changed. */
export async function requireStartable(call: Call, order: Order): Promise<void> {
  await requireLaunchable(call.core, call.config, order);
  await requireAffordable(call.core, call.config, order);
  await requireMachine(call.core, order);
  await requireMayLaunch(call.core, call.conversation);
  await requireTurn(call);
}

/** A service refuses no person for lack of room, since their run can wait for its turn. */
export async function requireTurn({ core, config, conversation, person, mayWait }: Call): Promise<void> {
  if (mayWait) return;
  if (!person || !(await core.duty.isServiceWork(conversation)))
    await requireRoom(core, config, conversation);
}

/** Records and launches an order that has passed its checks. */
export async function start(call: Call, order: Order): Promise<TeamRun> {
  const { core, config, queue, requestId, conversation } = call;
  const mustWait = call.mayWait && (await isFull(core, config, conversation));
  const isQueued = core.ledger.dispatch && (await ownerFor(core, order)) !== core.owner;
  if (mustWait || isQueued || (await core.duty.isServiceWork(conversation)))
    return startInTurn(call, { ...order, requestId });
  try {
    return await queue.startNow(config, { ...order, requestId });
  } catch (error) {
    if (!(error instanceof TeamError) || typeof error.details.run_id !== "string") throw error;
    const id = error.details.run_id;
    await awaitHandOffs(core, [{ id, conversation }]).catch((fault) =>
      core.report(`blocking for ${id}`, fault),
    );
    const warnings = await warningsFor(call, [order.teammate], false);
    throw new Refusal(codeOf(error), error.message, {
      cause: error,
      details: withWarnings(error.details, warnings),
    });
  }
}

async function startInTurn({ core, config, queue }: Call, order: Order): Promise<TeamRun> {
  const [run] = await enqueue(core, config, [order]);
  if (!run) throw new Error("The ledger did not return the run that it created.");
  await queue.settle(order.conversation);
  return (await core.ledger.get(run.id)) ?? run;
}

/** Carries on from a run that has ended, with its work so far, and unblocks its card. */
export async function startAfter(
  call: Call,
  previous: TeamRun,
  { kind, feedback, key }: { kind: RunKind; feedback?: string; key?: string },
): Promise<TeamRun> {
  const { core, config } = call;
  const teammate = findTeammate(config, previous.teammate);
  const order = { ...(await nextOrder(core, previous, { teammate, kind, feedback })), key };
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
