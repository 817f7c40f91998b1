import { agentRunners } from "@hermes-teammates/acp";
import { type AiTeam, type AiTeamStoreOptions, createAiTeam } from "@hermes-teammates/ai-sdk";
import type { PostgresStore } from "@hermes-teammates/postgres";
import {
  createConfigReader,
  createControlPanel,
  secretsIn,
  type TeamConfig,
  TeamError,
} from "@hermes-teammates/team";
import type { Context, Terminal } from "../context.js";
import { FileProblems } from "../exit.js";
import { logTo, type Session, type SessionOptions } from "../jobs/starter.js";
import { collectorKeys, exportTraces } from "../traces/export-traces.js";
import { providerVariables, valuesOf } from "./access.js";
import { openDatabase } from "./database.js";
import { followProject, noted } from "./follow-project.js";
import { type Project, placed, rosterOf } from "./project.js";
import { logModelWarnings, modelsOf } from "./providers.js";
import { recordPaths, sqlitePaths } from "./records.js";
import { stoppedByKeys } from "./routes.js";
import { privateVariablesOf, serverSecretsOf } from "./server-variables.js";
import { startToolsets, type Toolsets } from "./toolsets.js";

export interface ProjectSession extends Session, Pick<AiTeam, "approve"> {}

export interface ProjectSessionOptions extends SessionOptions, Pick<Context, "command"> {
  /** For a service: it follows edits to the team's file, and does not start without its webhook's secret. */
  isStanding?: boolean;
  /** Ends the servers' start, and forbids another. Default: the terminal's. */
  signal?: AbortSignal;
  log?: Session["log"];
}

/** Starts the servers and the team, and stops both afterwards. */
export async function withSession(
  project: Project,
  terminal: Terminal,
  work: (session: ProjectSession) => Promise<void>,
  { isLazy, isStanding, command, signal = terminal.signal, log = logTo(terminal) }: ProjectSessionOptions,
): Promise<void> {
  const { home } = project;
  const serverSecrets = serverSecretsOf(project);
  const keys = takeKeys(project);
  const hookSecret = takeHookSecret(project, { isNeeded: isStanding });
  const current = isStanding ? followProject(project, log) : (): Project => project;
  const readConfig = createConfigReader(home);
  const config = (): TeamConfig => readConfig(current().settings);
  const models = await modelsOf(project, keys);
  logModelWarnings(log);
  const tools = { toolsets: {}, toolsetInstructions: {} };
  let servers: Promise<Toolsets> | undefined;
  const equip = async (): Promise<void> => {
    if (!servers) requireSomeKeys(project, keys, isStanding ? log : () => {});
    servers ??= startToolsets({ project, keys, signal });
    const { byServer, instructions } = await servers;
    Object.assign(tools.toolsets, byServer);
    Object.assign(tools.toolsetInstructions, instructions);
  };
  const sendLastSpans = await exportTraces(log);
  let store: PostgresStore | undefined;
  try {
    if (!isLazy) await equip();
    store = project.database && (await openDatabase(project.database));
    const options: Omit<AiTeamStoreOptions, "store"> = {
      ...models,
      ...tools,
      beforeWork: () =>
        equip().catch((cause) => {
          throw new TeamError("launch_failed", `No run can start here: ${cause.message}.`, { cause });
        }),
      // A team that has moved to PostgreSQL may still have its old records there.
      builtInToolsets: { hidden: [sqlitePaths(project).folder] },
      runners: agentRunners,
      ownFiles: [project.path],
      secrets: [...serverSecrets, ...secretsIn({ secret: Object.values(hookSecret)[0] })],
      privateVariables: {
        ...privateVariablesOf(project),
        ...collectorKeys(),
        ...hookSecret,
        ...keys,
      },
      workingFolder: home,
      settings: () => current().settings,
      commandName: command("").trimEnd(),
      home,
      log: (message) => log(config().errors.includes(message) ? placed(current(), message) : message),
    };
    const { team, host, ledger, board, approve, close } = await (store
      ? createAiTeam({ ...options, store })
      : createAiTeam({ ...options, paths: recordPaths(project) }));
    try {
      signal.throwIfAborted();
      const panel = createControlPanel({ ledger, board, host, config: () => noted(config(), current) });
      await work({ ...terminal, team, host, ledger, approve, panel, log });
    } finally {
      await close();
    }
  } finally {
    await Promise.all([sendLastSpans(), store?.close(), (await servers?.catch(() => null))?.close()]);
  }
}

/** Takes them out of the environment, so that a review check, which may run a teammate's code, lacks them too. */
function takeKeys(project: Project): Record<string, string> {
  const named = providerVariables(project);
  const keys = valuesOf(named, process.env);
  for (const { variable } of named) delete process.env[variable];
  return keys;
}

/** A missing key stops only the teammates that need it, and the team if that is all of them. */
function requireSomeKeys(project: Project, keys: Record<string, string>, warn: Session["log"]): void {
  const { teammates } = rosterOf(project);
  const stopped = stoppedByKeys(project, teammates, keys);
  if (stopped.size > 0 && stopped.size === teammates.length)
    throw new FileProblems([...new Set([...stopped.values()].flat())]);
  for (const [name, problems] of stopped) warn(`${name} cannot launch: ${problems.join("; ")}`);
}

/** Takes it out of the environment too, where git's hooks would find it. */
function takeHookSecret(
  { secretVariable: name, locate }: Project,
  { isNeeded = false },
): Record<string, string> {
  if (!name) return {};
  const secret = process.env[name]?.trim() ?? "";
  delete process.env[name];
  if (secret || !isNeeded) return { [name]: secret };
  throw new FileProblems([
    locate(
      ["notify", "secret_env"],
      `names ${name}, which is not set; set it, or remove this line to send unsigned messages`,
    ),
  ]);
}
