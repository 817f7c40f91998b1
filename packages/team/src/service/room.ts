import { isLive, type RunStatus } from "@hermes-teammates/ledger";
import type { Core } from "../core.js";
import { pausesOf, SERVICE } from "./pauses.js";

type Ports = Pick<Core, "ledger" | "owner" | "duty" | "locks" | "config">;

/** Held while the service's runs are counted and one more is started. */
export const SLOT_LOCK = "service:slot";

/** Whether the service may begin new work: it is not leaving, not paused and not full. A shared queue is never full. */
export async function hasRoom(core: Ports): Promise<boolean> {
  if (core.duty.service !== "on" || (await pausesOf(core)).has(SERVICE)) return false;
  return core.ledger.dispatch !== undefined || (await isBelowCap(core, isLive));
}

/** Does `work`, which records a run, and says so. A service does it only if it has room, and so hoards nothing. */
export async function withRoom(
  core: Ports,
  conversation: string,
  work: () => Promise<unknown>,
): Promise<boolean> {
  const doWork = (): Promise<boolean> => work().then(() => true);
  if (!(await core.duty.isServiceWork(conversation))) return doWork();
  const ifRoom = async (): Promise<boolean> => (await hasRoom(core)) && doWork();
  return core.ledger.dispatch ? ifRoom() : core.locks.hold("service:room", ifRoom);
}

/** Does `claim`, which starts a run, unless that would pass `max_service_runs`. */
export async function withSlot<Run>(
  core: Ports,
  conversation: string,
  claim: () => Promise<Run | null>,
): Promise<Run | null> {
  if (!(await core.duty.isServiceWork(conversation))) return claim();
  return core.locks.hold(SLOT_LOCK, async () =>
    (await isBelowCap(core, (status) => status === "running")) ? claim() : null,
  );
}

/** The service's runs that are live or owe something. */
export async function serviceRuns(
  core: Pick<Ports, "ledger" | "owner" | "duty">,
): ReturnType<Core["ledger"]["unsettled"]> {
  const runs = await core.ledger.unsettled(core.owner);
  const areOurs = await Promise.all(runs.map(({ conversation }) => core.duty.isServiceWork(conversation)));
  return runs.filter((_run, index) => areOurs[index]);
}

async function isBelowCap(core: Ports, counts: (status: RunStatus) => boolean): Promise<boolean> {
  const runs = (await serviceRuns(core)).filter(({ status }) => counts(status));
  return runs.length === 0 || runs.length < (await core.config()).settings.max_service_runs;
}
