// Programs written for the first release must still compile. Checked by `pnpm typecheck`, and never run.
import type { Ledger } from "@hermes-teammates/ledger";
import {
  createDesk,
  createTeam,
  type Desk,
  type DeskOptions,
  type ExtraTool,
  type Host,
  type Reply,
  type RunRow,
  type Team,
  TeamError,
} from "@hermes-teammates/team";

declare const settings: Record<string, unknown>;
declare function stub(): never;

const host: Host = {
  owner: "mine",
  isAlive: async () => true,
  capabilities: stub,
  refusal: async () => null,
  launch: (_request) => stub(),
};

type FirstLedgerMethod =
  | "action"
  | "addLesson"
  | "answerAction"
  | "busyOwners"
  | "chain"
  | "chainsOf"
  | "close"
  | "count"
  | "create"
  | "document"
  | "events"
  | "forgetLessons"
  | "get"
  | "lastSequence"
  | "lessons"
  | "list"
  | "onAction"
  | "openActions"
  | "pendingEffects"
  | "postAction"
  | "prune"
  | "restore"
  | "result"
  | "saveChain"
  | "start"
  | "stats"
  | "takeAction"
  | "unsettled"
  | "update";
declare const ownLedger: { [Name in FirstLedgerMethod]: Ledger[Name] };
const ledger: Ledger = ownLedger;

const team = createTeam({ host, ledger, settings });
createTeam({ host, ledger, settings: () => JSON.parse("{}") as unknown });

let reply = await team.call("teammate_wait", {}, { conversation: "chat" });
reply = await team.call("any_tool", "any arguments", { conversation: null });
export const loose: Reply = reply;
export const read = [
  reply.anything,
  reply.error === "a_code_of_my_own",
  reply.run_id as string,
  reply.status as "finished" | "running",
  reply.error as string | undefined,
  reply.warnings as string[],
  reply.done as RunRow[],
  reply.pending as { run_id: string }[],
  reply.cards as { kanban_task: string; state: string; summary?: string }[],
  reply.runs as Record<string, unknown>[],
  reply.teammates as { name: string }[],
  reply.output as { severity: string },
  reply as Reply & { run_id: string },
];

export const ownTeam: Team = {
  call: async () => ({ ok: false, error: "a_code_of_my_own" }),
  recover: async () => {},
  on: () => () => {},
  close: async () => {},
};

const options: DeskOptions = { ledger };
export const desks: Desk[] = [
  createDesk(options),
  { overview: stub, runs: stub, run: stub, stats: stub, events: stub, act: async () => ({ ok: true }) },
];

export const tool: ExtraTool = {
  name: "mine",
  hint: "Does it.",
  details: "",
  parameters: { type: "object", properties: {} },
  call: async (args, { conversation }) => ({ ok: true, args, conversation }),
};

export const code: string = new TeamError("any_code", "Any message", { details: { more: 1 } }).code;
