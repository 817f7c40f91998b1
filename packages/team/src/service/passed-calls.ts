import { LEASE_SECONDS } from "@hermes-teammates/ledger";
import { sleep } from "../clock.js";
import type { Caller } from "../commands/call.js";
import type { Core } from "../core.js";
import { LIMITS } from "../limits.js";
import { entriesOf, type PassedCall } from "./entries.js";
import { runningServices } from "./presence.js";

const LOOK_SECONDS = 0.2;
/** A service looks twice a second, so one that has not taken a call by now is not going to. */
const TAKE_SECONDS = 5;

/** Answers a tool call in this process. Never rejects. */
export type Answerer = (tool: string, args: unknown, caller: Caller) => Promise<object>;

/**
 * Has a running service answer a call, so that the runs which it starts are the service's. Null if none does.
 * The caller then makes the call itself, under the same `requestId`, and so joins what a dying service started.
 */
export async function passToService(
  core: Core,
  { tool, args }: Pick<PassedCall, "tool" | "args">,
  { conversation, requestId, signal, person, queue }: Caller,
): Promise<object | null> {
  if (!conversation || core.duty.service !== "off" || (await runningServices(core)).size === 0) return null;
  if (JSON.stringify(args ?? {}).length > LIMITS.argumentChars) return null;
  const calls = entriesOf(core, "call");
  const id = core.newId();
  const at = core.clock.now();
  await calls.change(id, () => ({ tool, args, at, caller: { conversation, requestId, person, queue } }));
  const tellProgress = progressOf(core, conversation);
  for (;;) {
    await sleep(core.clock, LOOK_SECONDS);
    const { reply, takenBy, isCancelled } = (await calls.read(id)) ?? {};
    if (reply) return reply;
    if (signal?.aborted && !isCancelled)
      await calls.change(id, (call) => (call && !call.reply ? { ...call, isCancelled: true } : null));
    const isLost = takenBy
      ? !(await runningServices(core)).has(takenBy)
      : Math.abs(core.clock.now() - at) > TAKE_SECONDS;
    // Taking it back makes sure that no service starts on it later.
    const takeBack = (call: PassedCall | null): PassedCall | null =>
      call && !call.reply && call.takenBy === takenBy ? { ...call, args: null, takenBy: core.owner } : null;
    if (isLost && (await calls.change(id, takeBack, { closed: true }))) return null;
    await tellProgress();
  }
}

/** Tells this team's listeners how the conversation's runs get on in other processes. */
function progressOf(core: Core, conversation: string): () => Promise<void> {
  const told = new Map<string, string>();
  return async () => {
    for (const run of await core.ledger.list({ conversation, statuses: ["running"] })) {
      const standing = JSON.stringify([run.receipt.apiCalls, run.progress?.tools]);
      if (run.owner !== core.owner && told.get(run.id) !== standing) core.events.emit("progressed", run);
      told.set(run.id, standing);
    }
  };
}

/** A service's side: it takes the calls that other processes pass to it. */
export class CallTaker {
  readonly #core: Core;
  readonly #answer: Answerer;
  /** Ends the wait of each call that is being answered. */
  readonly #waits = new Map<string, AbortController>();

  constructor(core: Core, answer: Answerer) {
    this.#core = core;
    this.#answer = answer;
  }

  async look(): Promise<void> {
    const { clock, owner, report } = this.#core;
    const calls = entriesOf(this.#core, "call");
    for (const [id, call] of await calls.open()) {
      const age = Math.abs(clock.now() - call.at);
      const take = (now: PassedCall | null): PassedCall | null =>
        now && !now.takenBy ? { ...now, takenBy: owner } : null;
      if (!call.takenBy && age <= TAKE_SECONDS && (await calls.change(id, take)))
        this.#carryOut(id, call).catch((error) => report("answering another process's call", error));
      if (call.isCancelled) this.#waits.get(id)?.abort();
      // Both its sender and its taker have gone.
      if (!this.#waits.has(id) && age > LIMITS.waitSeconds + LEASE_SECONDS) await calls.close(id);
    }
  }

  async #carryOut(id: string, { tool, args, caller }: PassedCall): Promise<void> {
    const wait = new AbortController();
    this.#waits.set(id, wait);
    try {
      const reply = await this.#answer(tool, args, { ...caller, signal: wait.signal });
      const answered = (call: PassedCall | null): PassedCall | null => call && { ...call, args: null, reply };
      await entriesOf(this.#core, "call").change(id, answered, { closed: true });
    } finally {
      this.#waits.delete(id);
    }
  }
}
