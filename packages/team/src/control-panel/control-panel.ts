import type { Board } from "@hermes-teammates/lane";
import type { Ledger, LedgerEvent, RunFilter, RunQuery, TeammateStats } from "@hermes-teammates/ledger";
import type { Action } from "../actions/action.js";
import { followBoard } from "../cards/follow.js";
import { guarded } from "../cards/lane-access.js";
import { type Clock, clockOf } from "../clock.js";
import { type Config, type TeamConfig, withDefaults } from "../config.js";
import type { Core } from "../core.js";
import type { Host, Liveness } from "../host.js";
import { randomId } from "../ids.js";
import { LIMITS } from "../limits.js";
import { processLiveness } from "../owners/process.js";
import { settleDeadOwners } from "../owners/settle.js";
import type { Inspector } from "../readiness.js";
import { matchesOf } from "../replies/matches.js";
import type { RunRow } from "../replies/types.js";
import type { Reply } from "../reply.js";
import { failureReply } from "../reply.js";
import { maskedBoard, maskedLedger } from "../secrets/boundary.js";
import { KnownSecrets } from "../secrets/known.js";
import { type Git, gitOf } from "../worktrees/git.js";
import { discard } from "./discard.js";
import { type MoneyPanel, moneyPanel } from "./money-panel.js";
import { overviewOf } from "./overview.js";
import { readRun } from "./read-run.js";
import { reviewTitler } from "./review-titles.js";
import { runRow, shortRow } from "./row.js";
import { sendAction } from "./send-action.js";
import { type ServicePanel, servicePanel } from "./service-panel.js";
import type { Overview, RunDetail } from "./views.js";
import { type WorkPanel, workPanel } from "./work-panel.js";
import { diffOf, fileDiffsOf, type WorktreePanel } from "./worktrees.js";

export interface ControlPanelOptions {
  ledger: Ledger;
  /** Without a board and a config, the panel shows the ledger alone. */
  board?: Board;
  config?: () => Config | Promise<Config>;
  /** Says whether each teammate can launch, which secrets to mask, and which owners live. */
  host?: Inspector & Pick<Host, "secrets"> & Partial<Liveness>;
  git?: Partial<Git>;
  clock?: Clock;
  /** Gives 12 lowercase hex digits. */
  newId?: () => string;
}

/**
 * A person's view of a team, across conversations and from any process. Each read first settles the runs of
 * processes that have died. Never give it to a model.
 */
export interface ControlPanel {
  overview(): Promise<Overview>;
  /** With `short`, goals and summaries are cut to 300 characters. */
  runs(query?: RunQuery, options?: { short?: boolean }): Promise<RunRow[]>;
  /** How many runs match. A panel from `createControlPanel` has it. */
  count?(filter?: RunFilter): Promise<number>;
  run(id: string): Promise<RunDetail | null>;
  stats(filter?: RunFilter): Promise<TeammateStats[]>;
  events(afterSequence: number, limit?: number): Promise<LedgerEvent[]>;
  /** Has the action carried out by whichever process can, once for each `id`. Never rejects. */
  act(id: string, action: Action): Promise<Reply>;
}

export function createControlPanel(
  options: ControlPanelOptions,
): Required<ControlPanel> & WorktreePanel & ServicePanel & MoneyPanel & WorkPanel {
  const { clock = clockOf(options.ledger), newId = randomId, host } = options;
  const secrets = new KnownSecrets(host);
  const ledger = maskedLedger(options.ledger as Core["ledger"], secrets.mask);
  const board = options.board ? guarded(maskedBoard(options.board, secrets.mask), clock) : null;
  // What a reader cannot write, as on a read-only copy, is left for the next process.
  const ports = { ledger, board, clock, newId, git: gitOf(options.git), report() {} };
  const liveness = host?.isAlive ? (host as Liveness) : processLiveness;
  let settledAt = Number.NEGATIVE_INFINITY;
  const settle = sharingOneTry(() => {
    settledAt = clock.now();
    return settleDeadOwners(ports, liveness).catch(ports.report);
  });

  /** Cards, and what was stored before a secret was known, have not been through the team's boundary. */
  async function read<Value>(work: () => Promise<Value>): Promise<Value> {
    await Promise.all([secrets.refresh(), settle()]);
    return secrets.mask(await work());
  }

  const config = async (): Promise<TeamConfig | undefined> =>
    options.config && withDefaults(await options.config());

  const titled = reviewTitler(ports);

  return {
    ...servicePanel({ ...ports, host: liveness }, config, read),
    ...moneyPanel(ports, config, read),
    ...workPanel({ ...ports, host: liveness, inspector: host, mask: secrets.mask }, config, read),
    overview: () =>
      read(async () => {
        const overview = await overviewOf(ports, await options.config?.(), host);
        return { ...overview, live: await Promise.all(overview.live.map(titled)) };
      }),
    runs: (query, { short } = {}) =>
      read(async () => {
        const runs = await Promise.all((await ledger.list(query)).map((run) => followBoard(ports, run)));
        const matches = await matchesOf(ledger, runs, query?.search, secrets.mask);
        const rows = runs.map((run) => ({
          ...(short ? shortRow(run) : runRow(run)),
          ...matches.get(run.id),
        }));
        return Promise.all(rows.map(titled));
      }),
    count: (filter) => read(() => ledger.count(filter)),
    run: (id) =>
      read(async () => {
        const detail = await readRun(ports, id);
        return detail && { ...detail, run: await titled(detail.run) };
      }),
    stats: (filter) => read(() => ledger.stats(filter)),
    async events(afterSequence, limit) {
      // Those who follow events ask many times a second.
      if (Math.abs(clock.now() - settledAt) >= LIMITS.pollSeconds) await settle();
      return ledger.events(afterSequence, limit);
    },
    worktrees: () =>
      read(async () => {
        const runs = await Promise.all(
          ((await ledger.pinned?.()) ?? []).map((run) => followBoard(ports, run)),
        );
        return runs.map(shortRow);
      }),
    diff: (runId) => read(() => diffOf(ports, runId)),
    fileDiffs: (runId, options) => read(() => fileDiffsOf(ports, runId, options)),
    discard: (runId) => read(() => discard({ ...ports, host: liveness }, runId)).catch(failureReply),
    act: (id, action) => read(() => sendAction(ports, id, secrets.mask(action))).catch(failureReply),
  };
}

/** Callers that overlap share one run of `work`. */
function sharingOneTry(work: () => Promise<void>): () => Promise<void> {
  let underWay: Promise<void> | null = null;
  return () => {
    underWay ??= work().finally(() => {
      underWay = null;
    });
    return underWay;
  };
}

/** @deprecated Use `ControlPanel`. */
export interface Desk extends ControlPanel {}
/** @deprecated Use `ControlPanelOptions`. */
export interface DeskOptions extends ControlPanelOptions {}

/** @deprecated Use `createControlPanel`. */
export function createDesk(options: DeskOptions): Desk {
  return createControlPanel(options);
}
