import { length } from "@hermes-teammates/text";
import { openLane, requireBoard } from "../cards/lane-access.js";
import { endedRuns } from "../chains/chain-runs.js";
import { isStepBody } from "../chains/plan.js";
import { changeChain, requireChain } from "../chains/store.js";
import { findTeammate, type TeamConfig } from "../config.js";
import type { Core } from "../core.js";
import { Refusal } from "../errors.js";
import type { Liveness } from "../host.js";
import { dismiss, type Inbox, inboxOf } from "../inbox/inbox.js";
import { LIMITS } from "../limits.js";
import { type Failure, failureReply } from "../reply.js";
import { findRoutine } from "../routines/fill.js";
import { titleFor } from "../service/lane-cards.js";
import { PICKUP, pause, pausesOf, routineKey, SERVICE, unpause } from "../service/pauses.js";
import { runningServices, serviceWarnings } from "../service/presence.js";
import { type Cancelled, cancelChain } from "./cancel-chain.js";
import { type RoutineView, routineViews } from "./routines.js";

export interface ServiceStatus {
  running: { owner: string; started_at: number; max_runs: number; machine?: string }[];
  /** Why no service takes cards, if that is so. */
  paused: string | null;
}

/** `warnings` says if no service is running. */
export interface Done {
  ok: true;
  warnings: string[];
}

/** A person's view of what goes on with nobody asking. What changes something never rejects. */
export interface ServicePanel {
  service(): Promise<ServiceStatus>;
  inbox(): Promise<Inbox>;
  routines(): Promise<RoutineView[]>;
  /** Hides an item of the inbox until it has something else to say. */
  dismiss(itemId: string): Promise<Done | Failure>;
  /** Puts a card for a teammate in the lane, for a service to take. */
  addCard(card: {
    teammate: string;
    title: string;
    body?: string;
  }): Promise<(Done & { kanban_task: string }) | Failure>;
  /** Has all services begin no new work, or one routine not fire. What is under way goes on. */
  pause(routine?: string): Promise<Done | Failure>;
  resume(routine?: string): Promise<Done | Failure>;
  /** Leaves a chain that nobody is advancing to a service, and has a card that it stalled on in Ready started again. */
  handOver(chainId: string): Promise<Done | Failure>;
  /** Stops a chain's runs, and archives its cards that are not done. */
  cancel(chainId: string): Promise<Cancelled | Failure>;
}

type Ports = Pick<Core, "ledger" | "board" | "clock" | "newId" | "report"> & { host: Liveness };

export function servicePanel(
  ports: Ports,
  config: () => Promise<TeamConfig | undefined>,
  read: <Value>(work: () => Promise<Value>) => Promise<Value>,
): ServicePanel {
  const requireConfig = async (): Promise<TeamConfig> => requireSettings(await config());
  const change = <Fields extends object>(
    work: () => Promise<Fields | undefined>,
  ): Promise<(Done & Fields) | Failure> =>
    read(async () => ({
      ok: true as const,
      ...((await work()) as Fields),
      warnings: await serviceWarnings(ports),
    })).catch(failureReply);
  const keyOf = async (routine: string | undefined): Promise<string> =>
    routine === undefined ? SERVICE : routineKey(findRoutine((await requireConfig()).routines, routine).name);

  return {
    service: () => read(() => statusOf(ports)),
    inbox: () => read(async () => inboxOf(ports, await config())),
    routines: () => read(async () => routineViews(ports, await requireConfig())),
    dismiss: (id) =>
      read(async () => {
        await dismiss(ports, await config(), id);
        return { ok: true as const, warnings: [] };
      }).catch(failureReply),
    addCard: (card) =>
      change(async () => ({ kanban_task: await addCard(ports, await requireConfig(), card) })),
    pause: (routine) =>
      change(async () => void (await pause(ports, await keyOf(routine), "A person paused it."))),
    resume: (routine) =>
      change(async () => {
        await unpause(ports, await keyOf(routine));
        if (routine === undefined) await unpause(ports, PICKUP);
        return {};
      }),
    handOver: (id) => change(async () => void (await handOver(ports, id))),
    cancel: (id) => read(() => cancelChain(ports, id)).catch(failureReply),
  };
}

export function requireSettings(config: TeamConfig | undefined): TeamConfig {
  if (config) return config;
  throw new Refusal("config_error", "This needs the team's settings, not only its ledger.");
}

export async function statusOf(ports: Ports): Promise<ServiceStatus> {
  const pauses = await pausesOf(ports);
  const running = [...(await runningServices(ports))];
  return {
    running: running.map(([owner, { startedAt, maxRuns, machine }]) => ({
      owner,
      started_at: startedAt,
      max_runs: maxRuns,
      ...(machine && { machine }),
    })),
    paused: (pauses.get(SERVICE) ?? pauses.get(PICKUP))?.why ?? null,
  };
}

export async function addCard(
  ports: Ports,
  config: TeamConfig,
  { teammate, title, body = "" }: Parameters<ServicePanel["addCard"]>[0],
  idempotencyKey?: string,
): Promise<string> {
  const { name } = findTeammate(config, teammate.replace(/^@/, "").toLowerCase());
  if (!title.trim() || length(title) > LIMITS.cardTitleChars || length(body) > LIMITS.goalChars) {
    throw new Refusal(
      "invalid_goal",
      `A card needs a title of 1 to ${LIMITS.cardTitleChars} characters. Its body may have ${LIMITS.goalChars}.`,
    );
  }
  return requireBoard(ports).createCard({
    board: await openLane(ports, config, null),
    title: titleFor(name, title.trim()),
    // A body that happens to end as a chain's card does would keep every service from it.
    body: isStepBody(body) ? `${body.trimEnd()}\n.` : body,
    assignee: config.settings.lane,
    parents: [],
    idempotencyKey,
  });
}

async function handOver(ports: Ports, id: string): Promise<void> {
  const { closed, plan } = await requireChain(ports, id);
  if (closed)
    throw new Refusal(
      "already_terminal",
      `Chain ${id} ${plan.cancelled ? "was cancelled" : "has finished"}.`,
    );
  const marks = { handedOver: true, resumedAfter: await endedRuns(ports, plan) };
  await changeChain(ports, id, ({ plan: { parked, ...rest } }) => ({ plan: { ...rest, ...marks } }));
}
