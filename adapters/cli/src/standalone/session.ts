import { dirname } from "node:path";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { type AiTeam, createAiTeam, guardedFetch } from "@hermes-teammates/ai-sdk";
import { type ControlPanel, createControlPanel, type Host } from "@hermes-teammates/team";
import type { Terminal } from "../context.js";
import { FileProblems } from "../exit.js";
import { printLines } from "../output.js";
import { configOf, type Project } from "./project.js";
import { recordPaths } from "./records.js";
import { privateVariablesOf, serverSecretsOf } from "./server-variables.js";
import { startToolsets } from "./toolsets.js";

/** A team that is running in this process. */
export interface Session extends Terminal, Pick<AiTeam, "team" | "ledger" | "approve"> {
  host: Host;
  panel: ControlPanel;
  /** Prints to stderr without waiting. */
  log(message: string): void;
}

/** Starts the servers and the team, and stops both afterwards. An interrupt ends the team's runs at once. */
export async function withSession(
  project: Project,
  terminal: Terminal,
  work: (session: Session) => Promise<void>,
): Promise<void> {
  const { endpoint, settings, home } = project;
  const { signal, stderr } = terminal;
  const key = takeKey(project);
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
  const toolsets = await startToolsets({ project, key, signal });
  try {
    const paths = recordPaths(project);
    const { team, host, ledger, board, approve, close } = await createAiTeam({
      model: models(endpoint.model),
      models,
      toolsets: toolsets.byServer,
      toolsetInstructions: toolsets.instructions,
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
    await toolsets.close();
  }
}

/** Takes it out of the environment, so that a review check, which may run a teammate's code, lacks it too. */
function takeKey({ endpoint: { api_key_env: variable }, locate }: Project): string | undefined {
  if (!variable) return undefined;
  const key = process.env[variable]?.trim();
  delete process.env[variable];
  if (key && /^[!-~]+$/.test(key)) return key;
  const problem = key
    ? "holds a space or a character that no key has; set it again"
    : "is not set; set it, or remove this line if the endpoint needs no key";
  throw new FileProblems([locate(["endpoint", "api_key_env"], `names ${variable}, which ${problem}`)]);
}
