import type { Card } from "@hermes-teammates/lane";
import { lastToHold, runsOn } from "../cards/card-runs.js";
import { isStepBody } from "../chains/plan.js";
import { changeChain, openChains } from "../chains/store.js";
import { survey } from "../chains/survey.js";
import type { TeamConfig } from "../config.js";
import { messageOf, Refusal } from "../errors.js";
import type { Liveness } from "../host.js";
import { waitingForMachines } from "../machines/away.js";
import { givenUp } from "../messages/outbox.js";
import { isGone } from "../owners/take-over.js";
import { isSettled, type TeamRun } from "../runs/run-state.js";
import { entriesOf } from "../service/entries.js";
import { refusalOn } from "../service/lane-cards.js";
import { PICKUP, pausesOf } from "../service/pauses.js";
import { runningServices } from "../service/presence.js";
import { type InboxItem, versionOf } from "./item.js";
import { budgetItems, waitingCardItem } from "./of-budget.js";
import { stalledItem, strandedItem } from "./of-chain.js";
import { itemOfRun, type Reader } from "./of-run.js";
import { cardItem, deliveryItem, faultyRoutineItem, firingItem, pickupItem, stepItem } from "./of-service.js";

type Ports = Reader & { host: Liveness };

/** Of each kind, the newest. */
const MAX_RUNS = 200;
const FAILURE_DAYS = 30;

export interface Inbox {
  items: InboxItem[];
  /** What could not be looked at, such as a board that does not answer. */
  problems: string[];
}

/** All that needs a person, in any conversation, less what has been dismissed. */
export async function inboxOf(ports: Ports, config: TeamConfig | undefined): Promise<Inbox> {
  const problems = new Set<string>();
  const orNothing = <Item>(found: Promise<Item[]>): Promise<Item[]> =>
    found.catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      problems.add(messageOf(error));
      return [];
    });
  const lane = await orNothing(onLane(ports, config));
  const runs = [...lane.flatMap(({ run }) => run ?? []), ...(await runsInLedger(ports))];
  const found = [...(await serviceItems(ports, config)), ...lane.map(({ item }) => item)];
  // Once the board has failed, asking it about each run would only take long.
  for (const run of new Map(runs.map((one) => [one.id, one])).values()) {
    const reader = problems.size > 0 ? { ...ports, board: null } : ports;
    found.push(...(await orNothing(itemOfRun(reader, run).then((item) => [item]))));
  }
  if (config && ports.board && problems.size === 0)
    found.push(...(await orNothing(chainItems(ports, config))));

  const items: InboxItem[] = [];
  for (const item of found)
    if (item && (await entriesOf(ports, "dismissed").read(item.id)) !== versionOf(item)) items.push(item);
  return { items, problems: [...problems] };
}

/** Hides an item until it has something else to say. It changes no run and no card. */
export async function dismiss(ports: Ports, config: TeamConfig | undefined, id: string): Promise<void> {
  const item = (await inboxOf(ports, config)).items.find((one) => one.id === id);
  if (!item) throw new Refusal("unknown_item", "The inbox has no item with that id. `inbox` lists them.");
  if (item.kind === "message") {
    const lost = (await givenUp(ports)).find((ofChannel) => ofChannel.some(([key]) => key === id));
    for (const [key] of lost ?? []) await entriesOf(ports, "delivery").close(key);
  } else await entriesOf(ports, "dismissed").change(id, () => versionOf(item), { closed: true });
}

async function onLane(
  ports: Ports,
  config: TeamConfig | undefined,
): Promise<{ run: TeamRun | null; item: InboxItem | null }[]> {
  const board = config && (await ports.board?.findBoard(null));
  if (!board || !ports.board) return [];
  const inChains = new Set(
    (await openChains(ports)).flatMap(({ plan }) => plan.steps.map(({ cardId }) => cardId)),
  );
  const found: { run: TeamRun | null; item: InboxItem | null }[] = [];
  for (const summary of (await ports.board.listOpenCards(board, config.settings.lane)).toReversed()) {
    if (summary.status === "todo" || summary.status === "running") continue;
    const ref = { board, id: summary.id };
    const runs = await runsOn(ports, ref);
    const isFree = summary.status === "ready" && !inChains.has(ref.id) && runs.every(isSettled);
    const card = isFree ? await ports.board.getCard(ref) : null;
    const run = lastToHold(runs);
    found.push({
      run,
      item:
        card &&
        (itemOfFreeCard(card, run) ?? (await waitingCardItem(ports, config, { ...card, board }, run))),
    });
  }
  return found;
}

/** Why no service starts a ready card, if that is so and its run does not say what to do. */
function itemOfFreeCard(card: Card, run: TeamRun | null): InboxItem | null {
  const refusal = refusalOn(card);
  if (refusal) return cardItem(card, refusal);
  return isStepBody(card.body) && (!run || run.status === "succeeded") ? stepItem(card) : null;
}

async function runsInLedger({ ledger, clock }: Ports): Promise<TeamRun[]> {
  const open = { withoutNextRun: true, limit: MAX_RUNS };
  const since = clock.now() - FAILURE_DAYS * 86_400;
  const lists = await Promise.all([
    ledger.list({ ...open, statuses: ["needs_input"] }),
    ledger.list({ ...open, statuses: ["failed", "interrupted", "unknown"], since }),
    // Cards on other boards.
    ledger
      .list({ limit: MAX_RUNS })
      .then((runs) => runs.filter(({ state }) => state?.lane?.phase === "in_review")),
    ledger.pinned?.() ?? [],
  ]);
  return lists.flat();
}

async function chainItems(ports: Ports, config: TeamConfig): Promise<(InboxItem | null)[]> {
  const hasService = (await runningServices(ports)).size > 0;
  const items: (InboxItem | null)[] = [];
  for (const chain of await openChains(ports)) {
    const { id, owner, plan } = chain;
    const views = await survey(ports, config, chain);
    const isLeft = !owner || (await isGone(ports.ledger, ports.host, owner).catch(() => false));
    // A routine is left open for a service, which has yet to send its result.
    if (isLeft && !plan.routine && views.every(({ state }) => state === "done"))
      await changeChain(ports, id, (now) =>
        now.owner === owner ? { closed: true, owner: null } : null,
      ).catch(() => {});
    const isStranded = isLeft && (plan.parked || !hasService);
    items.push(stalledItem(chain, views) ?? (isStranded ? strandedItem(chain, views) : null));
  }
  return items;
}

async function serviceItems(ports: Ports, config: TeamConfig | undefined): Promise<(InboxItem | null)[]> {
  const pickup = (await pausesOf(ports)).get(PICKUP);
  const schedules = [...(await entriesOf(ports, "schedule").open())];
  return [
    pickup ? pickupItem(pickup) : null,
    ...(await budgetItems(ports, config)),
    ...(await waitingForMachines(ports)).map(({ item }) => item),
    ...schedules.map(([name, state]) => {
      const faulty = config && faultyRoutineItem(name, state, config.routines, ports.clock.now());
      return faulty ?? (state.last ? firingItem(name, state.last) : null);
    }),
    ...(await givenUp(ports)).map(deliveryItem),
  ];
}
