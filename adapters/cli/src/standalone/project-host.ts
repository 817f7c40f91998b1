import { resolve } from "node:path";
import { agentRunners } from "@hermes-teammates/acp";
import type { Host, Inspection, Inspector } from "@hermes-teammates/team";
import { FileProblems } from "../exit.js";
import { providerVariables, valuesOf } from "./access.js";
import { lacks, type Project, rosterOf } from "./project.js";
import { stoppedByKeys } from "./routes.js";
import { knownSecrets } from "./secrets.js";

/** What the project's host would do, for the commands that start no team and need no key. */
export interface ProjectHost extends Inspector, Pick<Host, "secrets" | "ownFiles"> {
  /** Why the servers did not start, and so why no team would. */
  startProblems(): Promise<string[]>;
}

interface Trial {
  host: Host;
  problems: string[];
}

/**
 * The servers are started at the first question about a teammate, just long enough to list their tools.
 * Outside agents are started only for a `handshake`.
 */
export function hostOfProject(
  project: Project,
  signal: AbortSignal,
  { handshake = false } = {},
): ProjectHost {
  let trial: Promise<Trial> | undefined;
  const tried = (): Promise<Trial> => {
    trial ??= tryServers(project, signal);
    return trial;
  };
  const own: ProjectHost = {
    startProblems: async () => (await tried()).problems,
    capabilities: async () => (await tried()).host.capabilities(),
    secrets: async () => ({ values: knownSecrets(project, process.env), variables: {} }),
    workingFolder: async () => project.home,
    ownFiles: async () => [resolve(project.path)],
    async inspect(teammate, conversation): Promise<Inspection> {
      const { host, problems: unstarted } = await tried();
      const problems = [...lacks(project, teammate), ...unstarted];
      const found = problems.length === 0 && (await host.inspect?.(teammate, conversation));
      if (!found) return { problems, warnings: [], tools: [], model: null };
      return { ...found, warnings: [...found.warnings, ...keyWarnings(project, teammate.name)] };
    },
  };
  return { ...own, runnerFor: agentRunners({ host: own, home: project.home, handshake, signal }) };
}

/** Asking needs no key. But a team that has only some of its keys would start, and leave this teammate out. */
function keyWarnings(project: Project, name: string): string[] {
  const { teammates } = rosterOf(project);
  const stopped = stoppedByKeys(project, teammates, process.env);
  const problems = stopped.size < teammates.length ? (stopped.get(name) ?? []) : [];
  return problems.map((problem) => `It cannot launch without its key: ${problem}.`);
}

async function tryServers(project: Project, signal: AbortSignal): Promise<Trial> {
  // Only the commands that ask pay for loading the AI SDK and MCP.
  const [{ modelsOf }, { createAiSdkHost }, { startToolsets }] = await Promise.all([
    import("./providers.js"),
    import("@hermes-teammates/ai-sdk"),
    import("./toolsets.js"),
  ]);
  const options = { ...(await modelsOf(project)), builtInToolsets: true, workingFolder: project.home };
  try {
    const toolsets = await startToolsets({
      project,
      keys: valuesOf(providerVariables(project), process.env),
      signal,
    });
    await toolsets.close();
    return { host: createAiSdkHost({ ...options, toolsets: toolsets.byServer }), problems: [] };
  } catch (error) {
    if (!(error instanceof FileProblems)) throw error;
    return { host: createAiSdkHost(options), problems: error.problems };
  }
}
