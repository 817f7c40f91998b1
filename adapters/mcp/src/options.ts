import { describeTools, type ExtraTool, type Team } from "@hermes-teammates/team";

const HEARTBEAT_SECONDS = 10;
const MAX_HEARTBEAT_SECONDS = 3600;

/** What to serve, and for whom. */
export interface McpServerOptions {
  /** The server does not close it. */
  team: Team;
  /** Owns the client's runs. Give the same name again to let a later session see them. */
  conversation: string;
  /** Served beside the eight, such as the tool from `createApproveTool`. */
  extraTools?: readonly ExtraTool[];
  /** While a service runs on the team's ledger, it does the work that the client starts, which so outlives the client. */
  viaService?: boolean;
  /** The longest gap between the progress notifications of a call. Default 10. */
  heartbeatSeconds?: number;
  /** Hears of faults that no client is there to receive. Default: stderr. */
  log?: (message: string) => void;
}

export type Setup = Required<McpServerOptions>;

export function readOptions(options: McpServerOptions): Setup {
  const {
    team,
    conversation,
    extraTools = [],
    viaService = false,
    heartbeatSeconds = HEARTBEAT_SECONDS,
  } = options;
  const log = options.log ?? ((message: string): void => console.error(`teammates: ${message}`));
  if (!conversation) throw new TypeError("Give a conversation, to own the client's runs.");
  if (!(heartbeatSeconds > 0 && heartbeatSeconds <= MAX_HEARTBEAT_SECONDS))
    throw new RangeError(`heartbeatSeconds must be above 0 and at most ${MAX_HEARTBEAT_SECONDS}.`);
  const names = [...describeTools(), ...extraTools].map(({ name }) => name);
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated) throw new TypeError(`There is already a tool named ${repeated}.`);
  return { team, conversation, extraTools, viaService, heartbeatSeconds, log };
}
