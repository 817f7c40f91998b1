import { dirname } from "node:path";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { type AiTeam, createAiTeam, guardedFetch } from "@hermes-teammates/ai-sdk";
import {
  type ControlPanel,
  createControlPanel,
  type Host,
  TeamError,
  type TypedTeam,
  type WorktreePanel,
} from "@hermes-teammates/team";
import type { Terminal } from "../context.js";
import { FileProblems } from "../exit.js";
import { printLines } from "../output.js";
import { configOf, type Project } from "./project.js";
import { recordPaths } from "./records.js";
import { privateVariablesOf, serverSecretsOf } from "./server-variables.js";
import { startToolsets, type Toolsets } from "./toolsets.js";

/** A team that is running in this process. */
export interface Session extends Terminal, Pick<AiTeam, "ledger" | "approve"> {
  team: TypedTeam;
  host: Host;
  panel: ControlPanel & WorktreePanel;
  /** Prints to stderr without waiting. */
  log(message: string): void;
}

export interface SessionOptions {
  /** The key is not needed, and the servers are not started, until a run is. A merge needs neither. */
  isLazy?: boolean;
}

/** Starts the servers and the team, and stops both afterwards. An interrupt ends the team's runs at once. */
export async function withSession(
  project: Project,
  terminal: Terminal,
  work: (session: Session) => Promise<void>,
  { isLazy }: SessionOptions = {},
): Promise<void> {
  const { endpoint, settings, home } = project;
  const { signal, stderr } = terminal;
  const { key, problem } = takeKey(project);
  // If stderr fails there is nowhere to say so.
  const log = (message: string): void => void printLines(stderr, [message]).catch(() => {});
  const problems = configOf(project).errors;
  const models = createOpenAICompatible({
    name: "endpoint",
    baseURL: endpoint.base_url,
    apiKey: key,
    includeUsage: true,
    fetch: guardedFetch,
  });
  const tools = { toolsets: {}, toolsetInstructions: {} };
  let servers: Promise<Toolsets> | undefined;
  const equip = async (): Promise<void> => {
    if (problem) throw problem;
    servers ??= startToolsets({ project, key, signal });
    const { byServer, instructions } = await servers;
    Object.assign(tools.toolsets, byServer);
    Object.assign(tools.toolsetInstructions, instructions);
  };
  try {
    if (!isLazy) await equip();
    const paths = recordPaths(project);
    const { team, host, ledger, board, approve, close } = await createAiTeam({
      model: models(endpoint.model),
      models,
      ...tools,
      beforeWork: () =>
        equip().catch((cause) => {
          throw new TeamError("launch_failed", `No run can start here: ${cause.message}.`, { cause });
        }),
      builtInToolsets: { hidden: [dirname(paths.ledger)] },
      ownFiles: [project.path],
      secrets: serverSecretsOf(project),
      privateVariables: {
        ...privateVariablesOf(project),
        ...(endpoint.api_key_env && key && { [endpoint.api_key_env]: key }),
      },
      paths,
      workingFolder: home,
      settings,
      home,
      log: (message) => log(problems.includes(message) ? `${project.path}: ${message}` : message),
    });
    // Ctrl-C reaches the servers too, and a teammate must not go on to read their death as a tool's answer.
    signal.addEventListener("abort", () => void team.close(), { once: true });
    try {
      signal.throwIfAborted();
      const panel = createControlPanel({ ledger, board, host, config: () => configOf(project) });
      await work({ ...terminal, team, host, ledger, approve, panel, log });
    } finally {
      await close();
    }
  } finally {
    await (await servers?.catch(() => null))?.close();
  }
}

/** Takes it out of the environment, so that a review check, which may run a teammate's code, lacks it too. */
function takeKey({ endpoint: { api_key_env: variable }, locate }: Project): {
  key?: string;
  problem?: FileProblems;
} {
  if (!variable) return {};
  const key = process.env[variable]?.trim();
  delete process.env[variable];
  if (key && /^[!-~]+$/.test(key)) return { key };
  const problem = key
    ? "holds a space or a character that no key has; set it again"
    : "is not set; set it, or remove this line if the endpoint needs no key";
  return {
    problem: new FileProblems([locate(["endpoint", "api_key_env"], `names ${variable}, which ${problem}`)]),
  };
}
