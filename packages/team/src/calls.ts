import { within } from "./clock.js";
import type { Call, Caller, Services } from "./commands/call.js";
import type { Perform } from "./commands/commands.js";
import { teamClosed } from "./errors.js";
import { LIMITS } from "./limits.js";
import { codeOf, type Failure, failureReply } from "./reply.js";
import { noteRights } from "./service/stand-in.js";

interface OpenCall {
  conversation: string | null;
  interrupt(): void;
  answered: Promise<void>;
  reply(failure: Failure): void;
}

/** The calls of tools and commands that have no answer yet. */
export class Calls {
  readonly #open = new Set<OpenCall>();

  isCalling(conversation: string): boolean {
    return [...this.#open].some((open) => open.conversation === conversation);
  }

  /** Gives the one way in which tools and commands are run. `recover` comes before each. */
  performer(services: Services, recover: () => Promise<void>): Perform {
    const { core } = services;
    return (caller, work) =>
      this.#track(caller, async (signal) => {
        const open = async (): Promise<Call> => {
          await recover();
          const { conversation, requestId = null, spentSeconds = 0, person = null } = caller;
          const config = await core.config();
          await services.messenger.follow(config);
          if (conversation && caller.rights)
            await noteRights(core, conversation, caller.rights).catch((error) =>
              core.report("noting a conversation's rights", error),
            );
          // The caller may have just completed a card on the board.
          if (config.roster.teammates.some(({ workspace }) => workspace))
            await within(core.clock, LIMITS.lastLookSeconds, services.landings.look()).catch(() => {});
          return {
            ...services,
            conversation: conversation ?? "",
            config,
            requestId,
            spentSeconds,
            person,
            mayWait: caller.queue === true,
            signal,
          };
        };
        const reply = await work(open).catch((error) => {
          if (codeOf(error) === "internal_error") core.report("answering a call", error);
          return failureReply(error);
        });
        return core.secrets.mask(reply);
      });
  }

  /** Ends every wait, and resolves once each call has its answer. */
  interruptAll(): Promise<unknown> {
    for (const { interrupt } of this.#open) interrupt();
    return Promise.all([...this.#open].map(({ answered }) => answered));
  }

  /** For calls that are stuck behind a port when the team closes. */
  refuseAll(): void {
    for (const { reply } of this.#open) reply(failureReply(teamClosed()));
  }

  #track<Answer>(
    caller: Caller,
    answer: (signal: AbortSignal) => Promise<Answer>,
  ): Promise<Answer | Failure> {
    return new Promise((reply) => {
      const wait = new AbortController();
      const interrupt = (): void => wait.abort();
      if (caller.signal?.aborted) interrupt();
      caller.signal?.addEventListener("abort", interrupt);
      const answered = answer(wait.signal).then((given) => {
        this.#open.delete(open);
        caller.signal?.removeEventListener("abort", interrupt);
        reply(given);
      });
      const open = { conversation: caller.conversation, interrupt, answered, reply };
      this.#open.add(open);
    });
  }
}
