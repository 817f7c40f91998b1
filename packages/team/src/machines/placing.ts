import type { CardRef } from "@hermes-teammates/lane";
import { queueOwner } from "@hermes-teammates/ledger";
import type { Teammate } from "@hermes-teammates/roster";
import type { Core } from "../core.js";
import { Refusal } from "../errors.js";
import type { Effect, RunKind, TeamRun } from "../runs/run-state.js";
import { runningServices } from "../service/presence.js";
import { runsWithWork } from "../worktrees/parents.js";
import { pinOf } from "../worktrees/state.js";

// Which machine does what, on a ledger that several share. Files are not shared, so work follows its files.

type Ports = Pick<Core, "ledger" | "board" | "owner" | "duty">;

/** As much of an order as decides where it goes. */
interface Order {
  conversation: string;
  teammate: Teammate;
  card?: CardRef | null;
  kind?: RunKind;
  state?: { firstRunId?: string };
}

/** The machine that has the run's files, if that is not this one. */
export function otherMachineOf(
  { ledger }: Pick<Core, "ledger">,
  run: TeamRun | null | undefined,
): string | undefined {
  const machine = run?.state?.machine;
  return ledger.dispatch && machine !== ledger.dispatch.machine ? machine : undefined;
}

/** A service leaves its runs to the queue. Any other process does its own, unless their files are elsewhere. */
export async function ownerFor(core: Ports, order: Order): Promise<string> {
  const { dispatch } = core.ledger;
  // A review is asked for where the work is.
  if (!dispatch || order.kind === "review") return core.owner;
  const machine = order.teammate.workspace ? await machineForCode(core, order) : undefined;
  const isElsewhere = machine !== undefined && machine !== dispatch.machine;
  return isElsewhere || (await core.duty.isServiceWork(order.conversation))
    ? queueOwner(machine)
    : core.owner;
}

/** The one that has its worktree, or else its parents' commits. New work stays here, where its repository was found. */
async function machineForCode(core: Ports, { card, state }: Order): Promise<string | undefined> {
  const pin = pinOf(card, state?.firstRunId ?? "");
  const [holder] = (await core.ledger.pinned?.(pin)) ?? [];
  const parents = holder || !card ? [] : ((await core.board?.getCard(card))?.parents ?? []);
  const earlier =
    holder ?? (await runsWithWork(core, card?.board ?? "", parents)).find((run) => run.state?.commit?.isNew);
  return earlier?.state?.machine ?? core.ledger.dispatch?.machine;
}

/** A service's run can wait for a machine to come back. A caller who would wait with it is told at once. */
export async function requireMachine(
  core: Ports & Pick<Core, "host" | "clock">,
  order: Order,
): Promise<void> {
  if (
    !core.ledger.dispatch ||
    !order.teammate.workspace ||
    (await core.duty.isServiceWork(order.conversation))
  )
    return;
  const machine = await machineForCode(core, order);
  if (machine && machine !== core.ledger.dispatch.machine && !(await servingMachines(core)).has(machine))
    throw new Refusal("workspace_unavailable", `${whyAway(machine)} Start one there, or do this there.`);
}

/** For a launch, which must not make a second worktree, or start without its parents' work. */
export function requireFilesHere(core: Pick<Core, "ledger">, run: TeamRun): void {
  const machine = otherMachineOf(core, run);
  if (machine)
    throw new Refusal(
      "workspace_unavailable",
      `It needs the work of run ${run.id}, which is on machine ${machine}, and not on ${core.ledger.dispatch?.machine}.`,
    );
}

/** Whether the effect can be carried out only where the run worked. A gate whose process has gone only closes. */
export function needsFiles({ state }: TeamRun, { type }: Effect): boolean {
  if (type === "merge" || type === "tidy") return true;
  if (state?.orphaned) return false;
  const hasCheck = state?.lane && "gate" in state.lane && state.lane.gate?.check;
  return type === "run_check" || (type === "ask_reviewer" && Boolean(state?.worktree || hasCheck));
}

export async function servingMachines(
  ports: Parameters<typeof runningServices>[0],
): Promise<Set<string | undefined>> {
  return new Set([...(await runningServices(ports)).values()].map(({ machine }) => machine));
}

export function whyAway(machine: string): string {
  return `Its work is on machine ${machine}, where no service is running.`;
}
