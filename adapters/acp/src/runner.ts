import { resolve } from "node:path";
import type { Ledger } from "@hermes-teammates/ledger";
import type { OutsideAgent, Teammate } from "@hermes-teammates/roster";
import {
  type Capabilities,
  type Child,
  type Clock,
  Fence,
  type Host,
  type Inspection,
  isFolder,
  type LaunchRequest,
  maskOf,
  type Runner,
  type RunStore,
  systemClock,
} from "@hermes-teammates/team";
import { AgentChild } from "./agent-child.js";
import type { ConnectionSetup } from "./connection.js";
import { tryHandshake } from "./handshake.js";
import { type AgentLimits, DEFAULT_LIMITS } from "./limits.js";
import { findProgram } from "./program.js";
import { SavedSessions } from "./saved-session.js";

export interface AgentOptions {
  /** The host of the team's other teammates. It says where work happens, and what is secret. */
  host: Pick<Host, "workingFolder" | "secrets" | "ownFiles">;
  /** Gives the team's ledger. Without it, reworks and follow-ups get the digest. */
  ledger?(): Ledger | Promise<Ledger>;
  /** What a relative `command` starts from. Default: the working folder. */
  home?: string;
  /** Variables that `pass_env` may name, beside this process's and the host's private ones. */
  variables?(): Record<string, string>;
  /** Whether `inspect` starts the agent and opens a session. That takes seconds, so by default it starts nothing. */
  handshake?: boolean;
  /** Ends a handshake early. */
  signal?: AbortSignal;
  limits?: Partial<AgentLimits>;
  clock?: Clock;
}

const CAPABILITIES: Capabilities = {
  steer: null,
  route: null,
  reasoningEffort: true,
  toolRules: false,
  // Some agents give tokens, but only once the turn is over.
  tokenReceipts: false,
  notices: false,
  folders: true,
  uncounted: true,
  forgets: true,
};

/** Gives a host's `runnerFor`, which runs each teammate that has an `agent` over the Agent Client Protocol. */
export function agentRunners(options: AgentOptions): (teammate: Teammate) => Runner | undefined {
  const { host, ledger, home = process.cwd(), clock = systemClock } = options;
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const sessions = ledger && new SavedSessions(ledger);

  async function prepare(
    teammate: Teammate,
    agent: OutsideAgent,
  ): Promise<{ setup: Omit<ConnectionSetup, "folder">; problems: string[] }> {
    const { values = [], variables = {} } = (await host.secrets?.()) ?? {};
    const all = { ...process.env, ...options.variables?.(), ...variables };
    const { program, problems } = findProgram(agent, all, home);
    if (teammate.limits?.apiCalls)
      problems.push(
        "is an outside agent, whose model calls cannot be counted. Replace limits.api_calls with limits.seconds.",
      );
    return {
      setup: { program, limits, clock, mask: maskOf([...values, ...program.secrets]) },
      problems: problems.map((problem) => `${teammate.name} ${problem}`),
    };
  }

  async function folderOf({ folder, conversation }: LaunchRequest): Promise<string> {
    const named = folder ?? (host.workingFolder ? await host.workingFolder(conversation) : home);
    if (!named)
      throw new Error("This conversation has no working folder. Give the teammate a folder or a workspace.");
    return resolve(named);
  }

  async function launch(
    teammate: Teammate,
    agent: OutsideAgent,
    request: LaunchRequest,
    store?: RunStore,
  ): Promise<Child> {
    const { setup, problems } = await prepare(teammate, agent);
    if (problems.length > 0) throw new Error(problems.join(" "));
    const folder = await folderOf(request);
    if (!isFolder(folder)) throw new Error(`The teammate's folder, ${folder}, does not exist.`);
    const ownFiles = [...((await host.ownFiles?.()) ?? []), ...(request.ownPaths ?? [])];
    const fence = new Fence({ folder, hidden: [], readOnly: () => ownFiles });
    const earlier =
      (request.continues && (await sessions?.take(request.continues.runId, agent, folder))) ?? null;
    return new AgentChild({ ...setup, folder, agent, request, fence, earlier, store });
  }

  async function inspect(teammate: Teammate, agent: OutsideAgent): Promise<Inspection> {
    const { setup, problems } = await prepare(teammate, agent);
    const { name, model, reasoningEffort: effort } = teammate;
    const known: Inspection = { problems, warnings: [], tools: null, model, agent: agent.command };
    if (!options.handshake || problems.length > 0) return known;
    const found = await tryHandshake(
      { ...setup, folder: resolve(home) },
      { mode: agent.mode, model, effort },
      options.signal,
    ).catch((error: Error) => ({ problems: [`${name} cannot start. ${error.message}`] }));
    return setup.mask({ ...known, ...found });
  }

  return (teammate) => {
    const { agent } = teammate;
    return (
      agent && {
        capabilities: async () => CAPABILITIES,
        launch: (request, store) => launch(teammate, agent, request, store),
        inspect: () => inspect(teammate, agent),
        ...(sessions && {
          canContinue: async (request) =>
            (await sessions.find(request.continues?.runId ?? "", agent, await folderOf(request))) !== null,
        }),
      }
    );
  };
}
