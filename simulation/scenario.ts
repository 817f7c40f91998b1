import { LEASE_SECONDS } from "@hermes-teammates/ledger";
import { createMockHost, type MockHost } from "@hermes-teammates/mock-host";
import { inventCall, recordRequest } from "./calls.js";
import { checkChargesAtRest } from "./checks/budget.js";
import { checkCardsAtRest, checkChainsAtRest, checkNoCardIsOrphaned } from "./checks/cards.js";
import { checkRunsAtRest, checkWrittenRuns } from "./checks/runs.js";
import { checkServiceAtRest } from "./checks/service.js";
import { childFaults, MAX_DELAY_SECONDS } from "./faults.js";
import type { Kanban } from "./kanban.js";
import { Owner } from "./owner.js";
import { openPanel, type Panel, usePanel } from "./panel.js";
import { addCard, moveCard } from "./people.js";
import { userWorks } from "./repository.js";
import { createScripts } from "./teammates.js";
import type { RunTruth } from "./truth.js";
import type { World } from "./world.js";

const CONVERSATIONS = ["chat-a", "chat-a", "chat-a", "chat-b", "chat-b", "chat-c"];
const QUIET_ROUND_SECONDS = 100;
const MAX_QUIET_ROUNDS = 100;

/** One seed's story: a storm of calls and mishaps, then a calm in which everything must come to rest. */
export class Scenario {
  readonly #world: World;
  readonly #kanban: Kanban;
  readonly #firstHost: MockHost;
  /** Two processes at a time. One that has gone is replaced when it is next needed. */
  readonly #slots: Owner[] = [];
  readonly #owners: Owner[] = [];

  constructor(world: World, kanban: Kanban) {
    this.#world = world;
    this.#kanban = kanban;
    this.#firstHost = createMockHost({
      clock: world.clock,
      scripts: createScripts(world),
      childFaults: childFaults(world),
      owner: "hermes",
      hasChats: true,
    });
  }

  async play(): Promise<void> {
    const world = this.#world;
    await addCard(world, this.#kanban);
    for (let step = 0; step < world.climate.steps && !world.violation; step++) {
      await this.#act();
      await this.#pass(world.random.next() * world.random.pick([0, 0, 0.5, 2, 2, 5]));
    }
    if (!world.violation) await this.#calm();
  }

  async #act(): Promise<unknown> {
    const world = this.#world;
    const roll = world.random.next();
    if (world.random.chance(world.climate.coding / 8)) userWorks(world);
    if (roll < (world.climate.service > 0 ? 0.1 : 0.05)) return addCard(world, this.#kanban);
    if (roll < 0.2) return moveCard(world, this.#kanban);
    if (roll < 0.33) return this.#mishap();
    if (roll < 0.37) return this.#pass(world.random.int(30, 200));
    if (roll < 0.5 && (await this.#contest())) return;
    if (roll > 0.86) return usePanel(world, () => this.#panel({ hasBoard: world.random.chance(0.8) }));
    const conversation = world.random.pick(CONVERSATIONS);
    const request = await inventCall(world, this.#kanban, conversation);
    const isAtHome = world.random.chance(0.75);
    const owner = this.#owner(Number((conversation === "chat-a") === isAtHome));
    void owner.call(request);
    if (request.tool !== "teammate_assign" || !world.random.chance(0.1)) return;
    world.reach("one request twice at once");
    void (world.random.chance(0.5) ? owner : this.#owner(world.random.int(0, 1))).call(request);
  }

  /** Takes a card from under a run or a gate that is still busy with it, which chance alone seldom does. */
  async #contest(): Promise<boolean> {
    const world = this.#world;
    const { random, truth } = world;
    const busy = [...truth.runs.values()].filter(({ children }) => children[0]?.child.state === "running");
    const isJudged = (run: RunTruth): boolean =>
      busy.some(({ order }) => order.previousRunId === run.order.id);
    const targets = [...truth.runs.values()].filter((run) =>
      run.handOffs.length === 0
        ? busy.includes(run) && random.chance(0.3)
        : isJudged(run) || (run.order.teammate === "checked" && run.judgements.size === 0),
    );
    const run = targets.length > 0 ? random.pick(targets) : null;
    if (!run?.order.cardId) return false;
    const inReview = run.handOffs.length > 0;
    world.reach(inReview ? "contest: during a gate" : "contest: after an expiry");
    if (!inReview) world.jump(world.climate.claimTtlSeconds + 1);
    const id = `request-${world.next()}`;
    const request = recordRequest(world, {
      id,
      conversation: random.pick(["chat-b", "chat-c"]),
      tool: inReview ? "teammate_request_changes" : "teammate_assign",
      args: { kanban_task: run.order.cardId, board: run.order.board, teammate: "plain", feedback: id },
      trespasses: false,
    });
    void this.#owner(random.int(0, 1)).call(request);
    return true;
  }

  async #mishap(): Promise<void> {
    const world = this.#world;
    const { random, clock } = world;
    const owner = this.#owner(random.int(0, 1));
    const conversation = random.pick(CONVERSATIONS);
    const mishaps: Record<string, () => unknown> = {
      "process killed": () => owner.kill(),
      "sidecar killed": () => owner.state === "up" && owner.crashSidecar(),
      "orderly close": () => void (owner.state === "up" && owner.close(random.pick([3, 30]))),
      "process paused": () => owner.pause(random.pick([5, 45, 45, 120])),
      "taken for dead": () => {
        world.truth.misjudged.add(owner.host.owner);
        clock.after(random.pick([2, 20]), () => world.truth.misjudged.delete(owner.host.owner));
      },
      "clock jumps ahead": () => world.jump(random.pick([45, 1000, 1000, 100_000])),
      "clock jumps back": () => world.jump(-random.pick([5, 1000])),
      "board lock": () => {
        this.#kanban.lockedUntil = world.elapsed + random.pick([3, 20, 150]);
      },
      "disk full": () => {
        world.ledgerIsFull = true;
        clock.after(random.pick([1, 5, 40]), () => {
          world.ledgerIsFull = false;
        });
      },
      "board archived": () => this.#kanban.archiveSideBoard(),
      "conversation closed": () => {
        if (random.chance(0.5)) return;
        world.truth.closedConversations.add(conversation);
        for (const { host } of this.#owners)
          host.setConversation(conversation, { refusal: "conversation_closed" });
      },
      "spawning paused": () => {
        const refuse = (refusal: "spawn_paused" | null): unknown =>
          world.truth.closedConversations.has(conversation) ||
          owner.host.setConversation(conversation, { refusal });
        refuse("spawn_paused");
        clock.after(random.int(1, 6), () => refuse(null));
      },
    };
    const [name, strike] = random.pick(Object.entries(mishaps));
    world.note("mishap:", name);
    world.reach(name);
    await strike();
  }

  async #calm(): Promise<void> {
    const world = this.#world;
    world.note("the faults end");
    world.healed = true;
    await this.#pass(MAX_DELAY_SECONDS);
    // A living process must finish its own work without being used.
    await this.#quiesce();
    await checkChainsAtRest(world, this.#kanban, this.#living());

    // One use of any process, or one look, settles what the dead ones left.
    const panel = this.#panel({ hasBoard: true });
    const use = (): Promise<unknown> =>
      world.random.chance(0.5) ? this.#use("chat-a", "teammates_roster", {}) : world.clock.run(panel.stats());
    if (world.truth.hidden.size > 0) {
      // A lease from before the clock was set back is cut to its length at the first look.
      await use();
      await this.#pass(LEASE_SECONDS + 1);
    }
    await use();
    await checkNoCardIsOrphaned(world, this.#kanban);
    // Only a team carries on with a merge.
    if (world.climate.coding > 0) await this.#use("chat-a", "teammates_roster", {});
    await this.#quiesce();
    await checkRunsAtRest(world, this.#living());
    await checkChargesAtRest(world);
    await checkCardsAtRest(world, this.#kanban, panel);
    if (this.#living().some(({ owner }) => world.truth.services.has(owner)))
      await checkServiceAtRest(world, this.#kanban, panel);
    for (const reason of this.#kanban.triage.values()) {
      const order = world.truth.runsIn(reason)[0]?.order;
      // The second block of a run that was taken is not in its record.
      if (
        order &&
        !world.truth.blockedLate.has(order.id) &&
        (await this.#kanban.moves.findBoard(order.board ?? ""))
      )
        await this.#use(order.conversation, "teammate_check", { run_id: order.id }, "triage");
    }
    for (const owner of this.#owners) if (owner.state === "up") void owner.close(1);
    await this.#pass(20);
    world.require(this.#living().length === 0, "clean close", "a team did not close");
  }

  async #quiesce(): Promise<void> {
    const world = this.#world;
    for (let round = 0, quiet = 0; round < MAX_QUIET_ROUNDS && quiet < 2 && !world.violation; round++) {
      await this.#pass(QUIET_ROUND_SECONDS);
      const busy = await world.ledger.busyOwners();
      const isBusy = ({ state, host, open }: Owner): boolean =>
        state !== "dead" && (open.size > 0 || busy.includes(host.owner));
      quiet = this.#owners.some(isBusy) ? 0 : quiet + 1;
    }
    for (const { host, open } of this.#owners) {
      world.require(open.size === 0, "sound replies", `${[...open][0]?.id} was never answered`);
      if (!this.#living().includes(host)) continue;
      for (const { id, status } of await world.ledger.unsettled(host.owner)) {
        const isLive = status === "running" || status === "waiting";
        world.require(false, isLive ? "1 one final status" : "3 one hand-off", `${id} is stuck, ${status}`);
      }
    }
  }

  async #use(
    conversation: string,
    tool: string,
    args: Record<string, unknown>,
    mustSay?: string,
  ): Promise<void> {
    const world = this.#world;
    const id = `request-${world.next()}`;
    const request = recordRequest(world, { id, conversation, tool, args, trespasses: false });
    const reply = JSON.stringify(await world.clock.run(this.#owner(0).call(request)));
    if (mustSay) world.require(reply.includes(mustSay), "triage", `${id} does not mention it: ${reply}`);
  }

  async #pass(seconds: number): Promise<void> {
    const world = this.#world;
    world.timerGrain = seconds < 10 ? 0 : seconds / (world.healed ? 2 : 6);
    await world.clock.advance(seconds);
    world.timerGrain = 0;
    await checkWrittenRuns(world);
  }

  #panel(options: { hasBoard: boolean }): Panel {
    return openPanel(this.#world, this.#kanban, this.#firstHost, options);
  }

  #living(): MockHost[] {
    return this.#owners.filter(({ state }) => state !== "dead").map(({ host }) => host);
  }

  #owner(slot: number): Owner {
    const present = this.#slots[slot];
    if (present?.takesCalls) return present;
    const host = this.#firstHost.spawnPeer({ owner: `hermes-${this.#owners.length + 1}` });
    const owner = new Owner(this.#world, this.#kanban, host);
    this.#slots[slot] = owner;
    this.#owners.push(owner);
    return owner;
  }
}
