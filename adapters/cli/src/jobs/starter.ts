import { resolve } from "node:path";
import type { LoadedRoster } from "@hermes-teammates/roster";
import { createControlPanel } from "@hermes-teammates/team";
import type { Terminal } from "../context.js";
import type { LentTeam, ProgramOptions, Stdin, TeamLender } from "../options.js";
import { printLines } from "../output.js";
import type { Workspace } from "../workspace.js";

/** A team that is running in this process. */
export interface Session extends Terminal, Workspace, Pick<LentTeam, "team" | "host" | "rights"> {
  /** Prints to stderr without waiting. */
  log(message: string): void;
}

export interface SessionOptions {
  /** The key is not needed, and the servers are not started, until a run is. A merge needs neither. */
  isLazy?: boolean;
}

/** How the commands that do work get a team: from a host that lends one, or from `teammates.yaml`. */
export interface Starter {
  /** Where new work belongs, unless the user names a conversation. */
  conversation: string;
  stdin?: Stdin;
  /** Where a file that the user names is. */
  pathOf(file: string): string;
  /** False if the user has named only a ledger. */
  canStart(): boolean;
  /** A teammate that could never launch here is invalid in it. */
  roster(): Promise<LoadedRoster>;
  session(work: (session: Session) => Promise<void>, options?: SessionOptions): Promise<void>;
}

export const TERMINAL_CONVERSATION = "terminal";

export function lentStarter(lender: TeamLender, { board }: ProgramOptions, terminal: Terminal): Starter {
  const { conversation = TERMINAL_CONVERSATION, stdin, folder, config } = lender;
  return {
    conversation,
    stdin,
    pathOf: (file) => (folder ? resolve(folder, file) : file),
    canStart: () => true,
    roster: async () => (await config()).roster,
    session: (work) =>
      lender.lend(({ team, host, ledger, rights }) => {
        const panel = createControlPanel({ ledger, board, host, config });
        return work({ ...terminal, team, host, ledger, rights, panel, log: logTo(terminal) });
      }),
  };
}

/** If stderr fails there is nowhere to say so. */
export function logTo({ stderr }: Terminal): Session["log"] {
  return (message) => void printLines(stderr, [message]).catch(() => {});
}
