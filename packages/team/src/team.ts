import type { Run } from "@hermes-teammates/ledger";
import { takeActions } from "./actions/take-actions.js";
import { Calls } from "./calls.js";
import { awaitHandOffs } from "./cards/await-hand-offs.js";
import { clockOf, stoppable, within } from "./clock.js";
import type { ApproveArguments } from "./commands/approve.js";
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
import { interruptOwn, leaveToPerson, resume } from "./runs/recovery.js";
import { type Answerer, passToService } from "./service/passed-calls.js";
import { RunningService, type Service, type ServiceOptions } from "./service/service.js";
import { startServices } from "./services.js";
import { approveTool } from "./tools/approve.js";
import { runTool } from "./tools/boundary.js";
import { findTool } from "./tools/catalog.js";

/** These start no run and carry no chain on, so a service has no part in them. */
const ANSWERED_HERE = ["teammates_roster", "teammate_check", "teammate_stop"];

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
  /** Makes the team a standing service: it takes ready cards, fires schedules and carries on with what others left. */
  serve(options?: ServiceOptions): Promise<Service>;
  /** `byPerson` says that someone ended the work on purpose, as with Ctrl-C, so that no service carries it on. */
  close(options?: { byPerson?: boolean }): Promise<void>;
}

export function createTeam(options: TeamOptions): TypedTeam {
  const clock = stoppable(options.clock ?? clockOf(options.ledger));
  const closing = new AbortController();
  const core = createCore(options, clock, closing.signal);
  const calls = new Calls();
  const services = startServices(core, (conversation) => calls.isCalling(conversation));
  const perform = calls.performer(services, recover);
  const commands = createCommands(perform);
  const stopTakingActions = takeActions(core, commands);

  const callHere: Answerer = (name, args, caller) =>
    perform(caller, async (open) => runTool(findTool(name), args, open));
  const answerHere: Answerer = (name, args, caller) =>
    name === approveTool.name
      ? commands.approve(args as ApproveArguments, caller)
      : callHere(name, args, caller);

  function answer(tool: string, args: unknown, given: Caller): Promise<object> {
    if (!given.viaService || ANSWERED_HERE.includes(tool)) return answerHere(tool, args, given);
    return perform(given, async (open) => {
      const caller = { ...given, requestId: given.requestId ?? core.newId(), signal: (await open()).signal };
      const startedAt = clock.now();
      const reply = await passToService(core, { tool, args }, caller);
      return reply ?? answerHere(tool, args, { ...caller, spentSeconds: clock.now() - startedAt });
    });
  }

  const resumeRuns = untilDone(() => resume(core, services.supervisor));
  const resumeChains = untilDone(() => services.chains.resume());
  const resumeMessages = untilDone(async () => services.messenger.follow(await core.config()));
  const resumeAll = (): Promise<void> =>
    core.secrets.refresh().then(resumeMessages).then(resumeRuns).then(resumeChains);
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

  let service: RunningService | undefined;

  function serve(options: ServiceOptions = {}): Promise<Service> {
    return core.locks.hold("service", async () => {
      if (service && core.duty.service !== "off") return service;
      core.duty.isForService = true;
      // A team that was restarted inside a live host finds work that it had taken as a service.
      core.duty.service = "starting";
      try {
        await recover();
        service = new RunningService(services, commands, answerHere, options);
        await service.start();
        return service;
      } catch (error) {
        core.duty.service = "off";
        throw error;
      }
    });
  }

  /** Before anything ends, since a service may act on an ending at once. */
  async function leave(): Promise<void> {
    const marked = Promise.all([
      leaveToPerson(core),
      services.chains.giveUp(async () => true, { parked: true }),
    ]);
    await within(clock, LIMITS.lastLookSeconds, marked).catch((error) =>
      core.report("leaving work to a person", error),
    );
  }

  async function endWork(): Promise<void> {
    await resumeRuns();
    await interruptOwn(core, services.supervisor, services.effects);
    await services.chains.closeFinishedRoutines();
    await service?.stop();
    await services.messenger.look();
  }

  async function close(): Promise<void> {
    stopTakingActions();
    closing.abort();
    const answered = calls.interruptAll();
    const report = (error: unknown): void => core.report("closing; the next use will finish this", error);
    const ended = endWork().catch(report);
    await within(clock, LIMITS.closeSeconds, Promise.all([ended, answered])).catch(report);
    clock.stop();
    calls.refuseAll();
  }

  const closeOnce = untilDone(close);
  return {
    commands: {
      ...commands,
      approve: (args, caller) => answer(approveTool.name, args, caller) as ReturnType<Commands["approve"]>,
    },
    serve,
    call: (name, args, caller) =>
      (name === approveTool.name ? callHere : answer)(name, args, caller) as Promise<ToolReply>,
    recover,
    on: (event, listener) => listen(core, event, listener),
    close: (options) =>
      options?.byPerson && !closing.signal.aborted ? leave().then(closeOnce) : closeOnce(),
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
