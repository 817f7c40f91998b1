import { isApproved } from "@hermes-teammates/lane";
import { followBoard } from "../cards/follow.js";
import type { Core } from "../core.js";
import { otherMachineOf } from "../machines/placing.js";
import { KeyedWorker } from "../retry.js";
import { type Recorder, record } from "../runs/record.js";
import { type Change, cardRunOf, isSettled, type TeamRun } from "../runs/run-state.js";
import { queueChange, waitChange } from "./landing.js";
import { needsLanding } from "./state.js";

type Ports = Recorder & Pick<Core, "board" | "closing" | "config">;

const EAGER_LOOKS = 150;
const EAGER_SECONDS = 2;
const IDLE_SECONDS = 10;

/**
 * Watches work that waits to land, for the two things that tell nobody: a card that is completed on the board,
 * and a checkout that is no longer in the way.
 */
export class Landings {
  readonly #core: Ports;
  readonly #worker: KeyedWorker;
  #looks = 0;
  #cancelLook = (): void => {};

  constructor(core: Ports) {
    this.#core = core;
    this.#worker = new KeyedWorker(core, "looking at", () => this.#pass());
  }

  /** Looks now, and keeps looking for as long as any work waits. */
  look(): Promise<void> {
    this.#looks = 0;
    return this.#worker.request("work that waits to land");
  }

  async #pass(): Promise<void> {
    const core = this.#core;
    this.#cancelLook();
    if (core.closing.aborted || !core.board) return;
    const waiting = ((await core.ledger.pinned?.()) ?? []).filter(
      (run) => mayYetLand(run) && !otherMachineOf(core, run),
    );
    for (const run of waiting.filter(isSettled)) await this.#consider(await followBoard(core, run));
    if (waiting.length === 0) return;
    const seconds = this.#looks++ < EAGER_LOOKS ? EAGER_SECONDS : IDLE_SECONDS;
    this.#cancelLook = core.clock.after(seconds, () => this.#worker.request("work that waits to land"));
  }

  async #consider(run: TeamRun): Promise<void> {
    const core = this.#core;
    const { lane, landing } = run.state ?? {};
    if (landing?.state !== "held" && lane?.phase !== "approved" && !(await this.#wasCompletedEarly(run)))
      return;
    if ((await core.ledger.pendingEffects(run.id)).length > 0) return;
    const review = (await core.config()).roster.teammates.find(({ name }) => name === run.teammate)?.review;
    await record(core, run.id, (current) => {
      if (JSON.stringify(current.state?.landing) !== JSON.stringify(landing)) return null;
      const change: Change = landing
        ? { effects: [{ type: "merge" }] }
        : completionChange(current, review?.check, core.owner);
      return { ...change, details: { ...change.details, owner: core.owner } };
    });
  }

  /** Whether its card was completed while it was still working, so that its result never reached Review. */
  async #wasCompletedEarly(run: TeamRun): Promise<boolean> {
    if (run.cardOutcome === "review") return false;
    const card = await this.#core.board?.getCard(cardRunOf(run).card);
    return card ? isApproved(card) : false;
  }
}

/** Work that a person has yet to decide on, or that waits for a checkout. */
function mayYetLand({ status, state }: TeamRun): boolean {
  if (status !== "succeeded" || !needsLanding(state)) return false;
  const { landing, leftReview } = state ?? {};
  if (landing) return landing.state === "held" || landing.state === "queued";
  return leftReview?.to !== "archived" && leftReview?.to !== "missing";
}

/** Anyone can complete a card on the board, in any state. That merges only what its gate had no word against. */
function completionChange(run: TeamRun, check: string[] | null | undefined, owner: string): Change {
  const { passedCheck, verdict, lane } = run.state ?? {};
  const doubt =
    (run.cardOutcome !== "review" && "before its work had reached Review") ||
    (check && passedCheck !== JSON.stringify(check) && "before its commit had passed the check") ||
    (verdict?.severity === "blocker" && "although its reviewer had blocked it");
  const by = lane?.phase === "approved" ? lane.by : "someone on the board";
  if (!doubt) return queueChange(run, { by, isPerson: false }, owner);
  const why = `The card was completed ${doubt}. Its work lands only if a person approves run ${run.id}.`;
  return waitChange(run.state ?? {}, { state: "needs_person", why });
}
