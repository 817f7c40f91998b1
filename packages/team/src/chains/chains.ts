import { newestRunOn } from "../cards/card-runs.js";
import { withCard } from "../cards/lane-access.js";
import { type Config, findTeammate } from "../config.js";
import type { Core } from "../core.js";
import { Refusal } from "../errors.js";
import { LIMITS } from "../limits.js";
import { sweep } from "../owners/take-over.js";
import { KeyedWorker } from "../retry.js";
import { nextOrder } from "../runs/next-order.js";
import { enqueue, type Order } from "../runs/order.js";
import type { Recorder } from "../runs/record.js";
import { isSettled, type RunKind, type TeamRun } from "../runs/run-state.js";
import type { Chain, ChainPlan } from "./plan.js";
import { changesUnseen, type StepView, survey } from "./survey.js";

type Ports = Recorder & Pick<Core, "host" | "board" | "locks" | "closing" | "config" | "newId">;

/** A chain that nobody has touched for this many looks is looked at less often. */
const EAGER_LOOKS = 600;
const IDLE_POLL_SECONDS = 10;

interface Driven {
  chain: Chain;
  beforeAsking: Set<string>;
  idleLooks: number;
  lastSettledId?: string;
  cancelLook?: () => void;
}

/** Advances the chains that someone has asked this process for. */
export class Chains {
  readonly #core: Ports;
  readonly #worker: KeyedWorker;
  readonly #driven = new Map<string, Driven>();

  constructor(core: Ports) {
    this.#core = core;
    this.#worker = new KeyedWorker(core, "advancing", (id) => this.#advance(id));
  }

  /** Looks at the chain of a run that has settled, if this process is advancing it. */
  notice({ id, state }: TeamRun): void {
    const driven = this.#driven.get(state?.chainId ?? "");
    if (!driven) return;
    driven.lastSettledId = id;
    this.#wake(driven.chain.id);
  }

  async find(conversation: string, id: string): Promise<Chain> {
    const stored = await this.#core.ledger.chain(id);
    if (stored?.conversation === conversation) return { id, conversation, plan: stored.plan as ChainPlan };
    throw new Refusal("unknown_chain", "This conversation has no chain with that id.");
  }

  /** Starts or resumes a chain. */
  async ask(chain: Chain): Promise<void> {
    const core = this.#core;
    const { board, steps } = chain.plan;
    const runs = await Promise.all(steps.map(({ cardId }) => newestRunOn(core, { board, id: cardId })));
    const ended = new Set(runs.flatMap((run) => (run && isSettled(run) ? [run.id] : [])));
    try {
      await core.ledger.saveChain({ ...chain, owner: core.owner });
    } finally {
      // Even a write that failed may have landed. The first pass drops a chain that is not ours.
      this.#drive(chain, this.#driven.get(chain.id)?.beforeAsking ?? ended);
    }
  }

  /** Carries on with the chains that an earlier team of this same process was advancing. */
  async resume(): Promise<void> {
    for (const { id, conversation, plan } of await this.#core.ledger.chainsOf(this.#core.owner)) {
      this.#drive({ id, conversation, plan: plan as ChainPlan }, new Set());
    }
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
    const { chain } = driven;
    driven.cancelLook?.();
    if ((await core.ledger.chain(id))?.owner !== core.owner) return this.#drop(driven);
    if ((await core.host.refusal(chain.conversation)) === "conversation_closed") return this.#release(driven);

    const config = await core.config();
    const views = await this.survey(config, chain);
    for (const view of views.filter(({ state }) => state === "start")) await this.#start(config, chain, view);
    if (views.every(({ state }) => state === "done")) {
      const last = lastToSettle(driven, views);
      if (last) core.events.emit("chainFinished", last);
      return this.#release(driven);
    }
    if (views.some((view) => changesUnseen(core, view) || isOutsider(chain, view))) this.#lookAgain(driven);
  }

  #start(config: Config, chain: Chain, { step, ref, run, card }: StepView): Promise<void> {
    const core = this.#core;
    return withCard(core, ref, async () => {
      // Another process may be deciding the same, since it takes the chain over without asking us.
      const filter = { cardId: ref.id };
      const count = await core.ledger.count(filter);
      if ((await newestRunOn(core, ref))?.id !== run?.id) return this.#wake(chain.id);
      const teammate = findTeammate(config, step.teammate);
      const order: Order =
        run?.conversation === chain.conversation
          ? await nextOrder(core, run, { teammate, kind: kindAfter(run) })
          : {
              conversation: chain.conversation,
              teammate,
              goal: card?.title.trim() || step.title,
              brief: {},
              card: ref,
            };
      const state = { ...order.state, chainId: chain.id };
      const started = await enqueue(core, config, [{ ...order, state }], { filter, count });
      if (started.length === 0) this.#wake(chain.id);
    });
  }

  #lookAgain(driven: Driven): void {
    const core = this.#core;
    const seconds = driven.idleLooks++ < EAGER_LOOKS ? LIMITS.pollSeconds : IDLE_POLL_SECONDS;
    driven.cancelLook = core.clock.after(seconds, async () => {
      await sweep(core).catch((error) => core.report("looking for dead owners", error));
      await this.#worker.request(driven.chain.id);
    });
  }

  async #release(driven: Driven): Promise<void> {
    if (this.#driven.get(driven.chain.id) !== driven) return;
    await this.#core.ledger.saveChain({ ...driven.chain, owner: null });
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

function kindAfter({ status }: TeamRun): RunKind {
  if (status === "needs_input") return "answer";
  return status === "succeeded" ? "rework" : "retry";
}
