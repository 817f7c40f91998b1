import type { LedgerEvent } from "@hermes-teammates/ledger";
import { clip } from "@hermes-teammates/text";
import { lastToHold, runsOn } from "../cards/card-runs.js";
import { handedOver } from "../cards/hand-over.js";
import type { Chain } from "../chains/plan.js";
import type { StepView } from "../chains/survey.js";
import type { TeamConfig } from "../config.js";
import type { Core } from "../core.js";
import { Refusal } from "../errors.js";
import { digestOf, type InboxItem, versionOf } from "../inbox/item.js";
import { stalledItem } from "../inbox/of-chain.js";
import { itemOfRun } from "../inbox/of-run.js";
import { LIMITS } from "../limits.js";
import { alertAbout } from "../money/alerts.js";
import type { BudgetStanding } from "../money/types.js";
import { KeyedWorker, retryForever } from "../retry.js";
import { cardOf, lostItsCard, type TeamRun } from "../runs/run-state.js";
import type { Delivery, Message } from "../service/entries.js";
import { Follower } from "../service/follower.js";
import { carryOnWith } from "../service/left-runs.js";
import { runningServices } from "../service/presence.js";
import { composeText, type News } from "./compose.js";
import { channelsOf, deliverDue, postOnce, type Sender, send } from "./outbox.js";

type Ports = Sender & Pick<Core, "board" | "commandName" | "newId" | "duty">;

/** What happened longer ago, as while `notify` was off, is only in the inbox. */
const NEWS_SECONDS = 7 * 86_400;

/** Tells a person what needs them. A message is in the ledger before it is sent, so any process can deliver it. */
export class Messenger {
  readonly #core: Ports;
  readonly #follower: Follower;
  readonly #worker: KeyedWorker;
  /** The newest config, while that has `notify`. */
  #config: TeamConfig | null = null;
  #cancelRetry = (): void => {};

  constructor(core: Ports) {
    this.#core = core;
    this.#follower = new Follower(core, "messages");
    this.#worker = new KeyedWorker(core, "messages:", (job) =>
      job === "finding" ? this.#find() : this.#deliver(),
    );
  }

  /** From now on, what comes to need a person is news. It costs nothing without `notify`. */
  async follow(config: TeamConfig): Promise<void> {
    const wasOff = this.#config === null;
    this.#config = channelsOf(config.settings.notify).length > 0 ? config : null;
    if (!this.#config || !wasOff) return;
    await this.#follower.begin().catch((error) => this.#core.report("starting to send messages", error));
    void this.look();
  }

  /** Finds what is new, and gives each message that is due one try. */
  async look(config?: TeamConfig): Promise<void> {
    if (config) await this.follow(config);
    if (!this.#config) return;
    await this.#worker.request("finding");
    await this.#worker.request("sending");
  }

  async tell(config: TeamConfig, item: InboxItem | null): Promise<void> {
    if (!item) return;
    const { kind, heading, title, text, commands, ...about } = item;
    const data = { ...about, title, text };
    await this.post(config, versionOf(item), {
      type: `needs_person.${kind}`,
      heading,
      title,
      text,
      commands,
      data,
    });
  }

  /** The same `key` again sends nothing. */
  async post({ settings }: TeamConfig, key: string, news: News): Promise<void> {
    const channels = channelsOf(settings.notify);
    for (const channel of channels)
      await postOnce(this.#core, channel, this.#compose(`msg_${key}`, news, channel));
    if (channels.length > 0) void this.#worker.request("sending");
  }

  /** Tells of a chain that has stalled, and of a routine that has finished. */
  async aboutChain(chain: Chain, views: readonly StepView[]): Promise<void> {
    const config = this.#config;
    const { routine } = chain.plan;
    if (!config) return;
    await this.tell(config, stalledItem(chain, views));
    if (!routine || !views.every(({ state }) => state === "done")) return;
    const ends = views.filter((_view, index) => !views.some(({ step }) => step.after.includes(index)));
    const results = await Promise.all(ends.map(({ ref, card }) => card && handedOver(this.#core, ref, card)));
    const text = clip(results.map((result) => result?.text ?? "").join("\n\n"), LIMITS.outputChars);
    const runIds = results.flatMap((result) => result?.run?.id ?? []);
    await this.post(config, digestOf("finished", chain.id), {
      type: "routine.finished",
      heading: `Routine ${routine.name} has finished`,
      text,
      commands: runIds.slice(0, 3).map((id) => `show ${id}`),
      data: { routine: routine.name, chain_id: chain.id, run_ids: runIds, text },
    });
  }

  /** Tells of each budget that is nearly spent, and again once it is. */
  async aboutBudgets(standings: readonly BudgetStanding[], run: TeamRun, job?: string): Promise<void> {
    const config = this.#config;
    for (const alert of standings.map((standing) => alertAbout(standing, run, job))) {
      if (config && alert)
        await retryForever(this.#core, "telling of a budget", () => this.post(config, alert.key, alert.news));
    }
  }

  /** Sends at once and keeps nothing, so that the caller learns how it went. */
  async sendTest({
    settings: { notify },
    errors,
  }: TeamConfig): Promise<{ ok: true; id: string; channels: string[] }> {
    const channels = channelsOf(notify);
    if (channels.length === 0) {
      const why = errors.find((error) => error.includes("notify")) ?? "Set notify first.";
      throw new Refusal("config_error", `There is nowhere to send a message. ${why}`);
    }
    const id = `msg_${digestOf(this.#core.newId())}`;
    const news = {
      type: "test",
      heading: "This is a test from your teammates",
      text: "",
      commands: ["inbox"],
      data: {},
    };
    const faults = await Promise.all(
      channels.map((one) => send(this.#core, notify, one, this.#compose(id, news, one))),
    );
    const whys = faults.flatMap((fault) => fault?.why ?? []);
    if (whys.length > 0) throw new Refusal("not_delivered", whys.join(" "));
    return { ok: true, id, channels };
  }

  #compose(id: string, given: News, channel: Delivery["channel"]): Message {
    const { clock, secrets, commandName } = this.#core;
    // Before it is cut, since half a secret would not be known.
    const news = secrets.mask(given);
    const text = composeText(id, news, channel === "chat" ? "/teammates" : commandName);
    return { id, type: news.type, at: clock.now(), text, data: { ...news.data, commands: news.commands } };
  }

  #find(): Promise<void> {
    return this.#follower.catchUp(async (settled, event) => {
      const config = this.#config;
      // While a run tried for the card, it hid the one that holds it.
      const ref = lostItsCard(settled) && cardOf(settled);
      const run = (ref && lastToHold(await runsOn(this.#core, ref))) || settled;
      if (config && (await this.#isNews(config, run, event)))
        await this.tell(config, await itemOfRun(this.#core, run));
      return true;
    });
  }

  async #isNews(config: TeamConfig, run: TeamRun, { at }: LedgerEvent): Promise<boolean> {
    const core = this.#core;
    if (run.status === "cancelled" || at < core.clock.now() - NEWS_SECONDS) return false;
    if (!(await carryOnWith(core, config, run))) return true;
    // A service that is being restarted will see to it too.
    return !core.duty.isForService && !config.settings.unattended && (await runningServices(core)).size === 0;
  }

  async #deliver(): Promise<void> {
    this.#cancelRetry();
    const seconds = this.#config && (await deliverDue(this.#core, this.#config.settings.notify));
    if (seconds)
      this.#cancelRetry = this.#core.clock.after(seconds, () => void this.#worker.request("sending"));
  }
}
