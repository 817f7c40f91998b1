import { join, resolve } from "node:path";
import { type EmbeddedBoard, openBoard } from "@hermes-teammates/board";
import { type Ledger, openLedger, type SqliteLedger } from "@hermes-teammates/ledger";
import {
  createApproveTool,
  createConfigReader,
  createTeam,
  type ExtraTool,
  type Git,
  type Host,
  type Team,
  type TeamConfig,
  type TypedTeam,
} from "@hermes-teammates/team";
import type { ToolSet } from "ai";
import { type AiSdkHostOptions, createAiSdkHost } from "./ai-sdk-host.js";
import type { BuiltInOptions } from "./built-in/toolsets.js";
import { builtInOptionsOf } from "./folder.js";
import type { Open } from "./models.js";
import { teamTools } from "./team-tools.js";

const IN_MEMORY = ":memory:";
const SQLITE_ENDINGS = ["", "-wal", "-shm", "-journal"];

/** A host's options, with the team's settings and a place for its records. */
export interface AiTeamOptions extends Omit<AiSdkHostOptions, "ledger"> {
  /** The team's settings, such as `teammates`, or a function that gives them as they stand now. */
  settings: Record<string, unknown> | (() => Record<string, unknown>);
  /** Holds `ledger.db` and `board.db`, and is made if missing. `":memory:"` keeps nothing. */
  folder?: string;
  /** In place of `folder`. */
  paths?: { ledger: string; board: string };
  /** What relative paths in the settings are relative to. Default: the working folder. */
  home?: string;
  /** For teammates that have a `workspace`. Default: the `git` program, and a folder under `XDG_STATE_HOME`. */
  git?: Partial<Git>;
  /** What a message tells a person to type before a command's words. Default: `teammates`. */
  commandName?: string;
  /** Gives the host's `runnerFor`. For outside agents, pass `agentRunners` of `@hermes-teammates/acp`. */
  runners?(team: { host: Host; ledger(): SqliteLedger; home: string }): Host["runnerFor"];
}

/** The same, for records that you have opened. */
export interface AiTeamStoreOptions<Records extends Ledger = Ledger>
  extends Open<Omit<AiTeamOptions, "folder" | "paths" | "runners">> {
  /** Such as `openPostgres` gives. Close it after the team. It serves one team at a time. */
  store: { ledger: Records; board: EmbeddedBoard };
  runners?(team: { host: Host; ledger(): Records; home: string }): Host["runnerFor"];
}

/** A team with its ledger and board. */
export interface AiTeam<Records extends Ledger = SqliteLedger> {
  team: Team;
  /** For `createControlPanel` and `readinessOf`. `createAiTeam` always gives it. */
  host?: Host;
  ledger: Records;
  board: EmbeddedBoard;
  /** `teammate_approve`, for offering in other ways, such as over MCP. */
  approve: ExtraTool;
  /** The eight tools and `teammate_approve`. Runs belong to the conversation that started them. */
  tools(conversation: string): ToolSet;
  /** Interrupts the runs that are still working, and closes the files. A `store` stays open. */
  close(): Promise<void>;
}

/** Two teams of one process have the same owner, so each would take the other's runs for its own leftovers. */
const ledgersInUse = new Set<string | Ledger>();

type Options = Omit<AiTeamStoreOptions, "store"> &
  Partial<Pick<AiTeamStoreOptions, "store">> &
  Pick<AiTeamOptions, "folder" | "paths">;
type Undo = (() => unknown)[];

/** Starts a team on a store that you have opened. */
export function createAiTeam<Records extends Ledger>(
  options: AiTeamStoreOptions<Records>,
): Promise<Omit<AiTeam<Records>, "team"> & { team: TypedTeam; host: Host }>;
/** Opens the ledger and the embedded board, and starts a team on them. */
export function createAiTeam(
  options: Open<AiTeamOptions>,
): Promise<Omit<AiTeam, "team"> & { team: TypedTeam; host: Host }>;
export async function createAiTeam(options: Options): Promise<AiTeam<Ledger>> {
  const { settings, home = process.cwd(), git, commandName, clock, log } = options;
  const read = createConfigReader(home);
  const config = (): TeamConfig => read(typeof settings === "function" ? settings() : settings);
  const undo: Undo = [];
  const close = async (): Promise<void> => {
    for (const step of undo.splice(0).reverse()) await step();
  };
  try {
    const { ledger, board } = await openRecords(options, undo);
    const host = createAiSdkHost({ ...options, ledger, builtInToolsets: fencedIn(options, config) });
    host.runnerFor = options.runners?.({ host, ledger: () => ledger, home });
    const team = createTeam({ host, ledger, board, settings, home, git, commandName, clock, log });
    undo.push(() => team.close());
    await team.recover();
    const approve = createApproveTool({ ledger, board, config, team, clock });
    let closed: Promise<void> | undefined;
    return {
      team,
      host,
      ledger,
      board,
      approve,
      tools: (conversation) => teamTools({ team, approve, config: config() }, conversation),
      close: () => {
        closed ??= close();
        return closed;
      },
    };
  } catch (error) {
    await close();
    throw error;
  }
}

async function openRecords(options: Options, undo: Undo): Promise<AiTeamStoreOptions["store"]> {
  const { store, clock } = options;
  if (store) {
    if (options.folder || options.paths) throw new TypeError("Give store in place of folder and paths.");
    undo.push(reserve(store.ledger, "this store"));
    return store;
  }
  const paths = pathsOf(options);
  if (paths.ledger !== IN_MEMORY) undo.push(reserve(resolve(paths.ledger), resolve(paths.ledger)));
  const time = clock && { now: () => clock.now() };
  const ledger = await openLedger(paths.ledger, time);
  undo.push(() => ledger.close());
  const board = await openBoard(paths.board, time);
  undo.push(() => board.close());
  return { ledger, board };
}

/** Adds the team's records, roster file, roles folders and routines folder to what the built-in tools keep away from. */
function fencedIn(options: Options, config: () => TeamConfig): BuiltInOptions | false {
  if (!options.builtInToolsets) return false;
  const { hidden = [], readOnly } = builtInOptionsOf(options);
  const records = (options.store ? [] : Object.values(pathsOf(options)))
    .filter((path) => path !== IN_MEMORY)
    .flatMap((path) => SQLITE_ENDINGS.map((ending) => path + ending));
  return {
    hidden: [...hidden, ...records],
    readOnly() {
      const { roster, routines } = config();
      return [...(readOnly?.() ?? []), ...roster.paths, ...(routines.folder ? [routines.folder] : [])];
    },
  };
}

function pathsOf({ folder, paths }: Options): { ledger: string; board: string } {
  if (paths && !folder) return paths;
  if (paths || !folder)
    throw new TypeError('Give either folder or paths. The folder ":memory:" keeps nothing on disk.');
  if (folder === IN_MEMORY) return { ledger: IN_MEMORY, board: IN_MEMORY };
  return { ledger: join(folder, "ledger.db"), board: join(folder, "board.db") };
}

function reserve(ledger: string | Ledger, name: string): () => unknown {
  if (ledgersInUse.has(ledger))
    throw new Error(`This process already has a team on ${name}. Share that one, or close it first.`);
  ledgersInUse.add(ledger);
  return () => ledgersInUse.delete(ledger);
}
