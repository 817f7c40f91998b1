import type { Lease, Ledger, Run, RunChange } from "@hermes-teammates/ledger";
import { type MockHost, withFaults } from "@hermes-teammates/mock-host";
import type { Child, Git, Host, LaunchRequest, Liveness } from "@hermes-teammates/team";
import { noteCharge } from "./checks/budget.js";
import { checkRelease } from "./checks/runs.js";
import { checkFiring, checkFiringTaken, checkMessage } from "./checks/service.js";
import { checkCreation, checkLaunch } from "./checks/starts.js";
import { gitFaults, hostFaults, ledgerFaults } from "./faults.js";
import type { Lifeline } from "./lifeline.js";
import { createRepository } from "./repository.js";
import type { ChildTruth } from "./truth.js";
import type { World } from "./world.js";

/** On a slow ledger a chain's decision takes this long to land, and cannot know of a run made meanwhile. */
const DECISION_SECONDS = 10;

/** The shared ledger, as one process reaches it. SQLite runs inside the process, so no write outlives a crash. */
export function ledgerPort(world: World, life: Lifeline, owner: string | null): Ledger {
  const { ledger, truth } = world;
  /** A reader has no lease. Each write of a team's must carry its own, and one that nobody has revoked. */
  const checkLease = (what: string, lease: Lease | undefined): void => {
    const holds = lease?.owner === owner && !truth.revoked.has(lease.epoch);
    world.require(holds || owner === null, "leases", `${owner} wrote ${what} without a lease`);
  };
  const witnessed: Ledger = {
    ...ledger,
    async create(orders, options) {
      const runs = await ledger.create(orders, options);
      if (runs[0]?.id === orders[0]?.id) checkCreation(world, orders, runs);
      return runs;
    },
    start(id, options) {
      truth.written.add(id);
      return ledger.start(id, options);
    },
    async update(id, decide, options) {
      truth.written.add(id);
      const wasRevoked = truth.revoked.has(options?.lease?.epoch ?? 0);
      const changes: (RunChange | null)[] = [];
      const noted = (run: Run): RunChange | null => changes[changes.push(decide(run)) - 1] ?? null;
      const run = await ledger.update(id, noted, options).catch((error) => {
        world.reach(`write refused: ${error.code}`);
        throw error;
      });
      const [made] = changes;
      if (made && (wasRevoked || !options?.lease)) checkLease(id, options?.lease);
      if (made) noteChange(world, id, made, owner);
      if (made?.steps?.length) await noteCharge(world);
      return run;
    },
    saveChain(chain, options) {
      if (Object(chain.plan).routine) checkFiring(world, chain.id);
      return ledger.saveChain(chain, options);
    },
    async updateEntry(kind, key, decide, options) {
      let value: unknown;
      const noted: typeof decide = (entry) => {
        const change = decide(entry);
        value = change?.value;
        return change;
      };
      const wrote = await ledger.updateEntry(kind, key, noted, options);
      if (wrote && kind === "schedule") checkFiringTaken(world, Object(value));
      return wrote;
    },
    async takeLease(name) {
      const lease = await ledger.takeLease(name);
      truth.epochs.set(name, lease.epoch);
      return lease;
    },
    async revokeLease(name, options) {
      const epoch = truth.epochs.get(name);
      const isGone = await ledger.revokeLease(name, options);
      if (isGone && epoch) truth.revoked.add(epoch);
      if (isGone) world.reach(options?.onlyIfExpired ? "lease ran out" : "lease revoked");
      return isGone;
    },
  };
  return {
    ...withFaults(life.tie("ledger", witnessed), ledgerFaults(world)),
    onAction: (listener) => ledger.onAction(() => void life.hear(Promise.resolve()).then(listener)),
  };
}

function noteChange(world: World, id: string, { ending, details }: RunChange, writer: string | null): void {
  if (!details?.progress) world.note("  write", id, ending ?? "", details ?? "");
  const run = world.truth.runs.get(id);
  if (run && Object(details?.state).orphaned) run.wasOrphaned = true;
  if (!run || !ending) return;
  run.ending = ending;
  if (ending.status === "succeeded") run.head = Object(details?.state).commit?.head;
  run.wasTaken = writer !== run.order.owner;
  if (ending.error?.startsWith("Not started")) {
    run.accepted = false;
    if (ending.error.includes("its limit")) world.reach("run: lost the race for the cap");
  }
  if (run.wasTaken && writer === null) world.reach("settled by a reader");
}

/** What a host says of other processes. It cannot see into a container, and is sometimes plain wrong. */
export function livenessPort({ truth }: World, host: MockHost): Required<Liveness> {
  return {
    isAlive: async (owner) => !truth.misjudged.has(owner) && (truth.hidden.has(owner) || host.isAlive(owner)),
    isProvenAlive: async (owner) => !truth.hidden.has(owner) && host.isAlive(owner),
  };
}

/** Git, as one process reaches it. */
export function gitPort(world: World, life: Lifeline): Git {
  const repository = life.tie("git", withFaults(createRepository(world), gitFaults(world)));
  return { folder: "/worktrees", open: async () => repository };
}

/** A process's host, as one of its teams reaches it. */
export function hostPort(world: World, life: Lifeline, host: MockHost, isClosed: () => boolean): Host {
  const tieChild = (key: string, child: Child): Child => ({
    ...life.tie("child", {
      steer: child.steer,
      cancel: (reason: string) => {
        const seen = world.truth.runsIn(key)[0]?.children.find((other) => other.child.request.key === key);
        if (seen) seen.cancelTried = true;
        return child.cancel(reason);
      },
    }),
    provider: child.provider,
    model: child.model,
    outcome: life.hear(child.outcome),
    onProgress: (listener) => child.onProgress((progress) => life.alive && listener(progress)),
    // Without a budget, the children stand for those of a host that tells no steps.
    ...(world.climate.budget && {
      keepJournal: (journal) =>
        life.alive &&
        child.keepJournal?.({
          ...journal,
          add: (step) => void life.hear(Promise.resolve()).then(() => journal.add(step)),
          beforeCall: () => life.hear(life.hear(Promise.resolve()).then(journal.beforeCall)),
        }),
    }),
    release() {
      if (!life.alive) return;
      void checkRelease(world, key);
      child.release();
    },
  });
  const witnessed: Host = {
    owner: host.owner,
    ...livenessPort(world, host),
    capabilities: host.capabilities,
    refusal: host.refusal,
    notify: host.notify,
    unattendedRefusal: async () => null,
    async sendMessage(_to, text) {
      checkMessage(world, text);
      return null;
    },
    adopt: async () => new Map([...(await host.adopt())].map(([key, child]) => [key, tieChild(key, child)])),
    async launch(request) {
      world.require(!isClosed(), "clean close", `${request.key} was launched after its team closed`);
      return tieChild(request.key, await launch(world, host, request));
    },
  };
  return life.tie("host", withFaults(witnessed, hostFaults(world)));
}

function launch(world: World, host: MockHost, request: LaunchRequest): Promise<Child> {
  const run = checkLaunch(world, host, request);
  const launching = host.launch(request);
  const child = host.children.at(-1);
  if (run && child?.request === request) {
    const seen: ChildTruth = {
      child,
      host,
      delivered: null,
      cancelTried: false,
      deliveredAfterCancel: false,
    };
    run.children.push(seen);
    // A correction is part of the work that was under way.
    run.launchedAt ??= world.next();
    const { launchedAt } = run;
    void child.outcome.then((outcome) => {
      world.note("  child", request.key, outcome.status, outcome.text);
      seen.delivered = outcome;
      seen.deliveredAfterCancel = seen.cancelTried;
      const card = world.truth.cards.get(run.order.cardId ?? "");
      const at = world.next();
      world.clock.after(run.orderedAt + DECISION_SECONDS - world.elapsed, () => {
        if (!card) return;
        card.launchedAt = Math.max(card.launchedAt, launchedAt);
        card.workedAt = Math.max(card.workedAt, at);
      });
    });
  }
  return launching;
}
