import { carryOut, type GateEffect, type LaneEvent } from "@hermes-teammates/lane";
import { isLive, LedgerError } from "@hermes-teammates/ledger";
import { requireBoard, withCard } from "../cards/lane-access.js";
import { sendBack } from "../cards/send-back.js";
import { type Config, findTeammate } from "../config.js";
import type { Core } from "../core.js";
import { messageOf, Refusal, requireOpen } from "../errors.js";
import type { WorkPlace } from "../host.js";
import { spenderOf } from "../money/account.js";
import { BudgetRefusal, requireBudget } from "../money/budgets.js";
import { sweep } from "../owners/take-over.js";
import { codeOf, isFault } from "../reply.js";
import { briefOf, launchOf } from "../runs/documents.js";
import { inputsOf, nextOrder } from "../runs/next-order.js";
import { enqueue, type Order } from "../runs/order.js";
import { refusalMessage } from "../runs/requirements.js";
import { cardRunOf, type TeamRun } from "../runs/run-state.js";
import { watch } from "../watch.js";
import { checkCommit, workOf } from "../worktrees/judge.js";
import { cardWithHandOff, closeGate, earlierTry, gateRequestId, halted, MOVED } from "./close.js";
import { runCommand } from "./command.js";
import type { CheckRunner } from "./run-check.js";
import { reviewGoal, verdictOf } from "./verdict.js";

type Effect<Type> = Extract<GateEffect, { type: Type }>;

/** Performs one step of a review gate. Safe to repeat: a run that an earlier try created is found again. */
export async function carryOutGate(core: Core, run: TeamRun, effect: GateEffect): Promise<LaneEvent> {
  if (run.state?.orphaned) return closeGate(core, run, effect);
  try {
    switch (effect.type) {
      case "run_check":
        return await check(core, run, effect);
      case "ask_reviewer":
        return await review(core, run, effect);
      case "send_back":
        return await withCard(core, cardRunOf(run).card, () => rework(core, run, effect));
    }
  } catch (error) {
    if (isFault(error)) throw error;
    const code = codeOf(error);
    const isCutShort =
      code === "team_closed" || code === "conversation_closed" || error instanceof BudgetRefusal;
    if (code !== "kanban_reopen_failed") return halted(run, effect, messageOf(error), { isCutShort });
    // The reopen may have been refused because an earlier try has just landed.
    return (await cardWithHandOff(core, run, effect))?.status === "ready"
      ? carryOutGate(core, run, effect)
      : MOVED;
  }
}

async function check(core: Core, run: TeamRun, effect: Effect<"run_check">): Promise<LaneEvent> {
  if ((await cardWithHandOff(core, run, effect))?.status !== "review") return MOVED;
  if (run.state?.workedElsewhere) return outOfReach(run.state.workedElsewhere);
  await requireStillWanted(core, run);
  try {
    const result = await (run.state?.worktree ? checkInScratch : checkInFolder)(core, run, effect);
    if (core.closing.aborted)
      return halted(run, effect, "The check was cut short by a shutdown.", { isCutShort: true });
    return { type: "checked", ...result };
  } catch (error) {
    if (error instanceof LedgerError) throw error;
    return halted(run, effect, `The check could not be started: ${messageOf(error)}`);
  }
}

async function checkInFolder(
  core: Core,
  run: TeamRun,
  { command, passEnv }: Effect<"run_check">,
): ReturnType<CheckRunner> {
  const folder = (await launchOf(core, run.id))?.folder;
  if (folder === undefined) throw new Error("The folder of its work was not recorded.");
  return runCommand(core, { command, passEnv, folder, input: (await core.ledger.result(run.id))?.text });
}

async function checkInScratch(
  core: Core,
  run: TeamRun,
  { command, passEnv }: Effect<"run_check">,
): ReturnType<CheckRunner> {
  const { workspace } = findTeammate(await core.config(), run.teammate);
  return checkCommit(core, run, workOf(run).commit.head, { check: command, passEnv, workspace });
}

async function review(core: Core, run: TeamRun, effect: Effect<"ask_reviewer">): Promise<LaneEvent> {
  let reviewRun = await earlierTry(core, run, "review");
  if (!reviewRun) {
    if ((await cardWithHandOff(core, run, effect))?.status !== "review") return MOVED;
    if (run.state?.workedElsewhere) return outOfReach(run.state.workedElsewhere);
    await requireStillWanted(core, run);
    const config = await core.config();
    await requireBudget(core, config, spenderOf(run, effect.reviewer));
    const { context, sourceRunIds = [] } = inputsOf(await briefOf(core, run.id));
    reviewRun = await enqueueFor(core, config, run, {
      conversation: run.conversation,
      teammate: findTeammate(config, effect.reviewer),
      goal: reviewGoal(run),
      kind: "review",
      previousRunId: run.id,
      brief: { about: cardRunOf(run).card, context, sourceRunIds: [...sourceRunIds, run.id] },
    });
  }
  const { id } = reviewRun;
  const { value: ended } = await watch(core, { conversation: run.conversation, seconds: null }, async () => {
    const current = await core.ledger.get(id);
    // A gate that we took over may wait for a review whose process has gone.
    if (current && current.owner !== core.owner) await sweep(core);
    return {
      value: current,
      ready: !current || !isLive(current.status),
      poll: current?.owner !== core.owner,
    };
  });
  return ended
    ? verdictOf(core, ended, effect)
    : halted(run, effect, `The review run ${id} is no longer in the ledger.`);
}

async function rework(core: Core, run: TeamRun, effect: Effect<"send_back">): Promise<LaneEvent> {
  const started = await earlierTry(core, run, "rework");
  if (started) return { type: "sent_back", nextRunId: started.id };
  await requireStillWanted(core, run);
  const config = await core.config();
  const teammate = findTeammate(config, run.teammate);
  await requireBudget(core, config, spenderOf(run));
  const order = await nextOrder(core, run, { teammate, kind: "rework", feedback: effect.feedback });
  // Last, since a reopen is not fenced. `ready` is what an earlier try leaves if it got no further than that.
  const status = (await cardWithHandOff(core, run, effect))?.status;
  if (status !== "review" && status !== "ready") return MOVED;
  const place = cardRunOf(run);
  const sent = await sendBack(core, config, {
    order: { ...order, card: place.card, state: { ...order.state, round: (run.state?.round ?? 0) + 1 } },
    isLesson: effect.from === "reviewer",
    isReopened: status === "ready",
    comment: (body) =>
      carryOut(requireBoard(core), place, { type: "comment", body, key: "changes" }).then(() => true),
    start: (next) => enqueueFor(core, config, run, next),
  });
  return { type: "sent_back", nextRunId: sent.run.id };
}

/** The check and the reviewer would see a tree without the work, and might pass it. */
function outOfReach({ folder, branch }: WorkPlace): LaneEvent {
  const known = [branch && `on branch ${branch}`, folder && `in ${folder}`].filter(Boolean).join(", ");
  const where = known || "somewhere that the host cannot name";
  return { type: "gate_halted", why: `The work is ${where}, not in the folder that the gate would judge.` };
}

/** Once the team or the conversation is closed, a gate starts nothing by itself. */
async function requireStillWanted(core: Core, run: TeamRun): Promise<void> {
  requireOpen(core);
  const refusal = await core.host.refusal(run.conversation);
  if (refusal === "conversation_closed") throw new Refusal(refusal, refusalMessage(refusal));
}

async function enqueueFor(core: Core, config: Config, run: TeamRun, order: Order): Promise<TeamRun> {
  const [started] = await enqueue(core, config, [{ ...order, requestId: gateRequestId(run, order.kind) }]);
  if (!started) throw new Error("The ledger did not return the run that it created.");
  return started;
}
