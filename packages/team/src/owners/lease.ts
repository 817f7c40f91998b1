import { LEASE_SECONDS, type Lease, LedgerError, queueOf } from "@hermes-teammates/ledger";
import type { Core } from "../core.js";
import { overriding } from "../overriding.js";
import { isSettled, type TeamRun } from "../runs/run-state.js";

/** Two renewals can fail before the lease ends. */
const RENEW_SECONDS = LEASE_SECONDS / 3;

type Ports = Pick<Core, "ledger" | "owner" | "clock" | "events" | "report">;

/**
 * The ledger, with this process's lease on every write. The lease is renewed for as long as the process has
 * unsettled runs. If another process revoked it, the runs that were taken are given up, and a new one begins.
 */
export function leasedLedger(ports: Ports): Core["ledger"] {
  const { ledger } = ports;
  if (!ledger.takeLease) return ledger;
  const held = new HeldLease(ports);
  const [updateChain, updateEntry] = [ledger.updateChain?.bind(ledger), ledger.updateEntry?.bind(ledger)];
  const { dispatch } = ledger;
  const noRuns = { givesRuns: false };
  return overriding(ledger, {
    create: (runs, options) => held.write((lease) => ledger.create(runs, { ...options, lease })),
    start: (id, options) => held.write((lease) => ledger.start(id, { ...options, lease })),
    update: (id, decide) => held.write((lease) => ledger.update(id, decide, { lease })),
    restore: (run) => held.write((lease) => ledger.restore(run, { lease })),
    saveChain: (chain) => held.write((lease) => ledger.saveChain(chain, { lease })),
    ...(updateChain && {
      updateChain: (id, decide) => held.write((lease) => updateChain(id, decide, { lease }), noRuns),
    }),
    ...(updateEntry && {
      updateEntry: (kind, key, decide) =>
        held.write((lease) => updateEntry(kind, key, decide, { lease }), noRuns),
    }),
    ...(dispatch && {
      dispatch: overriding(dispatch, {
        takeRuns: (options) => held.write((lease) => dispatch.takeRuns({ ...options, lease })),
      }),
    }),
    addLesson: (lesson) => held.write((lease) => ledger.addLesson(lesson, { lease })),
    // So that a restarted team renews for what it finds.
    unsettled: async (owner, conversation) => held.noting(await ledger.unsettled(owner, conversation)),
  });
}

class HeldLease {
  readonly #ports: Ports;
  /** Our unsettled runs, as last written or read. */
  readonly #runIds = new Set<string>();
  #lease: Lease | undefined;
  #taking: Promise<boolean> | null = null;
  /** Whoever revoked the lease may still be going through our runs. */
  #wasLost = false;
  #cancelRenewal: (() => void) | null = null;

  constructor(ports: Ports) {
    this.#ports = ports;
  }

  async write<Value>(
    work: (lease: Lease | undefined) => Promise<Value>,
    { givesRuns = true } = {},
  ): Promise<Value> {
    const attempt = async (): Promise<Value> =>
      givesRuns ? this.noting(await work(this.#lease)) : work(this.#lease);
    if (!this.#lease) await this.#take();
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof LedgerError) || error.code !== "lease_lost") throw error;
      this.#wasLost = true;
      // If no run was taken, then what led to this write still holds.
      if (await this.#take()) throw error;
      return attempt();
    }
  }

  /** Takes note of the run or runs that a call gave, if it gave any. */
  noting<Value>(written: Value): Value {
    for (const run of [written ?? []].flat() as TeamRun[]) {
      // Replies overtake each other, and no run goes back to wait in a queue. If it is ours, this is old news.
      if (run.status === "waiting" && queueOf(run.owner)) continue;
      if (this.#isTaken(run)) this.#giveUp(run);
      else if (isSettled(run)) this.#runIds.delete(run.id);
      else this.#runIds.add(run.id);
    }
    this.#keepRenewing();
    return written;
  }

  #keepRenewing(): void {
    if (this.#runIds.size > 0) {
      this.#cancelRenewal ??= this.#ports.clock.after(this.#lease ? RENEW_SECONDS : 0, () => this.#renew());
    } else {
      this.#cancelRenewal?.();
      this.#cancelRenewal = null;
    }
  }

  #renew(): void {
    const { clock, report } = this.#ports;
    this.#cancelRenewal = clock.after(RENEW_SECONDS, () => this.#renew());
    this.#take().catch((error) => report("renewing the lease", error));
  }

  /** Renews the lease, or takes the next. Says whether any of our runs turned out to have been taken. */
  #take(): Promise<boolean> {
    this.#taking ??= this.#takeNow().finally(() => {
      this.#taking = null;
    });
    return this.#taking;
  }

  async #takeNow(): Promise<boolean> {
    const { ledger, owner } = this.#ports;
    const lease = await ledger.takeLease?.(owner);
    const isNew = lease?.epoch !== this.#lease?.epoch;
    const tookAny = (isNew || this.#wasLost) && (await this.#giveUpTaken());
    this.#wasLost = isNew && this.#runIds.size > 0;
    this.#lease = lease;
    return tookAny;
  }

  async #giveUpTaken(): Promise<boolean> {
    const runs = await Promise.all([...this.#runIds].map((id) => this.#ports.ledger.get(id)));
    return this.noting(runs.filter((run) => run !== null && this.#isTaken(run))).length > 0;
  }

  /** A reader settles a run without becoming its owner. */
  #isTaken({ owner, state }: TeamRun): boolean {
    return owner !== this.#ports.owner || state?.orphaned === true;
  }

  #giveUp(run: TeamRun): void {
    if (this.#runIds.delete(run.id)) this.#ports.events.emit("taken", run);
  }
}
