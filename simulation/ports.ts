import type { Ledger } from "@hermes-teammates/ledger";
import { type MockHost, withFaults } from "@hermes-teammates/mock-host";
import type { Child, Host, LaunchRequest } from "@hermes-teammates/team";
import { checkRelease } from "./checks/runs.js";
import { checkCreation, checkLaunch } from "./checks/starts.js";
import { hostFaults, ledgerFaults } from "./faults.js";
import type { Lifeline } from "./lifeline.js";
import type { ChildTruth } from "./truth.js";
import type { World } from "./world.js";

/** On a slow ledger a chain's decision takes this long to land, and cannot know of a run made meanwhile. */
const DECISION_SECONDS = 10;

/** The shared ledger, as one team reaches it. SQLite runs inside the team, so no write outlives a crash. */
export function ledgerPort(world: World, life: Lifeline): Ledger {
  const { ledger, truth } = world;
  const witnessed: Ledger = {
    ...ledger,
    async create(orders, options) {
      const runs = await ledger.create(orders, options);
      if (runs.length > 0) checkCreation(world, orders, runs);
      return runs;
    },
    start(id, options) {
      truth.written.add(id);
      return ledger.start(id, options);
    },
    update(id, decide) {
      truth.written.add(id);
      return ledger.update(id, (run) => {
        const change = decide(run);
        const seen = truth.runs.get(id);
        if (seen && change?.ending) seen.ending = change.ending;
        if (change && !change.details?.progress)
          world.note("  write", id, change.ending ?? "", change.details ?? "");
        return change;
      });
    },
  };
  return {
    ...withFaults(life.tie("ledger", witnessed), ledgerFaults(world)),
    onAction: ledger.onAction,
  };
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
    release() {
      if (!life.alive) return;
      void checkRelease(world, key);
      child.release();
    },
  });
  const witnessed: Host = {
    owner: host.owner,
    isAlive: host.isAlive,
    capabilities: host.capabilities,
    refusal: host.refusal,
    notify: host.notify,
    adopt: async () => new Map([...(await host.adopt())].map(([key, child]) => [key, tieChild(key, child)])),
    async launch(request) {
      world.require(!isClosed(), "clean close", `${request.key} was launched after its team closed`);
      return tieChild(request.key, await launch(world, host, request));
    },
  };
  return life.tie("host", withFaults(witnessed, hostFaults(world)));
}

function launch(world: World, host: MockHost, request: LaunchRequest): Promise<Child> {
  const run = checkLaunch(world, request);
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
    const launchedAt = world.next();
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
