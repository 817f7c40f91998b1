import type { Run } from "@hermes-teammates/ledger";
import { takeActions } from "./actions/take-actions.js";
import { Calls } from "./calls.js";
import { awaitHandOffs } from "./cards/await-hand-offs.js";
import { stoppable, systemClock, within } from "./clock.js";
import type { Caller } from "./commands/call.js";
import { type Commands, createCommands } from "./commands/commands.js";
import type { Core } from "./core.js";
import { createCore, type TeamOptions } from "./create-core.js";
import { requireOpen } from "./errors.js";
import { LIMITS } from "./limits.js";
import { sweep } from "./owners/take-over.js";
import type { ToolReply } from "./replies/types.js";
import type { Reply } from "./reply.js";
import { retryForever, untilDone } from "./retry.js";
import { interruptOwn, resume } from "./runs/recovery.js";
import { startServices } from "./services.js";
import { runTool } from "./tools/boundary.js";
import { findTool } from "./tools/catalog.js";

export interface TeamEvents {
  /** A run's status, card or progress changed in this process. */
  changed: [run: Run];
  /** A run reached its final status. */
  ended: [run: Run];
}

export interface Team {
  /** Calls one of the eight tools. Never rejects: a failure is `{ ok: false, error, message }`. */
  call(tool: string, args: unknown, caller: Caller): Promise<Reply>;
  /** Carries on with what this process left, and settles what dead ones did. Every call does this first. */
  recover(): Promise<void>;
  /** Listens until the returned function is called. */
  on<Name extends keyof TeamEvents>(event: Name, listener: (...args: TeamEvents[Name]) => void): () => void;
  /** Interrupts this process's runs, gives their cards a moment to be blocked, and stops all timers. */
  close(): Promise<void>;
}

/** A team as `createTeam` gives it. */
export interface TypedTeam extends Team {
  call(tool: string, args: unknown, caller: Caller): Promise<ToolReply>;
  /** What the tools do, as typed functions for a program. */
  commands: Commands;
}

export function createTeam(options: TeamOptions): TypedTeam {
  const clock = stoppable(options.clock ?? systemClock);
  const closing = new AbortController();
  const core = createCore(options, clock, closing.signal);
  const calls = new Calls();
  const services = startServices(core, (conversation) => calls.isCalling(conversation));
  const perform = calls.performer(services, recover);
  const commands = createCommands(perform);
  const stopTakingActions = takeActions(core, commands);

  const resumeRuns = untilDone(() => resume(core, services.supervisor));
  const resumeChains = untilDone(() => services.chains.resume());
  const resumeAll = (): Promise<void> => core.secrets.refresh().then(resumeRuns).then(resumeChains);
  // Children are at work, so taking them over cannot wait for the next call.
  const keepResuming = untilDone(() => retryForever(core, "carrying on after a restart", resumeAll));

  async function recover(): Promise<void> {
    requireOpen(core);
    core.events.emit("nudge");
    await resumeAll().catch((error) => {
      void keepResuming();
      throw error;
    });
    await awaitHandOffs(core, await sweep(core));
  }

  async function close(): Promise<void> {
    stopTakingActions();
    closing.abort();
    const answered = calls.interruptAll();
    const report = (error: unknown): void => core.report("closing; the next use will finish this", error);
    const ended = resumeRuns()
      .then(() => interruptOwn(core, services.supervisor, services.effects))
      .catch(report);
    await within(clock, LIMITS.closeSeconds, Promise.all([ended, answered])).catch(report);
    clock.stop();
    calls.refuseAll();
  }

  return {
    commands,
    call: (name, args, caller) =>
      perform(caller, async (open) => runTool(findTool(name), args, open)) as Promise<ToolReply>,
    recover,
    on: (event, listener) => listen(core, event, listener),
    close: untilDone(close),
  };
}

function listen(
  { events, report }: Pick<Core, "events" | "report">,
  event: keyof TeamEvents,
  listener: (run: Run) => void,
): () => void {
  const sources = event === "changed" ? (["changed", "progressed"] as const) : ([event] as const);
  // A listener that throws must not undo the write that it is being told about.
  const safely = (run: Run): void => {
    try {
      listener(run);
    } catch (error) {
      report(`calling a listener of "${event}"`, error);
    }
  };
  for (const source of sources) events.on(source, safely);
  return () => {
    for (const source of sources) events.off(source, safely);
  };
}
