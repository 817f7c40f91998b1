import type { Readable } from "node:stream";
import type { Board } from "@hermes-teammates/lane";
import type { SqliteLedger } from "@hermes-teammates/ledger";
import type { RosterSources } from "@hermes-teammates/roster";
import {
  type Config,
  type ControlPanelOptions,
  type Host,
  type Rights,
  secretsIn,
  type TypedTeam,
} from "@hermes-teammates/team";
import type { Writer } from "./output.js";

export type PanelHost = ControlPanelOptions["host"];

export interface Stdin {
  /** Whether something may have been sent to it. */
  isFed(): boolean;
  open(): Readable;
}

/** A team that runs in the command's process. */
export interface LentTeam {
  team: TypedTeam;
  host: Host;
  ledger: SqliteLedger;
  /** What the person at the shell has. Work that they start keeps it when a service carries it on. */
  rights?: Rights;
}

/** What `run`, `chain`, `start`, `retry` and `notify` need from a host. */
export interface TeamLender {
  /** Starts a team, calls `work` and closes the team. It passes on what `work` throws. At an interrupt the command closes it first. */
  lend(work: (lent: LentTeam) => Promise<void>): Promise<void>;
  /** The settings, roster and routines as they stand. */
  config(): Config | Promise<Config>;
  /** Where new work belongs without `--conversation`. Default: `terminal`. */
  conversation?: string;
  /** What the files that the user names are relative to. Default: the working folder. */
  folder?: string;
  /** Without it, `--context -` is refused. */
  stdin?: Stdin;
}

/** How a host embeds the command. Given both writers, the program uses no stream, variable or signal of the process. */
export interface ProgramOptions {
  /** What the user types to run it, for help texts. Default: `teammates`. */
  name?: string;
  /** The host's roster. Without it, `check` needs a path. */
  roster?: () => RosterSources;
  /** The host's ledger, which the host closes. Without it, the user names one with `--ledger`. */
  ledger?: () => Promise<SqliteLedger>;
  /** The ledger to open when the user names none. */
  ledgerPath?: string;
  /** Without a board no cards are shown, and an approval needs a live team. */
  board?: Board;
  /** The settings and roster as they stand, for the lane's name and the page. */
  config?: () => Config | Promise<Config>;
  /** Tells `check` and the page what each teammate would launch with, and which secrets to mask. */
  host?: PanelHost | (() => PanelHost | Promise<PanelHost>);
  /** Adds the commands that do work, and lets others carry out an action that no live process takes. */
  team?: TeamLender;
  stdout?: Writer;
  stderr?: Writer;
  /** The terminal's width. Default: null, for a pipe, where lines are not cut to fit. */
  columns?: number | null;
  /** Default: false. */
  color?: boolean;
  /**
   * Abort it at an interrupt or a closed pipe. It ends `watch`, `ui` and a long listing, with exit code 0.
   * Work that it ends is left to a person, or to a service if the reason is "SIGTERM" or "SIGHUP".
   */
  signal?: AbortSignal;
}

export async function hostOf({ host }: ProgramOptions): Promise<PanelHost> {
  return typeof host === "function" ? host() : host;
}

export async function hostSecretsOf(options: ProgramOptions): Promise<string[]> {
  const { values = [], variables = {} } = (await (await hostOf(options))?.secrets?.()) ?? {};
  return [...values, ...secretsIn(variables, { arePrivate: true })];
}
