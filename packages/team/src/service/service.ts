import { queueOf } from "@hermes-teammates/ledger";
import { sleep, within } from "../clock.js";
import type { Services } from "../commands/call.js";
import type { Commands } from "../commands/commands.js";
import type { TeamConfig } from "../config.js";
import { LIMITS } from "../limits.js";
import { WorkTaker } from "../machines/take-work.js";
import { MachineWatch } from "../machines/watch-machines.js";
import { sweep } from "../owners/take-over.js";
import { KeyedWorker } from "../retry.js";
import type { TeamRun } from "../runs/run-state.js";
import { Alarms } from "./alarms.js";
import { carryOn, carryOnHeld, parkOldChains, takeChains } from "./carry-on.js";
import { entriesOf } from "./entries.js";
import { Follower } from "./follower.js";
import { Outage } from "./outage.js";
import { type Answerer, CallTaker } from "./passed-calls.js";
import { Pickup } from "./pickup.js";
import { PRESENCE_SECONDS, runningServices } from "./presence.js";
import { SLOT_LOCK, serviceRuns } from "./room.js";
import { fireSchedules } from "./schedules.js";

export interface ServiceOptions {
  /** How often to look at the board and the ledger. Default: 0.5. */
  lookSeconds?: number;
  /** Hears a line for each thing that no run shows: a firing, a chain taken or finished, a card refused, a message sent. */
  log?: (line: string) => void;
}

/** A team that works with nobody asking. */
export interface Service {
  /**
   * Takes no new work, gives live runs `graceSeconds` (default 30) or until `signal` aborts, and leaves its chains
   * to the next service. Gives how many runs are still at work: closing the team interrupts them.
   */
  stop(options?: { graceSeconds?: number; signal?: AbortSignal }): Promise<{ unfinished: number }>;
}

const LOOK_SECONDS = 0.5;
const DRAIN_LOOK_SECONDS = 0.1;

export class RunningService implements Service {
  readonly #services: Services;
  readonly #lookSeconds: number;
  readonly #log: (line: string) => void;
  readonly #startedAt: number;
  readonly #follower: Follower;
  readonly #outage: Outage;
  /** Each job has its own retries, so that a board which hangs holds up no message. */
  readonly #jobs: Record<string, (config: TeamConfig) => Promise<unknown>>;
  readonly #worker: KeyedWorker;
  #config!: TeamConfig;
  #cancelLook = (): void => {};
  #cancelPresence = (): void => {};

  constructor(
    services: Services,
    commands: Commands,
    answer: Answerer,
    { lookSeconds = LOOK_SECONDS, log }: ServiceOptions,
  ) {
    const { core, chains, messenger } = services;
    this.#services = services;
    this.#lookSeconds = lookSeconds;
    this.#log = (line) => log?.(core.secrets.mask(line));
    this.#startedAt = core.clock.now();
    this.#follower = new Follower(core, "service");
    this.#outage = new Outage(services);
    const pickup = new Pickup(services);
    const calls = new CallTaker(core, answer);
    const alarms = new Alarms(core);
    const { dispatch } = core.ledger;
    const taker = dispatch ? new WorkTaker(services, dispatch, pickup) : pickup;
    const machines = dispatch && new MachineWatch(services, dispatch);
    machines?.keepBeating();
    this.#jobs = {
      "taking calls": () => calls.look(),
      "settling dead owners' runs": () => sweep(core),
      "taking chains": async () => {
        await takeChains(services);
        await chains.useRoom();
      },
      "carrying on with runs": (config) =>
        this.#follower.catchUp((run) => {
          chains.notice(run);
          return carryOn(core, commands, config, run);
        }),
      "carrying on with held runs": (config) => carryOnHeld(core, commands, config),
      "taking cards": (config) => taker.look(config),
      "firing schedules": (config) => fireSchedules(services, commands, config, alarms),
      "sending messages": (config) => messenger.look(config),
      ...(machines && {
        "following the board": (config) => pickup.lookForMoves(config),
        "ending lost runs": () => machines.endLostRuns(),
        "taking this machine's work": () => machines.takeOwedWork(),
        "looking for absent machines": (config) => machines.tellOfAbsences(config),
      }),
    };
    this.#worker = new KeyedWorker(core, "serving:", async (job) => {
      if (core.duty.service !== "on" || core.closing.aborted) return;
      await (this.#jobs[job]?.(this.#config) ?? this.#readSettingsAndLook());
    });
  }

  /** The team has recovered, so what dead owners left so far counts as old. */
  async start(): Promise<void> {
    const { core, messenger } = this.#services;
    this.#config = await core.config();
    await this.#follower.begin();
    await parkOldChains(core, this.#config);
    await messenger.follow(this.#config);
    await this.#bePresent();
    const running = await runningServices(core);
    for (const owner of (await entriesOf(core, "service").open()).keys())
      if (!running.has(owner)) await entriesOf(core, "service").close(owner);
    core.duty.service = "on";
    core.events.on("ended", this.#onEnded).on("changed", this.#onChanged).on("did", this.#log);
    this.#keepPresent();
    this.#keepLooking();
  }

  async stop({
    graceSeconds = LIMITS.serviceGraceSeconds,
    signal,
  }: Parameters<Service["stop"]>[0] = {}): ReturnType<Service["stop"]> {
    const { core, chains } = this.#services;
    if (core.duty.service === "off") return { unfinished: 0 };
    core.duty.service = "leaving";
    this.#cancelLook();
    const grace = { isOver: false };
    await within(core.clock, graceSeconds, this.#drain(grace, signal)).catch(() => {});
    grace.isOver = true;
    const unfinished = (await serviceRuns(core)).length;
    await chains.giveUp(({ conversation }) => core.duty.isServiceWork(conversation));
    this.#cancelPresence();
    core.events.off("ended", this.#onEnded).off("changed", this.#onChanged).off("did", this.#log);
    core.duty.service = "off";
    await entriesOf(core, "service").close(core.owner);
    return { unfinished };
  }

  async #drain(grace: { isOver: boolean }, signal: AbortSignal | undefined): Promise<void> {
    const { core } = this.#services;
    // Runs may be on their way from the queue.
    if (core.ledger.dispatch) await core.locks.hold(SLOT_LOCK, async () => {});
    while (!grace.isOver && !signal?.aborted && !core.closing.aborted && (await serviceRuns(core)).length > 0)
      await sleep(core.clock, DRAIN_LOOK_SECONDS);
  }

  /** A run that ends makes room, and the next card should not wait for a timer. */
  readonly #onEnded = (run: TeamRun): void => {
    const { core } = this.#services;
    const counted = this.#outage.notice(run).catch((error) => core.report("counting failures", error));
    // With a queue, runs and chains need no place here to go on, and are left to the timer.
    const first = core.ledger.dispatch
      ? counted
      : counted
          .then(() => this.#worker.request("carrying on with runs"))
          .then(() => this.#worker.request("taking chains"));
    void first.then(() => this.#worker.request("taking cards"));
  };

  readonly #onChanged = ({ owner, status }: TeamRun): void => {
    if (status === "waiting" && queueOf(owner)) void this.#worker.request("taking cards");
  };

  #keepLooking(): void {
    this.#cancelLook = this.#services.core.clock.after(this.#lookSeconds, () => this.#keepLooking());
    void this.#worker.request("reading the settings");
  }

  async #readSettingsAndLook(): Promise<void> {
    this.#config = await this.#services.core.config();
    for (const job of Object.keys(this.#jobs)) void this.#worker.request(job);
  }

  #keepPresent(): void {
    const { core } = this.#services;
    this.#cancelPresence = core.clock.after(PRESENCE_SECONDS, () => {
      this.#keepPresent();
      this.#bePresent().catch((error) => core.report("saying that the service is running", error));
    });
  }

  #bePresent(): Promise<boolean> {
    const { core } = this.#services;
    const maxRuns = this.#config.settings.max_service_runs;
    const presence = {
      startedAt: this.#startedAt,
      seenAt: core.clock.now(),
      maxRuns,
      machine: core.ledger.dispatch?.machine,
    };
    return entriesOf(core, "service").change(core.owner, () => presence);
  }
}
