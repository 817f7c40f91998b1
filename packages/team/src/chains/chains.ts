import { startCard } from "../cards/start-card.js";
import { type Config, findTeammate } from "../config.js";
import type { Core } from "../core.js";
import { Refusal } from "../errors.js";
import { LIMITS } from "../limits.js";
import { sweep } from "../owners/take-over.js";
import { KeyedWorker } from "../retry.js";
import type { Recorder } from "../runs/record.js";
import type { TeamRun } from "../runs/run-state.js";
import { hasRoom, withRoom } from "../service/room.js";
import { endedRuns } from "./chain-runs.js";
import { type Chain, chainOf } from "./plan.js";
import { type ChainRecord, changeChain, readChain } from "./store.js";
import { changesUnseen, type StepView, survey } from "./survey.js";

type Ports = Recorder & Pick<Core, "host" | "board" | "locks" | "closing" | "config" | "newId" | "duty">;

/** Hears where a chain stands after each pass, and before a finished one is closed. */
type OnPass = (chain: Chain, views: readonly StepView[]) => Promise<void>;

/** A chain that nobody has touched for this many looks is looked at less often. */
const EAGER_LOOKS = 600;
const IDLE_POLL_SECONDS = 10;

interface Driven {
  chain: Chain;
  beforeAsking: Set<string>;
  idleLooks: number;
  lastSettledId?: string;
  /** It has a card to start, and the service has no room. */
  needsRoom?: boolean;
  cancelLook?: () => void;
}

/** Advances the chains that someone has asked this process for. */
export class Chains {
  readonly #core: Ports;
  readonly #worker: KeyedWorker;
  readonly #driven = new Map<string, Driven>();
  readonly #onPass: OnPass;

  constructor(core: Ports, onPass: OnPass) {
    this.#core = core;
    this.#onPass = onPass;
    this.#worker = new KeyedWorker(core, "advancing", (id) => this.#advance(id));
  }

  /** Looks at the chain of a run that has settled, if this process is advancing it. */
  notice({ id, state }: TeamRun): void {
    const driven = this.#driven.get(state?.chainId ?? "");
    if (!driven) return;
    driven.lastSettledId = id;
    this.#wake(driven.chain.id);
  }

  /** Looks at each chain that has a card which has moved on the board. */
  noticeCards(hasMoved: (cardId: string) => boolean): void {
    for (const { chain } of this.#driven.values())
      if (chain.plan.steps.some(({ cardId }) => hasMoved(cardId))) this.#wake(chain.id);
  }

  async find(conversation: string, id: string): Promise<Chain> {
    const stored = await this.#core.ledger.chain(id);
    if (stored?.conversation === conversation) return chainOf(stored);
    throw new Refusal("unknown_chain", "This conversation has no chain with that id.");
  }

  /** Starts or resumes a chain. */
  async ask({ plan: { parked, ...plan }, ...named }: Chain): Promise<void> {
    if (plan.cancelled) return;
    const core = this.#core;
    const chain = { ...named, plan };
    const ended = new Set(await endedRuns(core, plan));
    try {
      await core.ledger.saveChain({ ...chain, owner: core.owner });
    } finally {
      // Even a write that failed may have landed. The first pass drops a chain that is not ours.
      this.#drive(chain, this.#driven.get(chain.id)?.beforeAsking ?? ended);
    }
  }

  /** Carries on with the chains that an earlier team of this same process was advancing. */
  async resume(): Promise<void> {
    for (const stored of await this.#core.ledger.chainsOf(this.#core.owner))
      this.#drive(chainOf(stored), new Set());
  }

  /** Takes a chain from an owner that has gone, unless another process has just done so. Nobody has asked for it anew. */
  async takeOver({ id, owner }: ChainRecord): Promise<void> {
    const core = this.#core;
    const taken = await changeChain(core, id, (chain) =>
      chain.owner === owner && !chain.closed && !chain.plan.parked ? { owner: core.owner } : null,
    );
    if (taken?.owner !== core.owner) return;
    core.events.emit("did", `Took over chain ${id}.`);
    this.#drive(chainOf(taken), new Set());
  }

  /** Whether a chain has a card to start, for which the service had no room. */
  get needsRoom(): boolean {
    return [...this.#driven.values()].some(({ needsRoom }) => needsRoom);
  }

  get isIdle(): boolean {
    return this.#driven.size === 0;
  }

  isAdvancing(id: string): boolean {
    return this.#driven.has(id);
  }

  /** Gives the chains that wait for room their turns, for as long as there is room. */
  async useRoom(): Promise<void> {
    for (const { chain } of [...this.#driven.values()].filter(({ needsRoom }) => needsRoom)) {
      if (!(await hasRoom(this.#core))) return;
      await this.#worker.request(chain.id);
    }
  }

  /** A caller may see a routine finish, and close the team, before its last pass has told of the result. */
  async closeFinishedRoutines(): Promise<void> {
    for (const driven of [...this.#driven.values()].filter(({ chain }) => chain.plan.routine)) {
      const views = await this.survey(await this.#core.config(), driven.chain);
      if (!views.every(({ state }) => state === "done")) continue;
      await this.#onPass(driven.chain, views);
      await this.#release(driven, { closed: true });
    }
  }

  /** Gives up the chains that `isMeant` picks, for a service to take, or with `parked` for a person. */
  async giveUp(isMeant: (chain: Chain) => Promise<boolean>, { parked = false } = {}): Promise<void> {
    for (const driven of [...this.#driven.values()])
      if (await isMeant(driven.chain)) await this.#release(driven, { parked });
  }

  survey(config: Config, chain: Chain): Promise<StepView[]> {
    return survey(this.#core, config, chain, this.#driven.get(chain.id)?.beforeAsking ?? new Set());
  }

  #drive(chain: Chain, beforeAsking: Set<string>): void {
    this.#driven.get(chain.id)?.cancelLook?.();
    this.#driven.set(chain.id, { chain, beforeAsking, idleLooks: 0 });
    this.#wake(chain.id);
  }

  #wake(id: string): void {
    const driven = this.#driven.get(id);
    if (!driven) return;
    driven.idleLooks = 0;
    void this.#worker.request(id);
  }

  async #advance(id: string): Promise<void> {
    const core = this.#core;
    const driven = this.#driven.get(id);
    if (!driven || core.closing.aborted) return;
    driven.cancelLook?.();
    const chain = await readChain(core, id);
    if (chain?.owner !== core.owner) return this.#drop(driven);
    if ((await core.host.refusal(chain.conversation)) === "conversation_closed") return this.#release(driven);

    const config = await core.config();
    const views = await this.survey(config, chain);
    driven.needsRoom = false;
    for (const view of views.filter(({ state }) => state === "start")) {
      if (!(await withRoom(core, chain.conversation, () => this.#start(config, chain, view))))
        driven.needsRoom = true;
    }
    await this.#onPass(chain, views);
    if (views.every(({ state }) => state === "done")) {
      const last = lastToSettle(driven, views);
      if (last) core.events.emit("chainFinished", last);
      core.events.emit("did", `Chain ${id} has finished.`);
      return this.#release(driven, { closed: true });
    }
    if (driven.needsRoom || views.some((view) => changesUnseen(core, view) || isOutsider(chain, view)))
      this.#lookAgain(driven);
  }

  async #start(
    config: Config,
    { id, conversation }: Chain,
    { step, ref, run, card }: StepView,
  ): Promise<void> {
    const task = {
      conversation,
      teammate: findTeammate(config, step.teammate),
      goal: card?.title.trim() || step.title,
    };
    if (!(await startCard(this.#core, config, { ...task, ref, seen: run, chainId: id }))) this.#wake(id);
  }

  #lookAgain(driven: Driven): void {
    const core = this.#core;
    // A service watches the ledger and the board for all its chains at once.
    const isEager = core.duty.service === "off" && driven.idleLooks++ < EAGER_LOOKS;
    const seconds = isEager ? LIMITS.pollSeconds : IDLE_POLL_SECONDS;
    driven.cancelLook = core.clock.after(seconds, async () => {
      await sweep(core).catch((error) => core.report("looking for dead owners", error));
      await this.#worker.request(driven.chain.id);
    });
  }

  async #release(driven: Driven, { closed = false, parked = false } = {}): Promise<void> {
    const core = this.#core;
    if (this.#driven.get(driven.chain.id) !== driven) return;
    await changeChain(core, driven.chain.id, ({ owner, plan }) =>
      owner === core.owner ? { owner: null, closed, plan: parked ? { ...plan, parked } : plan } : null,
    );
    this.#drop(driven);
  }

  /** Leaves alone a chain that was asked for again during this pass. */
  #drop(driven: Driven): void {
    if (this.#driven.get(driven.chain.id) === driven) this.#driven.delete(driven.chain.id);
  }
}

/** A run that someone assigned to the card by hand does not know of the chain, and will not wake it. */
function isOutsider(chain: Chain, { state, run }: StepView): boolean {
  return state === "working" && run?.state?.chainId !== chain.id;
}

/** Branches end in any order, so the last step's run may be old news. */
function lastToSettle({ chain, lastSettledId }: Driven, views: readonly StepView[]): TeamRun | undefined {
  const runs = views.flatMap(({ run }) => (run?.conversation === chain.conversation ? [run] : []));
  return runs.find(({ id }) => id === lastSettledId) ?? runs.at(-1);
}
