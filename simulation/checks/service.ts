import type { NewRun } from "@hermes-teammates/ledger";
import type { MockHost } from "@hermes-teammates/mock-host";
import type { LaunchRequest, ServicePanel } from "@hermes-teammates/team";
import type { Kanban } from "../kanban.js";
import type { RunTruth } from "../truth.js";
import type { World } from "../world.js";

const UNASKED = "6 no unasked work";

export function isServiceRetry({ requestId }: NewRun): boolean {
  return requestId?.startsWith("service-retry:") ?? false;
}

export function checkServiceRetry(world: World, order: NewRun): void {
  const { runs, services } = world.truth;
  const previousOf = ({ previousRunId }: NewRun): RunTruth | undefined => runs.get(previousRunId ?? "");
  const wasOverBudget = (run: NewRun): boolean => / is spent\./.test(previousOf(run)?.ending?.error ?? "");
  if (wasOverBudget(order)) {
    world.require(
      services.has(order.owner) && world.healed,
      "8 budget",
      `${order.id} retries with no more money`,
    );
    world.reach("budget: card taken up again");
    return;
  }
  const isDue = services.has(order.owner) && previousOf(order)?.ending?.status === "interrupted";
  world.require(isDue, UNASKED, `${order.id} retries a run that was not interrupted`);
  let retries = 0;
  for (let run: NewRun | undefined = order; run && isServiceRetry(run); run = previousOf(run)?.order)
    retries += wasOverBudget(run) ? 0 : 1;
  world.require(retries <= world.climate.retryInterrupted, UNASKED, `${order.id} is retry ${retries}`);
  world.reach(`service: retry ${retries}`);
}

/** A service takes a person's card, and never one of a chain's. */
export function checkPickup(world: World, { id, cardId, owner }: NewRun): void {
  const isPersons = world.truth.personsCards.has(cardId ?? "");
  world.require(isPersons && world.truth.services.has(owner), UNASKED, `${id} takes ${cardId}`);
  world.reach("service: card taken");
}

/** `others` are the runs whose children are at work. */
export function checkUnattended(
  world: World,
  host: MockHost,
  request: LaunchRequest,
  others: RunTruth[],
): void {
  const { key, conversation, unattended } = request;
  if (!unattended) return;
  world.require(world.truth.services.has(host.owner), UNASKED, `${key} is launched unattended by no service`);
  const isOwn = conversation.startsWith("service:");
  world.require(isOwn || unattended.toolsets, "rights", `${key} has no limit on its toolsets`);
  if (!isOwn) world.reach("service: works for a closed chat");
  const beside = others.filter(({ children }) => {
    const last = children.at(-1);
    return last?.host === host && last.child.request.unattended;
  });
  const [run] = world.truth.runsIn(key);
  const isFree = beside.length < world.climate.maxServiceRuns || run?.wasTaken || run?.children.length;
  world.require(isFree, "4 cap", `${key} joins ${beside.length} children of its service`);
}

/** A schedule's entry has been written. */
export function checkFiringTaken(
  world: World,
  { last }: { last?: { due: number; outcome?: unknown } },
): void {
  if (!last || last.outcome) return;
  world.require(!world.truth.duesTaken.has(last.due), UNASKED, `the firing at ${last.due} is taken twice`);
  world.truth.duesTaken.add(last.due);
}

export function checkFiring(world: World, chainId: string): void {
  const { firings, duesTaken } = world.truth;
  firings.add(chainId);
  world.require(firings.size <= duesTaken.size, UNASKED, `${chainId} starts with no firing on record`);
  world.reach("service: schedule fired");
}

/** A message may come twice, and is then the same. */
export function checkMessage(world: World, text: string): void {
  const id = /\(msg_\w+\)$/.exec(text)?.[0] ?? "";
  const earlier = world.truth.messages.get(id);
  world.require(id && (earlier ?? text) === text, "messages", `${id} says two things`);
  world.truth.messages.set(id, text);
  world.reach(earlier ? "message: repeated" : "message: sent");
}

/** With a service at work, no card is left ready, and a person has heard of all that waits in Review. */
export async function checkServiceAtRest(world: World, kanban: Kanban, panel: ServicePanel): Promise<void> {
  const { truth } = world;
  const isPaused = (await world.clock.run(panel.service())).paused !== null;
  if (isPaused) world.reach("service: pickup paused");
  const tried = new Set([...truth.runs.values()].map(({ order }) => order.cardId));
  for (const { id, title, status } of await kanban.moves.listOpenCards("default", "teammates")) {
    const isDue = status === "ready" && title.startsWith("@") && !isPaused;
    world.require(!isDue || tried.has(id), "chains advance", `no service took ${id}`);
  }
  const sent = [...truth.messages.values()].join("\n");
  for (const { kind, id, run_id } of (await world.clock.run(panel.inbox())).items) {
    const isNews =
      kind === "question" ||
      (kind === "review" && !Object(truth.runs.get(run_id ?? "")?.seen?.state).cutShort);
    world.require(!isNews || sent.includes(id), "messages", `nobody was told of ${id}`);
  }
}
