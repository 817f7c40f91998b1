import { queueOf } from "@hermes-teammates/ledger";
import { cut } from "@hermes-teammates/text";
import type { InboxItem } from "../inbox/item.js";
import { LIMITS } from "../limits.js";
import { isSettled, type TeamRun } from "../runs/run-state.js";
import { servingMachines, whyAway } from "./placing.js";

/** The runs that wait for a machine which has no service, each with what to tell a person. */
export async function waitingForMachines(
  ports: Parameters<typeof servingMachines>[0],
): Promise<{ run: TeamRun; machine: string; item: InboxItem }[]> {
  const { ledger } = ports;
  if (!ledger.dispatch) return [];
  const queues = (await ledger.busyOwners()).filter((owner) => queueOf(owner)?.machine !== undefined);
  const serving = queues.length > 0 ? await servingMachines(ports) : new Set();
  const found = [];
  for (const owner of queues) {
    const { machine = "" } = queueOf(owner) ?? {};
    if (serving.has(machine)) continue;
    // Tidying up can wait without anyone being told.
    const runs = (await ledger.unsettled(owner)).filter((run) => !isSettled(run));
    found.push(...runs.map((run) => ({ run, machine, item: itemOf(run, machine) })));
  }
  return found;
}

function itemOf(
  { id, goal, teammate, conversation, cardId, status, state }: TeamRun,
  machine: string,
): InboxItem {
  const giveUp = status === "waiting" ? `stop ${id}` : `${state?.worktree ? "discard" : "approve"} ${id}`;
  return {
    id: `machine:${id}`,
    kind: "card",
    heading: "Work waits for a machine that is gone",
    title: cut(goal, LIMITS.cardTitleChars),
    text: `${whyAway(machine)} It goes on once \`teammates serve\` runs there again.`,
    commands: [`show ${id}`, giveUp],
    run_id: id,
    teammate,
    conversation,
    ...(cardId && { kanban_task: cardId }),
  };
}
