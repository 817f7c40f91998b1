import type { Charge } from "@hermes-teammates/ledger";
import type { Core } from "../core.js";
import type { Child } from "../host.js";
import type { Launch } from "../runs/documents.js";
import type { TeamRun } from "../runs/run-state.js";
import { limitMessage } from "../runs/usage.js";
import type { ModelCall } from "../steps/step.js";
import { budgetsOver, standingsOf, whySpent } from "./budgets.js";
import { hasPrice, type PricedCall, type Prices, priceCall } from "./price.js";
import type { Budget, Denial } from "./types.js";
import { noPriceMessage } from "./unpriced.js";

type Ports = Pick<Core, "ledger" | "clock" | "events" | "report" | "config">;

/** Prices one run's calls, and holds it to its budgets and to `limits.usd`. */
export class Meter {
  /** The tokens of the calls whose provider counted none. */
  guessedTokens = 0;
  /** An outside agent has had a turn whose cost is unknown. */
  hasUncounted = false;

  readonly #core: Ports;
  readonly #run: TeamRun;
  readonly #launch: Launch;
  #prices: Prices;
  #budgets: Budget[];
  /** The model of the newest call, if that had no price. */
  #unpriced: { model: string | null } | null = null;

  constructor(core: Ports, run: TeamRun, launch: Launch) {
    this.#core = core;
    this.#run = run;
    this.#launch = launch;
    this.#prices = launch.prices ?? {};
    this.#budgets = launch.budgets ?? [];
  }

  get isCapped(): boolean {
    return this.#budgets.length > 0 || Boolean(this.#launch.limits?.usd);
  }

  /** A call that failed before it was billed has no charge. */
  charge(call: ModelCall, at: number, calls: number): { priced: PricedCall; charge?: Charge } {
    const priced = priceCall(this.#prices, call, at);
    const { tokens, usd, estimated } = priced;
    if (call.chargedLater || (call.error && !tokens && usd === null)) return { priced };
    const { job, routine } = this.#launch.account ?? {};
    const model = call.model ?? null;
    if (estimated) this.guessedTokens += (tokens?.tokensInput ?? 0) + (tokens?.tokensOutput ?? 0);
    if (usd === null && this.#launch.uncounted) this.hasUncounted = true;
    else this.#unpriced = usd === null ? { model } : null;
    return { priced, charge: { ...tokens, at, calls, usd, estimated, model, job, routine } };
  }

  /** For a model that its host could not name before the launch. */
  priceProblem({ model, provider }: Pick<Child, "model" | "provider">): string | null {
    if (!this.isCapped || !model || this.#launch.isPriced || this.#launch.uncounted) return null;
    const isKnown = hasPrice(this.#prices, { model, provider }, this.#core.clock.now());
    return isKnown ? null : noPriceMessage(this.#run.teammate, model);
  }

  /** While the settings cannot be read, or the teammate is not in them, the last good ones hold. */
  async readCaps(): Promise<void> {
    const { id, teammate } = this.#run;
    const config = await this.#core
      .config()
      .catch((error) => this.#core.report(`reading the budget of ${id}`, error));
    const worker = this.#launch.account?.worker;
    const has = (name: string): boolean => Boolean(config?.roster.teammates.some((one) => one.name === name));
    if (!config || config.moneyProblem || !has(teammate) || !has(worker ?? teammate)) return;
    this.#prices = config.settings.prices;
    this.#budgets = budgetsOver(config, { teammate, worker });
  }

  /** Judges by the ledger, so the run's charges must be written first. */
  async check(): Promise<Denial | null> {
    const { ledger, events } = this.#core;
    const { limits, account } = this.#launch;
    const standings = await standingsOf(this.#core, this.#budgets, account?.job);
    events.emit("spent", standings, this.#run, account?.job);
    if (this.#unpriced) return { why: noPriceMessage(this.#run.teammate, this.#unpriced.model) };
    const cost = limits?.usd ? (await ledger.get(this.#run.id))?.receipt.costUsd : undefined;
    if (limits?.usd && (cost === null || (cost ?? 0) >= limits.usd))
      return { why: limitMessage("usd", limits.usd) };
    const why = whySpent(standings);
    return why ? { why, isBudget: true } : null;
  }
}
