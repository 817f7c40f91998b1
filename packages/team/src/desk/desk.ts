import type { Board } from "@hermes-teammates/lane";
import type { Ledger, LedgerEvent, RunQuery } from "@hermes-teammates/ledger";
import { definitionOf, enforcedRules } from "@hermes-teammates/roster";
import { type Clock, systemClock } from "../clock.js";
import type { Config } from "../config.js";
import type { Core } from "../core.js";
import type { Launch, TeamRun } from "../runs/run-state.js";
import type { Reply } from "../tools/call.js";
import { failureReply } from "../tools/replies.js";
import type { Action } from "./action.js";
import { readLane } from "./read-lane.js";
import { runRow, shortRow } from "./row.js";
import { sendAction } from "./send-action.js";
import type { Overview, RunDetail, RunRow } from "./views.js";

const MAX_LIVE_RUNS = 200;
const MAX_QUESTIONS = 50;
const MAX_ROUNDS = 50;

export interface DeskOptions {
  ledger: Ledger;
  /** Without a board and a config, the desk shows the ledger alone. */
  board?: Board;
  config?: () => Config | Promise<Config>;
  clock?: Clock;
}

/** A person's view of a team, across conversations and from any process. Never give it to a model. */
export interface Desk {
  overview(): Promise<Overview>;
  /** With `short`, goals and summaries are cut to 300 characters. */
  runs(query?: RunQuery, options?: { short?: boolean }): Promise<RunRow[]>;
  run(id: string): Promise<RunDetail | null>;
  events(afterSequence: number, limit?: number): Promise<LedgerEvent[]>;
  /** Has the action carried out by whichever process can, once for each `id`. Never rejects. */
  act(id: string, action: Action): Promise<Reply>;
}

export function createDesk(options: DeskOptions): Desk {
  const { board = null, clock = systemClock } = options;
  const ledger = options.ledger as Core["ledger"];
  return {
    runs: async (query, { short } = {}) =>
      (await ledger.list(query)).map((run) => (short ? shortRow(run) : runRow(run))),
    run: (id) => readRun(ledger, id),
    events: (afterSequence, limit) => ledger.events(afterSequence, limit),
    act: (id, action) => sendAction({ ledger, board, clock }, id, action).catch(failureReply),
    async overview() {
      const sequence = await ledger.lastSequence();
      const config = await options.config?.();
      const live = await ledger.list({
        statuses: ["running", "waiting"],
        order: "oldest",
        limit: MAX_LIVE_RUNS,
      });
      return {
        sequence,
        now: clock.now(),
        live: live.map(shortRow),
        questions: (await openQuestions(ledger)).map(shortRow),
        lane: await readLane(ledger, board, config?.settings.lane ?? null),
        teammates: (config?.roster.teammates ?? []).map((teammate) => ({
          name: teammate.name,
          source: teammate.source,
          role_hash: teammate.roleHash,
          definition: definitionOf(teammate),
          tools: teammate.tools && enforcedRules(teammate.tools),
          warnings: teammate.warnings,
        })),
        invalid: config?.roster.invalid ?? [],
        problems: config?.errors ?? [],
        stats: await ledger.stats(),
      };
    },
  };
}

async function openQuestions(ledger: Core["ledger"]): Promise<TeamRun[]> {
  const open: TeamRun[] = [];
  for (const run of await ledger.list({ statuses: ["needs_input"], limit: MAX_QUESTIONS }))
    if ((await ledger.count({ previousRunId: run.id })) === 0) open.push(run);
  return open;
}

async function readRun(ledger: Core["ledger"], id: string): Promise<RunDetail | null> {
  const run = await ledger.get(id);
  if (!run) return null;
  const launch = (await ledger.document(id, "launch")) as Launch | null;
  return {
    run: runRow(run),
    result: await ledger.result(id),
    launch: launch && {
      goal: launch.request.goal,
      context: launch.request.context,
      clipped: launch.clipped,
      toolsets: launch.request.toolsets,
      tools: launch.request.tools,
    },
    rounds: (await relatives(ledger, run)).map(shortRow),
  };
}

async function relatives(ledger: Core["ledger"], run: TeamRun): Promise<TeamRun[]> {
  let first = run;
  for (let step = 0; first.previousRunId && step < MAX_ROUNDS; step++)
    first = (await ledger.get(first.previousRunId)) ?? first;
  const found = [first];
  for (const known of found)
    if (found.length < MAX_ROUNDS)
      found.push(...(await ledger.list({ previousRunId: known.id, order: "oldest" })));
  return found.sort((a, b) => a.createdAt - b.createdAt);
}
