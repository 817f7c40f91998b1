import type { Board } from "@hermes-teammates/lane";
import type { SqliteLedger } from "@hermes-teammates/ledger";
import type { RosterSources } from "@hermes-teammates/roster";
import { type Config, type ControlPanelOptions, secretsIn } from "@hermes-teammates/team";
import type { Writer } from "./output.js";

export type PanelHost = ControlPanelOptions["host"];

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
  stdout?: Writer;
  stderr?: Writer;
  /** The terminal's width. Default: null, for a pipe, where lines are not cut to fit. */
  columns?: number | null;
  /** Default: false. */
  color?: boolean;
  /** Abort it at an interrupt or a closed pipe. It ends `watch`, `ui` and a long listing, with exit code 0. */
  signal?: AbortSignal;
}

export async function hostOf({ host }: ProgramOptions): Promise<PanelHost> {
  return typeof host === "function" ? host() : host;
}

export async function hostSecretsOf(options: ProgramOptions): Promise<string[]> {
  const { values = [], variables = {} } = (await (await hostOf(options))?.secrets?.()) ?? {};
  return [...values, ...secretsIn(variables, { arePrivate: true })];
}
