import { dirname } from "node:path";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { type AiTeam, createAiTeam, guardedFetch } from "@hermes-teammates/ai-sdk";
import { createControlPanel, TeamError } from "@hermes-teammates/team";
import type { Terminal } from "../context.js";
import { FileProblems } from "../exit.js";
import { logTo, type Session, type SessionOptions } from "../jobs/starter.js";
import { configOf, type Project } from "./project.js";
import { recordPaths } from "./records.js";
import { privateVariablesOf, serverSecretsOf } from "./server-variables.js";
import { startToolsets, type Toolsets } from "./toolsets.js";

export interface ProjectSession extends Session, Pick<AiTeam, "approve"> {}

/** Starts the servers and the team, and stops both afterwards. */
export async function withSession(
  project: Project,
  terminal: Terminal,
  work: (session: ProjectSession) => Promise<void>,
  { isLazy }: SessionOptions = {},
): Promise<void> {
  const { endpoint, settings, home } = project;
  const { signal } = terminal;
  const { key, problem } = takeKey(project);
  const log = logTo(terminal);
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
