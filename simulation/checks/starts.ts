import type { NewRun, Run } from "@hermes-teammates/ledger";
import type { MockHost } from "@hermes-teammates/mock-host";
import type { LaunchRequest } from "@hermes-teammates/team";
import { TEAMMATES } from "../teammates.js";
import type { RunTruth } from "../truth.js";
import type { World } from "../world.js";
import { checkParentsLanded } from "./merges.js";
import { checkPrivacy } from "./replies.js";
import { checkPickup, checkServiceRetry, checkUnattended, isServiceRetry } from "./service.js";

const UNASKED = "6 no unasked work";

/** Each new run needs a cause outside the team: a request, a judgement, or a chain with a reason to move. */
export function checkCreation(world: World, orders: readonly NewRun[], created: readonly Run[]): void {
  const { truth } = world;
  const request = truth.requests.get(orders[0]?.requestId ?? "");
  if (request) {
    world.require(!request.createdRuns, UNASKED, `${request.id} created runs twice`);
    request.createdRuns = true;
  }
  for (const [index, order] of orders.entries()) {
    const gateRound = request || isPersonsOrder(world, order) ? 0 : checkOwnIdea(world, order);
    world.reach(`run: ${order.kind}, ${created[index]?.status}`);
    truth.written.add(order.id);
    truth.runs.set(order.id, {
      order,
      orderedAt: world.elapsed,
      accepted: true,
      wasTaken: false,
      gateRetryAsked: false,
      approvalAsked: false,
      approvedBy: new Set(),
      gateRound,
      children: [],
      stopAsked: false,
      stopAccepted: false,
      judgements: new Set(),
      handOffs: [],
      ending: null,
      seen: null,
    });
  }
}

/** A person's answer or request for changes names itself in the feedback, and starts one run however often it is sent. */
function isPersonsOrder(world: World, { id, requestId, documents }: NewRun): boolean {
  const [action] = /action-\d+$/.exec(Object(documents?.brief).feedback ?? "") ?? [];
  const isFirst = action !== undefined && !world.truth.actionsCarriedOut.has(action);
  if (!isFirst || requestId) return false;
  world.truth.actionsCarriedOut.add(action);
  world.require(
    !world.truth.actionsRefused.has(action),
    UNASKED,
    `${id} follows ${action}, which was given up`,
  );
  return true;
}

/** Gives the run's place in a row of reworks. */
function checkOwnIdea(world: World, order: NewRun): number {
  if (!order.requestId) {
    checkChainStart(world, order);
    return 0;
  }
  const runs = [...world.truth.runs.values()];
  const previous = world.truth.runs.get(order.previousRunId ?? "");
  const twin = runs.find((run) => run.order.requestId === order.requestId);
  world.require(!twin, UNASKED, `${order.id} repeats the ${order.kind} ${twin?.order.id}`);
  if (isServiceRetry(order)) {
    checkServiceRetry(world, order);
    return previous?.gateRound ?? 0;
  }
  const isService = world.truth.services.has(order.owner);
  if (isService && /:\d+$/.test(order.requestId)) world.reach("service: gate carried on");
  const isAskedAgain = /:\d+$/.test(order.requestId) && (previous?.gateRetryAsked || isService);
  world.require(
    previous?.order.owner === order.owner || isAskedAgain || previous?.head,
    UNASKED,
    `${order.id} carries on for a dead process`,
  );
  if (!previous || order.kind === "review") return 0;
  const { judgements, gateRound } = previous;
  const isConflict = /conflicts with/.test(Object(order.documents?.brief).feedback);
  if (isConflict) world.reach("rework after a conflict");
  const wasFaulted = judgements.has("check failed") || judgements.has("review blocked") || isConflict;
  world.require(wasFaulted, UNASKED, `${order.id} reworks a result that nobody faulted`);
  const allowed = TEAMMATES[order.teammate]?.review?.max_rounds ?? 0;
  world.require(gateRound < allowed, "max_rounds", `${order.id} is rework ${gateRound + 1} of ${allowed}`);
  world.reach(`gate: rework ${gateRound + 1}`);
  return gateRound + 1;
}

function checkChainStart(world: World, order: NewRun): void {
  const { id, cardId, owner, conversation } = order;
  const isService = world.truth.services.has(owner);
  if (!Object(order.state).chainId) checkPickup(world, order);
  const card = world.truth.cards.get(cardId ?? "");
  const asks = [...world.truth.chainAsks].filter(
    ([request, ask]) => request.conversation === conversation && ask.owner === owner,
  );
  world.require(
    card && (asks.length > 0 || isService),
    UNASKED,
    `nobody asked ${owner} for the chain of ${id}`,
  );
  if (!card) return;
  const isAskedFor = asks.some(([, { until }]) => until > Math.max(card.startedAt, card.workedAt));
  // A child that was already at work when the card was put back is no answer to that.
  const isPutBack = card.putBackAt > Math.max(card.startedAt, card.launchedAt);
  const isFirst = isService && Math.max(card.startedAt, card.workedAt) === 0;
  if (isFirst && asks.length === 0 && conversation.startsWith("chat"))
    world.reach("service: chain carried on");
  world.require(isAskedFor || isPutBack || isFirst, UNASKED, `${id} starts ${cardId} again`);
  world.reach(card.startedAt > 0 ? "chain: card started again" : "chain: card started");
  card.startedAt = world.next();
}

/** Gives the run that the child is for. */
export function checkLaunch(world: World, host: MockHost, request: LaunchRequest): RunTruth | undefined {
  const { key, conversation, context } = request;
  const [run] = world.truth.runsIn(key);
  world.require(run?.accepted, UNASKED, `${key} was launched without an accepted run`);
  world.require(!run?.stopAccepted, UNASKED, `${key} was launched after it was stopped`);
  if (run) checkParentsLanded(world, run);
  const [first, second] = run?.children ?? [];
  if (first) {
    const text = first.delivered?.text;
    const missed =
      run?.order.teammate === "typed" ? text?.startsWith("{") === false : text?.includes("unreadable");
    world.require(missed && !second, UNASKED, `${key} was launched again`);
    world.reach("correction launched");
  }
  const working = [...world.truth.runs.values()].filter((other) => isWorking(world, other));
  checkUnattended(world, host, request, working);
  const live = working.filter((other) => other.order.conversation === conversation);
  world.require(
    live.length < world.climate.maxLiveRuns || run?.wasTaken,
    "4 cap",
    `${key} joins ${live.length} live children`,
  );
  checkPrivacy(world, conversation, context, `the context of ${key}`);
  return run;
}

/** A child counts until it ends, or its run has ended and it has been told so, or will be as soon as its process can. */
function isWorking({ truth }: World, { children, ending, wasTaken }: RunTruth): boolean {
  return children.some(
    ({ child, host, cancelTried }) =>
      child.state === "running" && !(ending && (cancelTried || wasTaken || truth.exiting.has(host.owner))),
  );
}
