import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { agentRunners } from "@hermes-teammates/acp";
import type { Board } from "@hermes-teammates/lane";
import { type FullLedger, openLedger, type Run } from "@hermes-teammates/ledger";
import {
  createConfigReader,
  createTeam,
  type Host,
  type TeamConfig,
  type TypedTeam,
} from "@hermes-teammates/team";
import { createHermesBoard } from "../hermes-board.js";
import { createHermesHost } from "../hermes-host.js";
import { HermesSecrets } from "../hermes-secrets.js";
import { Inspections } from "../inspect.js";
import { ownerName } from "../owners.js";
import type { ProcessFacts, Shim } from "../shim.js";
import { ServiceSwitch } from "./service-switch.js";

export const COMMAND_NAME = "hermes teammates";
/** `watch`, `ui` and the dashboard's tab stay open, and must not go on showing a dead Hermes' runs as live. */
export const SWEEP_MS = 5000;

const SETTLE_MS = 15_000;
const SETTLE_LOOK_MS = 50;
/** A merge's checks have limits of their own. This ends the wait for one that a fault keeps from finishing. */
const MERGE_MS = 3_600_000;
const MERGE_LOOK_MS = 250;

/** What the shim tells a sidecar when it starts one. */
export interface Start {
  /** The Hermes process. */
  process: ProcessFacts;
  home: string;
  dataFolder: string;
  /** Why no child can start, if the plugin runs apart from Hermes. */
  cannotLaunch: string | null;
  /** Whether this process is a gateway with `unattended: true`. The shim tells of each later change. */
  serves: boolean;
  /** How to settle cards once this Hermes is gone. */
  recover: { command: string[]; folder: string } | null;
}

export interface Opened {
  ledger: FullLedger;
  team: TypedTeam;
  /** Why the Python plugin's ledger could not be imported. */
  importProblem: string | null;
}

/** One Hermes profile's team. */
export class Profile {
  readonly shim: Shim;
  readonly start: Start;
  readonly host: Host;
  readonly secrets: HermesSecrets;
  readonly inspections: Inspections;
  readonly board: Board;
  readonly ledgerPath: string;
  readonly service = new ServiceSwitch(async () => (await this.open()).team);
  /** Set by a command that does work. One that only looks must start none, since it is about to exit. */
  standsIn = false;
  /** A caller has been told that the ledger is gone, so the next may start a new one. */
  ledgerWasMissed = false;
  readonly #readConfig: (settings: unknown) => TeamConfig;
  #opening: Promise<Opened> | null = null;

  constructor(shim: Shim, start: Start) {
    this.shim = shim;
    this.start = start;
    this.secrets = new HermesSecrets(shim);
    this.inspections = new Inspections(shim, start.cannotLaunch);
    this.host = createHermesHost(
      shim,
      ownerName(start.process),
      this.inspections,
      this.secrets,
      start.home,
      async () => (await this.open()).ledger,
    );
    this.host.runnerFor = this.agents();
    this.board = createHermesBoard(shim);
    this.ledgerPath = join(start.dataFolder, "ledger.db");
    this.#readConfig = createConfigReader(start.home);
  }

  /** Hermes copies our stderr to its log. */
  readonly log = (message: string): void => console.error(this.secrets.mask(message));

  /** Outside agents are this process's own children, and not Hermes'. */
  agents({ handshake = false } = {}): Host["runnerFor"] {
    return agentRunners({
      host: this.host,
      ledger: async () => (await this.open()).ledger,
      home: this.start.home,
      variables: () => this.secrets.withheld,
      handshake,
    });
  }

  async config(): Promise<TeamConfig> {
    return this.#readConfig(await this.shim.call("hermes.settings", {}));
  }

  /** A ledger that could not be opened is tried again at the next call. */
  async open(): Promise<Opened> {
    if (this.ledgerWasMissed) {
      // Opening makes the file if it is still missing, and the team's own ledger then finds it.
      await (await openLedger(this.ledgerPath)).close();
      this.ledgerWasMissed = false;
    }
    this.#opening ??= this.#open().catch((error) => {
      this.#opening = null;
      throw error;
    });
    return this.#opening;
  }

  /** Settles what dead owners left, and waits for their cards: a command would otherwise exit first. */
  async settle(): Promise<void> {
    const { team, ledger } = await this.open();
    await team.recover();
    const isOwed = ({ cardId, cardOutcome }: Run): boolean =>
      cardId !== null && (cardOutcome === null || cardOutcome.startsWith("error:"));
    const deadline = Date.now() + SETTLE_MS;
    while (Date.now() < deadline && (await ledger.unsettled(this.host.owner)).some(isOwed))
      await sleep(SETTLE_LOOK_MS);
  }

  /** Waits for the merges that this process has taken over, and then briefly for their cards and worktrees. */
  async finishMerges(signal: AbortSignal): Promise<void> {
    const { ledger } = await this.open();
    const merged = new Set<string>();
    const giveUpAt = Date.now() + MERGE_MS;
    let deadline = giveUpAt;
    while (!signal.aborted && Date.now() < Math.min(deadline, giveUpAt)) {
      const runs = await ledger.unsettled(this.host.owner);
      for (const { id } of runs.filter(isMerging)) {
        merged.add(id);
        deadline = Date.now() + SETTLE_MS;
      }
      if (!runs.some(({ id }) => merged.has(id))) return;
      await sleep(MERGE_LOOK_MS);
    }
  }

  /** Those of `conversations` in which nothing runs, waits, is gated or is chained, so that the shim may forget them. */
  async idleAmong(conversations: string[]): Promise<string[]> {
    if (conversations.length === 0) return [];
    const { ledger } = await this.open();
    const { owner } = this.host;
    // Chains first: one is given up only after its last run has been stored.
    const work = [...(await ledger.chainsOf(owner)), ...(await ledger.unsettled(owner))];
    const busy = new Set(work.map(({ conversation }) => conversation));
    return conversations.filter((conversation) => !busy.has(conversation));
  }

  /** Ends this process's runs. Says whether some card is still owed something. */
  async close(): Promise<boolean> {
    const opened = await this.#opening?.catch(() => null);
    if (!opened) return false;
    await opened.team.close();
    return (await opened.ledger.unsettled(this.host.owner)).length > 0;
  }

  async #open(): Promise<Opened> {
    const { host, board, shim, start, log } = this;
    await this.secrets.read();
    const ledger = await openLedger(this.ledgerPath);
    const importProblem = await ledger.importLegacy(join(start.dataFolder, "data.db")).then(
      () => null,
      (error: Error) => `The Python plugin's runs were not imported. ${error.message}`,
    );
    if (importProblem) log(importProblem);
    const settings = (): Promise<unknown> => shim.call("hermes.settings", {});
    const standsIn = (): boolean => this.standsIn;
    const team = createTeam({
      standsIn,
      host,
      board,
      ledger,
      settings,
      home: start.home,
      commandName: COMMAND_NAME,
      log,
    });
    return { ledger, team, importProblem };
  }
}

function isMerging({ state }: Run): boolean {
  return (state as { landing?: { state: string } } | null)?.landing?.state === "queued";
}
