import type { Board } from "@hermes-teammates/lane";
import type { Ledger, LedgerEvent, RunFilter, RunQuery, TeammateStats } from "@hermes-teammates/ledger";
import { definitionOf, enforcedRules, type Teammate } from "@hermes-teammates/roster";
import { guarded } from "../cards/lane-access.js";
import { type Clock, systemClock } from "../clock.js";
import type { Config } from "../config.js";
import type { Core } from "../core.js";
import type { Host } from "../host.js";
import { type Inspector, readinessOf } from "../readiness.js";
import type { Reply } from "../reply.js";
import { failureReply } from "../reply.js";
import { maskedBoard, maskedLedger } from "../secrets/boundary.js";
import { KnownSecrets } from "../secrets/known.js";
import type { Mask } from "../secrets/mask.js";
import type { Action } from "./action.js";
import { readLane } from "./read-lane.js";
import { readRun } from "./read-run.js";
import { runRow, shortRow } from "./row.js";
import { sendAction } from "./send-action.js";
import type { Overview, RunDetail, RunRow, TeammateView } from "./views.js";

const MAX_LIVE_RUNS = 200;
const MAX_QUESTIONS = 50;

export interface DeskOptions {
  ledger: Ledger;
  /** Without a board and a config, the desk shows the ledger alone. */
  board?: Board;
  config?: () => Config | Promise<Config>;
  /** Says whether each teammate can launch, and which secrets to mask in a person's words. */
  host?: Inspector & Pick<Host, "secrets">;
  clock?: Clock;
}

/** A person's view of a team, across conversations and from any process. Never give it to a model. */
export interface Desk {
  overview(): Promise<Overview>;
  /** With `short`, goals and summaries are cut to 300 characters. */
  runs(query?: RunQuery, options?: { short?: boolean }): Promise<RunRow[]>;
  run(id: string): Promise<RunDetail | null>;
  stats(filter?: RunFilter): Promise<TeammateStats[]>;
  events(afterSequence: number, limit?: number): Promise<LedgerEvent[]>;
  /** Has the action carried out by whichever process can, once for each `id`. Never rejects. */
  act(id: string, action: Action): Promise<Reply>;
}

export function createDesk(options: DeskOptions): Desk {
  const secrets = new KnownSecrets(options.host);
  const desk = openDesk(options, secrets.mask);
  /** Cards, and what was stored before a secret was known, have not been through the team's boundary. */
  const masked =
    <Args extends unknown[], Value>(method: (...args: Args) => Promise<Value>) =>
    async (...args: Args): Promise<Value> => {
      await secrets.refresh();
      return secrets.mask(await method(...args));
    };
  return {
    ...desk,
    overview: masked(desk.overview),
    runs: masked(desk.runs),
    run: masked(desk.run),
    act: (id, action) => masked(desk.act)(id, action).catch(failureReply),
  };
}

function openDesk(options: DeskOptions, mask: Mask): Desk {
  const { clock = systemClock } = options;
  const board = options.board ? guarded(maskedBoard(options.board, mask), clock) : null;
  const ledger = maskedLedger(options.ledger as Core["ledger"], mask);
  return {
    runs: async (query, { short } = {}) =>
      (await ledger.list(query)).map((run) => (short ? shortRow(run) : runRow(run))),
    run: (id) => readRun(ledger, board, id),
    stats: (filter) => ledger.stats(filter),
    events: (afterSequence, limit) => ledger.events(afterSequence, limit),
    act: (id, action) => sendAction({ ledger, board, clock }, id, mask(action)).catch(failureReply),
    async overview() {
      const sequence = await ledger.lastSequence();
      const config = await options.config?.();
      const live = await ledger.list({
        statuses: ["running", "waiting"],
        order: "oldest",
        limit: MAX_LIVE_RUNS,
      });
      const questions = await ledger.list({
        statuses: ["needs_input"],
        withoutSequel: true,
        limit: MAX_QUESTIONS,
      });
      return {
        sequence,
        now: clock.now(),
        live: live.map(shortRow),
        questions: questions.map(shortRow),
        lane: await readLane(ledger, board, config?.settings.lane ?? null),
        teammates: await Promise.all(
          (config?.roster.teammates ?? []).map((one) => viewOf(one, options.host)),
        ),
        invalid: config?.roster.invalid ?? [],
        problems: config?.errors ?? [],
        stats: await ledger.stats(),
      };
    },
  };
}

async function viewOf(teammate: Teammate, host: Inspector | undefined): Promise<TeammateView> {
  return {
    name: teammate.name,
    source: teammate.source,
    role_hash: teammate.roleHash,
    definition: definitionOf(teammate),
    tools: teammate.tools && enforcedRules(teammate.tools),
    warnings: teammate.warnings,
    ...(host && { on_this_host: await readinessOf(host, teammate) }),
  };
}
