import { randomBytes } from "node:crypto";
import { setMaxListeners } from "node:events";
import type { Board } from "@hermes-teammates/lane";
import type { Ledger, Run } from "@hermes-teammates/ledger";
import { EventEmitter } from "eventemitter3";
import { awaitHandOffs } from "./cards/await-hand-offs.js";
import { startEffectWorker } from "./cards/effects.js";
import { guarded } from "./cards/lane-access.js";
import { Chains } from "./chains/chains.js";
import { type Clock, stoppable, systemClock, within } from "./clock.js";
import { type Config, createConfigReader } from "./config.js";
import type { Core, CoreEvents } from "./core.js";
import { takeActions } from "./desk/take-actions.js";
import { messageOf, requireOpen, teamClosed } from "./errors.js";
import { type CheckRunner, runCheck } from "./gates/run-check.js";
import type { Host } from "./host.js";
import { LIMITS } from "./limits.js";
import { Locks } from "./locks.js";
import { persist, untilDone } from "./persist.js";
import type { Reply } from "./reply.js";
import { codeOf, failureReply } from "./reply.js";
import { Notices } from "./runs/notices.js";
import { Queue } from "./runs/queue.js";
import { interruptOwn, resume, sweep } from "./runs/recovery.js";
import { Supervisor } from "./runs/supervisor.js";
import { maskedBoard, maskedLedger } from "./secrets/boundary.js";
import { KnownSecrets } from "./secrets/known.js";
import { runTool } from "./tools/boundary.js";
import type { Call, Services } from "./tools/call.js";

export interface TeamOptions {
  host: Host;
  /** The team does not close it, nor the board. */
  ledger: Ledger;
  /** Without one, the tools that need cards answer `kanban_unavailable`. */
  board?: Board;
  /** The operator's settings, or a function that gives them as they stand now. */
  settings: Record<string, unknown> | (() => unknown);
  /** What relative paths in the settings are relative to. Default: the working folder. */
  home?: string;
  clock?: Clock;
  /** Gives 12 lowercase hex digits. */
  newId?: () => string;
  runCheck?: CheckRunner;
  /** Hears of problems in the settings, and of faults in background work. Default: stderr. */
  log?: (message: string) => void;
}

/** Who is calling a tool. */
export interface Caller {
  /** Runs belong to the conversation that started them, and no other can see them. */
  conversation: string | null;
  /** Ends a wait early. The runs go on. */
  signal?: AbortSignal;
  /** Unique to the request. A repeat with the same id joins the runs that the first try started. */
  requestId?: string;
  /** On a repeat, how long ago the first try began. */
  spentSeconds?: number;
}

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

interface OpenCall {
  conversation: string | null;
  interrupt(): void;
  answered: Promise<void>;
  reply(reply: Reply): void;
}

export function createTeam(options: TeamOptions): Team {
  const clock = stoppable(options.clock ?? systemClock);
  const closing = new AbortController();
  const calls = new Set<OpenCall>();
  const core = createCore(options, clock, closing.signal);
  const supervisor = new Supervisor(core);
  const services: Services = {
    core,
    supervisor,
    queue: new Queue(core, supervisor),
    chains: new Chains(core),
    notices: new Notices(core, (conversation) =>
      [...calls].some((open) => open.conversation === conversation),
    ),
  };
  startEffectWorker(core);

  const resumeRuns = untilDone(() => resume(core, supervisor));
  const resumeChains = untilDone(() => services.chains.resume());
  const resumeAll = (): Promise<void> => core.secrets.refresh().then(resumeRuns).then(resumeChains);
  // Children are at work, so taking them over cannot wait for the next call.
  const keepResuming = untilDone(() => persist(core, "carrying on after a restart", resumeAll));

  async function recover(): Promise<void> {
    requireOpen(core);
    core.events.emit("nudge");
    await resumeAll().catch((error) => {
      void keepResuming();
      throw error;
    });
    await awaitHandOffs(core, await sweep(core));
  }

  async function answer(tool: string, args: unknown, caller: Caller, signal: AbortSignal): Promise<Reply> {
    const conversation = caller.conversation ?? "";
    const open = async (): Promise<Call> => {
      await recover();
      const { requestId = null, spentSeconds = 0 } = caller;
      return { ...services, conversation, config: await core.config(), requestId, spentSeconds, signal };
    };
    try {
      return await runTool(tool, args, conversation, open);
    } catch (error) {
      if (codeOf(error) === "internal_error") core.report(`running ${tool}`, error);
      return failureReply(error);
    }
  }

  function call(tool: string, args: unknown, caller: Caller): Promise<Reply> {
    return new Promise((reply) => {
      const wait = new AbortController();
      const interrupt = (): void => wait.abort();
      if (caller.signal?.aborted) interrupt();
      caller.signal?.addEventListener("abort", interrupt);
      const answered = answer(tool, args, caller, wait.signal).then((given) => {
        calls.delete(open);
        caller.signal?.removeEventListener("abort", interrupt);
        reply(core.secrets.mask(given));
      });
      const open = { conversation: caller.conversation, interrupt, answered, reply };
      calls.add(open);
    });
  }

  const stopTakingActions = takeActions(core, call);

  let closed: Promise<void> | null = null;
  async function close(): Promise<void> {
    stopTakingActions();
    closing.abort();
    for (const { interrupt } of calls) interrupt();
    const report = (error: unknown): void => core.report("closing; the next use will finish this", error);
    const ended = resumeRuns()
      .then(() => interruptOwn(core, supervisor))
      .catch(report);
    const answers = [...calls].map(({ answered }) => answered);
    await within(clock, LIMITS.closeSeconds, Promise.all([ended, ...answers])).catch(report);
    clock.stop();
    for (const { reply } of calls) reply(failureReply(teamClosed()));
  }

  return {
    call,
    recover,
    on: (event, listener) => listen(core, event, listener),
    close: () => {
      closed ??= close();
      return closed;
    },
  };
}

function createCore(options: TeamOptions, clock: Clock, closing: AbortSignal): Core {
  const { settings, newId = () => randomBytes(6).toString("hex") } = options;
  const secrets = new KnownSecrets(options.host);
  const write = options.log ?? ((message: string): void => console.error(`teammates: ${message}`));
  const log = (message: string): void => write(secrets.mask(message));
  const readConfig = createConfigReader(options.home ?? process.cwd());
  let logged = new Set<string>();
  // Each live run listens to it.
  setMaxListeners(0, closing);
  return {
    host: options.host,
    ledger: maskedLedger(options.ledger as Core["ledger"], secrets.mask),
    board: options.board ? guarded(maskedBoard(options.board, secrets.mask), clock) : null,
    secrets,
    clock,
    closing,
    events: new EventEmitter<CoreEvents>(),
    locks: new Locks(),
    newRunId: () => `tm_${newId()}`,
    runCheck: options.runCheck ?? runCheck,
    report: (doing, error) => void log(`Failed while ${doing}: ${messageOf(error)}`),
    async config(): Promise<Config> {
      const config = readConfig(typeof settings === "function" ? await settings() : settings);
      for (const problem of config.errors) if (!logged.has(problem)) log(problem);
      logged = new Set(config.errors);
      return config;
    },
  };
}

function listen({ events, report }: Core, event: keyof TeamEvents, listener: (run: Run) => void): () => void {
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
