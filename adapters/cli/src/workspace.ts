import { statSync } from "node:fs";
import { type Ledger, openLedger, type SqliteLedger } from "@hermes-teammates/ledger";
import {
  type ControlPanel,
  createControlPanel,
  type MoneyPanel,
  type RunDetail,
  type ServicePanel,
  TeamError,
  type WorktreePanel,
} from "@hermes-teammates/team";
import type { Command } from "commander";
import { EXIT_USAGE } from "./exit.js";
import { hostOf, type ProgramOptions } from "./options.js";

/** The team that the user means. */
export interface Workspace {
  ledger: Ledger;
  panel: ControlPanel & WorktreePanel & ServicePanel & MoneyPanel;
  config?: ProgramOptions["config"];
}

interface StoredWorkspace extends Workspace {
  backup: SqliteLedger["backup"];
}

export interface OpenWorkspace extends StoredWorkspace {
  close(): Promise<void>;
}

export type WithWorkspace = (work: (workspace: StoredWorkspace) => Promise<void>) => Promise<void>;

/** The one place that finds the ledger, board and config. Unless a host lends a ledger, the program gains `--ledger`. */
export function workspaceAccess(
  program: Command,
  options: ProgramOptions,
  openOwn?: () => Promise<OpenWorkspace | null>,
): WithWorkspace {
  const { ledger: lend, board, config } = options;
  const around = async (ledger: SqliteLedger): Promise<StoredWorkspace> => ({
    ledger,
    backup: (file) => ledger.backup(file),
    config,
    panel: createControlPanel({ ledger, board, config, host: await hostOf(options) }),
  });
  if (lend) return async (work) => work(await around(await lend()));

  program.option("--ledger <path>", "the ledger to work on (default: TEAMMATES_LEDGER)");
  return async (work) => {
    const own = await openOwn?.();
    if (own) return work(own).finally(() => own.close());
    const remedy = openOwn ? ", or a team's file with --config" : "";
    const path: string =
      (program.opts().ledger ?? options.ledgerPath) ||
      program.error(`error: name a ledger with --ledger or TEAMMATES_LEDGER${remedy}`, {
        exitCode: EXIT_USAGE,
      });
    // Opening would create it, and a mistyped path would then pass for an empty ledger.
    const file = statSync(path, { throwIfNoEntry: false });
    if (!file?.isFile() || file.size === 0)
      throw new TeamError("ledger_missing", `there is no ledger at ${path}`);
    const ledger = await openLedger(path);
    await around(ledger)
      .then(work)
      .finally(() => ledger.close());
  };
}

export async function requireRun(panel: ControlPanel, id: string): Promise<RunDetail> {
  const detail = await panel.run(id);
  if (!detail) throw new TeamError("unknown_run", `There is no run ${id}.`);
  return detail;
}

/** The chain that the run is a step of, unless that has finished or was cancelled. */
export async function chainOfRun(
  ledger: Ledger,
  runId: string,
): Promise<{ id: string; isParked: boolean } | null> {
  const { chainId } = ((await ledger.get(runId))?.state ?? {}) as { chainId?: string };
  const chain = chainId && (await ledger.chain(chainId));
  if (!chain || chain.closed) return null;
  return { id: chain.id, isParked: (chain.plan as { parked?: boolean }).parked === true };
}
