import { isLive } from "@hermes-teammates/ledger";
import type { Config } from "../config.js";
import type { Core } from "../core.js";
import type { TeamRun } from "./run-state.js";

type Ports = Pick<Core, "host" | "ledger" | "clock" | "config" | "report">;

const BATCH_SECONDS = 2;
const MAX_NAMED_RUNS = 8;

interface NoticeStatus {
  status: "on" | "off" | "unsupported";
  reason: string;
}

export function noticeStatus({ settings }: Config, hostCanNotify: boolean): NoticeStatus {
  if (!settings.trust_notice_routing)
    return {
      status: "unsupported",
      reason: "A notice can land in the wrong conversation; see trust_notice_routing.",
    };
  if (!settings.notify_on_completion) return { status: "off", reason: "notify_on_completion is false." };
  if (!hostCanNotify)
    return { status: "unsupported", reason: "The host does not let the team post to a chat." };
  return { status: "on", reason: "Endings are announced in the chat that assigned them." };
}

/** Tells a conversation, in one line and only once, about endings that it has not seen. */
export class Notices {
  readonly #core: Ports;
  readonly #isCalling: (conversation: string) => boolean;
  readonly #batches = new Map<string, Set<string>>();

  constructor(core: Ports, isCalling: (conversation: string) => boolean) {
    this.#core = core;
    this.#isCalling = isCalling;
  }

  /** Plans a notice of the run, if its conversation takes notices. */
  plan(run: TeamRun): void {
    this.#add(run).catch((error) => this.#core.report(`planning a notice of ${run.id}`, error));
  }

  /** Spares the conversation a notice of the runs that it is being shown. */
  async markRead(config: Config, runs: readonly TeamRun[]): Promise<void> {
    if (noticeStatus(config, true).status !== "on") return;
    const { ledger, clock, report } = this.#core;
    for (const { id } of runs.filter((run) => !isLive(run.status) && run.readAt === null)) {
      await ledger
        .update(id, () => ({ details: { readAt: clock.now() } }))
        .catch((error) => report(`marking ${id} as read`, error));
    }
  }

  async #add({ id, conversation }: TeamRun): Promise<void> {
    const core = this.#core;
    if (noticeStatus(await core.config(), true).status !== "on" || !(await core.host.capabilities()).notices)
      return;
    if (!this.#batches.has(conversation)) this.#sendSoon(conversation);
    this.#batches.set(conversation, (this.#batches.get(conversation) ?? new Set<string>()).add(id));
  }

  #sendSoon(conversation: string): void {
    const core = this.#core;
    core.clock.after(BATCH_SECONDS, () => {
      // A call that is under way may be a wait, which will probably deliver these runs itself.
      if (this.#isCalling(conversation)) return this.#sendSoon(conversation);
      this.#send(conversation).catch((error) => core.report("sending a notice", error));
    });
  }

  async #send(conversation: string): Promise<void> {
    const { ledger, host, clock } = this.#core;
    const ids = [...(this.#batches.get(conversation) ?? [])];
    this.#batches.delete(conversation);
    const runs = await Promise.all(ids.map((id) => ledger.get(id)));
    const unseen = runs.filter((run): run is TeamRun => run?.readAt === null && run.notifiedAt === null);
    if (unseen.length === 0 || !(await host.notify?.(conversation, noticeLine(unseen)))) return;
    for (const { id } of unseen) await ledger.update(id, () => ({ details: { notifiedAt: clock.now() } }));
  }
}

/** Whether a run that has settled is worth a notice of its own. */
export function isNews({ kind, state }: TeamRun): boolean {
  const phase = state?.lane?.phase;
  const chainGoesOn = phase === "approved" && state?.chainId !== undefined;
  const wasUnasked = kind === "review" || kind === "coach";
  return !wasUnasked && phase !== "sent_back" && !chainGoesOn && !state?.stop && !state?.orphaned;
}

/** It arrives as a user's message, so it holds nothing that a model wrote. */
function noticeLine(runs: readonly TeamRun[]): string {
  const named = runs
    .slice(0, MAX_NAMED_RUNS)
    .map(({ teammate, id, status }) => `${teammate} ${id} ${status}`);
  const more = runs.length - named.length;
  return `Teammate runs ended: ${named.join("; ")}${more > 0 ? `; and ${more} more` : ""}.`;
}
