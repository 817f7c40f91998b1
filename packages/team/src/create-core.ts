import { setMaxListeners } from "node:events";
import type { Board } from "@hermes-teammates/lane";
import type { Ledger } from "@hermes-teammates/ledger";
import { EventEmitter } from "eventemitter3";
import { guarded } from "./cards/lane-access.js";
import type { Clock } from "./clock.js";
import { createConfigReader, type TeamConfig } from "./config.js";
import type { Core, CoreEvents } from "./core.js";
import { messageOf } from "./errors.js";
import { type CheckRunner, runCheck } from "./gates/run-check.js";
import type { Host } from "./host.js";
import { randomId } from "./ids.js";
import { Locks } from "./locks.js";
import { leasedLedger } from "./owners/lease.js";
import { maskedBoard, maskedLedger } from "./secrets/boundary.js";
import { KnownSecrets } from "./secrets/known.js";
import { Duty } from "./service/duty.js";
import { standingIn } from "./service/stand-in.js";
import { type Git, gitOf } from "./worktrees/git.js";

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
  /** For teammates that have a `workspace`. Default: the `git` program, and a folder under `XDG_STATE_HOME`. */
  git?: Partial<Git>;
  /** Works for conversations that the host says are closed, as a service does. For the operator's own commands. */
  standsIn?: boolean | (() => boolean);
  /** What a webhook's messages tell a person to type before a command's words. Default: `teammates`. */
  commandName?: string;
  clock?: Clock;
  /** Gives 12 lowercase hex digits. */
  newId?: () => string;
  runCheck?: CheckRunner;
  /** Hears of problems in the settings, and of faults in background work. Default: stderr. */
  log?: (message: string) => void;
}

export function createCore(options: TeamOptions, clock: Clock, closing: AbortSignal): Core {
  const { host, settings, newId = randomId } = options;
  const secrets = new KnownSecrets(host);
  const write = options.log ?? ((message: string): void => console.error(`teammates: ${message}`));
  const log = (message: string): void => write(secrets.mask(message));
  const readConfig = createConfigReader(options.home ?? process.cwd());
  let logged = new Set<string>();
  // Each live run listens to it.
  setMaxListeners(0, closing);
  const basics = {
    owner: host.owner,
    clock,
    events: new EventEmitter<CoreEvents>(),
    report: (doing: string, error: unknown): void => void log(`Failed while ${doing}: ${messageOf(error)}`),
  };
  const ledger = maskedLedger(
    leasedLedger({ ...basics, ledger: options.ledger as Core["ledger"] }),
    secrets.mask,
  );
  const { standsIn = false } = options;
  const duty = new Duty(host, typeof standsIn === "function" ? standsIn : (): boolean => standsIn);
  return {
    ...basics,
    host: standingIn(host, duty, { ledger }),
    ledger,
    duty,
    commandName: options.commandName ?? "teammates",
    board: options.board ? guarded(maskedBoard(options.board, secrets.mask), clock) : null,
    git: gitOf(options.git),
    secrets,
    closing,
    locks: new Locks(),
    newId,
    runCheck: options.runCheck ?? runCheck,
    async config(): Promise<TeamConfig> {
      const config = readConfig(typeof settings === "function" ? await settings() : settings);
      secrets.keepPrivate(config.settings.notify.secret_env);
      for (const { agent } of config.roster.teammates) if (agent) secrets.noteAgent(agent);
      for (const problem of config.errors) if (!logged.has(problem)) log(problem);
      logged = new Set(config.errors);
      return config;
    },
  };
}
