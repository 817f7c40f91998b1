import { type Card, type CardRun, carryOut, type GateEffect, type LaneEvent } from "@hermes-teammates/lane";
import { isLive } from "@hermes-teammates/ledger";
import { requireBoard, withCard } from "../cards/lane-access.js";
import { type Config, findTeammate } from "../config.js";
import type { Core } from "../core.js";
import { messageOf, TeamError } from "../errors.js";
import type { WorkPlace } from "../host.js";
import { LIMITS } from "../limits.js";
import { refusalMessage } from "../runs/admit.js";
import { briefOf, launchOf } from "../runs/documents.js";
import { enqueue, type Order } from "../runs/order.js";
import type { RunKind, TeamRun } from "../runs/run-state.js";
import { inputsOf, sequel } from "../runs/sequel.js";
import { watch } from "../watch.js";
import { reviewGoal, verdictOf } from "./verdict.js";

type Effect<Type> = Extract<GateEffect, { type: Type }>;

const MOVED: LaneEvent = { type: "card_moved" };

/** Performs one step of a review gate. Safe to repeat: a run that an earlier try created is found again. */
export async function carryOutGate(
  core: Core,
  run: TeamRun,
  place: CardRun,
  effect: GateEffect,
): Promise<LaneEvent> {
  try {
    switch (effect.type) {
      case "run_check":
        return await check(core, run, place, effect);
      case "ask_reviewer":
        return await review(core, run, place, effect);
      case "send_back":
        return await withCard(core, place.card, () => sendBack(core, run, place, effect));
    }
  } catch (error) {
    // A refusal will not change with another try, but a board that did not answer may.
    if (!(error instanceof TeamError) || error.code === "kanban_unavailable") throw error;
    return halted(run, error.message);
  }
}

async function check(
  core: Core,
  run: TeamRun,
  place: CardRun,
  effect: Effect<"run_check">,
): Promise<LaneEvent> {
  if ((await cardWithHandOff(core, place, effect))?.status !== "review") return MOVED;
  if (run.state?.workedElsewhere) return outOfReach(run.state.workedElsewhere);
  await requireStillWanted(core, run);
  const input = (await core.ledger.result(run.id))?.text ?? "";
  const folder = (await launchOf(core, run.id))?.folder;
  if (folder === undefined) return { type: "gate_halted", why: "The folder of its work was not recorded." };
  const env = await core.secrets.checkEnvironment(effect.passEnv ?? []);
  const limit = new AbortController();
  const cancelTimer = core.clock.after(LIMITS.reviewCheckSeconds, () => limit.abort());
  const signal = AbortSignal.any([limit.signal, core.closing]);
  try {
    const result = await core.runCheck({ command: effect.command, input, folder, env, signal });
    if (core.closing.aborted) return halted(run, "The check was cut short by a shutdown.");
    return { type: "checked", ...result };
  } catch (error) {
    return halted(run, `The check could not be started: ${messageOf(error)}`);
  } finally {
    cancelTimer();
  }
}

async function review(
  core: Core,
  run: TeamRun,
  place: CardRun,
  effect: Effect<"ask_reviewer">,
): Promise<LaneEvent> {
  let reviewId = (await earlierTry(core, run, "review"))?.id;
  if (!reviewId) {
    if ((await cardWithHandOff(core, place, effect))?.status !== "review") return MOVED;
    if (run.state?.workedElsewhere) return outOfReach(run.state.workedElsewhere);
    await requireStillWanted(core, run);
    const config = await core.config();
    const { context, sourceRunIds = [] } = inputsOf(await briefOf(core, run.id));
    reviewId = await startFor(core, config, run, {
      conversation: run.conversation,
      teammate: findTeammate(config, effect.reviewer),
      goal: reviewGoal(run),
      kind: "review",
      previousRunId: run.id,
      brief: { about: place.card, context, sourceRunIds: [...sourceRunIds, run.id] },
    });
  }
  const id = reviewId;
  const { value: ended } = await watch(core, { conversation: run.conversation, seconds: null }, async () => {
    const current = await core.ledger.get(id);
    return {
      value: current,
      ready: !current || !isLive(current.status),
      poll: current?.owner !== core.host.owner,
    };
  });
  if (!ended) return { type: "gate_halted", why: `The review run ${id} is no longer in the ledger.` };
  return verdictOf(ended, (await core.ledger.result(id))?.text ?? "");
}

async function sendBack(
  core: Core,
  run: TeamRun,
  place: CardRun,
  effect: Effect<"send_back">,
): Promise<LaneEvent> {
  const started = await earlierTry(core, run, "rework");
  if (started) return { type: "sent_back", nextRunId: started.id };
  const status = (await cardWithHandOff(core, place, effect))?.status;
  // `ready` is what an earlier try leaves if it reopened the card and got no further.
  if (status !== "review" && status !== "ready") return MOVED;
  const board = requireBoard(core);
  await carryOut(board, place, { type: "comment", body: `CHANGES REQUESTED: ${effect.feedback}` });
  await requireStillWanted(core, run);
  const config = await core.config();
  const teammate = findTeammate(config, run.teammate);
  // A reopen is not fenced, and a refusal may be an earlier try landing. So the card decides, before and after.
  if ((await cardWithHandOff(core, place, effect))?.status === "review") await board.reopen(place.card);
  if ((await cardWithHandOff(core, place, effect))?.status !== "ready") return MOVED;
  if (teammate.lessons && effect.from === "reviewer")
    await core.ledger.addLesson({ teammate: teammate.name, text: effect.feedback });
  const order = await sequel(core, run, { teammate, kind: "rework", feedback: effect.feedback });
  const state = { ...order.state, round: (run.state?.round ?? 0) + 1 };
  return { type: "sent_back", nextRunId: await startFor(core, config, run, { ...order, state }) };
}

/** For a fault that says nothing of the work, so that the gate may be tried again. */
function halted(run: TeamRun, why: string): LaneEvent {
  return { type: "gate_halted", why, retry: run.id };
}

/** The check and the reviewer would see a tree without the work, and might pass it. */
function outOfReach({ folder, branch }: WorkPlace): LaneEvent {
  const known = [branch && `on branch ${branch}`, folder && `in ${folder}`].filter(Boolean).join(", ");
  const where = known || "somewhere that the host cannot name";
  return { type: "gate_halted", why: `The work is ${where}, not in the folder that the gate would judge.` };
}

/** The card, if nothing has been claimed or approved on it since the hand-off that the gate is judging. */
async function cardWithHandOff(
  core: Core,
  { card: ref }: CardRun,
  { attempt }: GateEffect,
): Promise<Card | null> {
  const card = await requireBoard(core).getCard(ref);
  return card?.attempts.at(-1)?.id === attempt ? card : null;
}

/** After a restart, or once the conversation is closed, a gate starts nothing by itself. */
async function requireStillWanted(core: Core, run: TeamRun): Promise<void> {
  if (run.state?.orphaned || core.closing.aborted)
    throw new TeamError("gate_halted", "The process that ran its review gate is gone.");
  const refusal = await core.host.refusal(run.conversation);
  if (refusal === "conversation_closed") throw new TeamError("gate_halted", refusalMessage(refusal));
}

async function earlierTry({ ledger }: Core, run: TeamRun, kind: RunKind): Promise<TeamRun | undefined> {
  return (await ledger.list({ requestId: requestIdFor(run, kind), limit: 1 }))[0];
}

async function startFor(core: Core, config: Config, run: TeamRun, order: Order): Promise<string> {
  const [started] = await enqueue(core, config, [{ ...order, requestId: requestIdFor(run, order.kind) }]);
  if (!started) throw new Error("The ledger did not return the run that it created.");
  return started.id;
}

function requestIdFor(run: TeamRun, kind: RunKind | undefined): string {
  return [`gate:${kind}:${run.id}`, run.state?.gateRestarts].filter(Boolean).join(":");
}
