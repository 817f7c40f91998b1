import type { Teammate } from "@hermes-teammates/roster";
import { findTeammate, type TeamConfig } from "../config.js";
import type { Core } from "../core.js";
import { messageOf } from "../errors.js";
import { meansGate } from "../gates/restart.js";
import type { Host, Liveness } from "../host.js";
import { itemOfRun } from "../inbox/of-run.js";
import { spenderOf } from "../money/account.js";
import { budgetRefusal } from "../money/budgets.js";
import { type Inspector, readinessOf } from "../readiness.js";
import type { RunRow } from "../replies/types.js";
import type { TeamRun } from "../runs/run-state.js";
import { NO_SERVICE } from "../service/presence.js";
import { unattendedProblem } from "../service/stand-in.js";
import { shortRow } from "./row.js";
import { type ServiceStatus, statusOf } from "./service-panel.js";

/** Why work would not start now. */
export interface Obstacle {
  /** A later release may add kinds. */
  kind: "no_service" | "paused" | "process_gone" | "over_budget" | "cannot_launch";
  message: string;
  /** What does work: the words to type after `teammates`. Capitals are for the person to fill in. */
  commands: string[];
  /** The work is sure to be refused. Otherwise it may only wait, or find a process that the panel cannot see. */
  refuses: boolean;
}

/** How a run could be carried on by a retry, an answer or a rework. */
export interface Prospect {
  run: RunRow;
  /** The run to retry, if a retry would do anything: this one, or its review. */
  retry_run_id: string | null;
  /** Empty too if there is nothing to carry on. */
  obstacles: Obstacle[];
}

export type Surveyor = Pick<Core, "ledger" | "board" | "clock" | "newId" | "report" | "git"> & {
  host: Liveness;
  inspector: (Inspector & Pick<Host, "unattendedRefusal">) | undefined;
};

/** Finds obstacles as things stand. It asks about the service and each teammate once, so keep it for one reading. */
export class Obstacles {
  readonly #ports: Surveyor;
  readonly #config: TeamConfig | undefined;
  readonly #launchProblems = new Map<string, Promise<string[]>>();
  #service: Promise<ServiceStatus> | undefined;

  constructor(ports: Surveyor, config: TeamConfig | undefined) {
    this.#ports = ports;
    this.#config = config;
  }

  /** Of new cards for these teammates, which only a service takes. */
  async ofCards(teammates: readonly string[]): Promise<Obstacle[]> {
    const found: Obstacle[] = [];
    for (const teammate of new Set(teammates))
      found.push(...(await this.#ofSpender({ teammate }, { isUnattended: true })));
    const { running, paused } = await this.#status();
    if (running.length === 0)
      found.push({ kind: "no_service", message: NO_SERVICE, commands: [], refuses: false });
    if (paused) {
      const message = `The service is paused. ${paused}`;
      found.push({ kind: "paused", message, commands: ["resume"], refuses: false });
    }
    // The team's budget stands before each of them.
    return [...new Map(found.map((obstacle) => [obstacle.message, obstacle])).values()];
  }

  async ofRun(run: TeamRun): Promise<Prospect> {
    const { ledger, host } = this.#ports;
    const judged = (run.kind === "review" && (await ledger.get(run.previousRunId ?? ""))) || run;
    const next = await this.#nextStep(run, judged);
    const prospect = { run: shortRow(run), retry_run_id: next?.retry ?? null };
    if (!next) return { ...prospect, obstacles: [] };
    const review = meansGate(judged) ? await ledger.get(next.retry ?? "") : null;
    const isLeft = !(await host.isAlive(run.owner));
    const hasService = (await this.#status()).running.length > 0;
    const spender = spenderOf(judged, review?.teammate);
    const obstacles = await this.#ofSpender(spender, { isUnattended: isLeft });
    if (isLeft && !hasService) {
      obstacles.push({
        kind: "process_gone",
        message: `The process that did this run has ended. ${NO_SERVICE}`,
        // With a ledger alone, no command can start a team either.
        commands: this.#config ? [next.command] : [],
        refuses: false,
      });
    }
    return { ...prospect, obstacles };
  }

  /** The inbox knows whether the run still needs anything. */
  async #nextStep(run: TeamRun, judged: TeamRun): Promise<{ command: string; retry?: string } | null> {
    const item = await itemOfRun(this.#ports, judged);
    const command = item?.commands.find((words) => /^(retry|answer|changes) /.test(words));
    if (!command) return null;
    const retry = command.startsWith("retry") ? (judged.state?.gateRetry ?? judged.id) : undefined;
    return run === judged || retry === run.id ? { command, retry } : null;
  }

  async #ofSpender(
    spender: Parameters<typeof budgetRefusal>[2],
    { isUnattended }: { isUnattended: boolean },
  ): Promise<Obstacle[]> {
    const config = this.#config;
    if (!config) return [];
    let teammate: Teammate;
    try {
      teammate = findTeammate(config, spender.teammate);
    } catch (error) {
      return [cannotLaunch(messageOf(error))];
    }
    const problems = (await this.#problemsOf(teammate)).map(
      (why) => `${teammate.name} cannot launch: ${why}`,
    );
    const noTools = isUnattended && this.#ports.inspector?.unattendedRefusal && unattendedProblem(teammate);
    const spent = await budgetRefusal(this.#ports, config, spender);
    return [
      ...[...problems, ...(noTools ? [noTools] : [])].map(cannotLaunch),
      ...(spent
        ? [{ kind: "over_budget" as const, message: spent.message, commands: [], refuses: true }]
        : []),
    ];
  }

  #problemsOf(teammate: Teammate): Promise<string[]> {
    const { inspector, git } = this.#ports;
    if (!inspector) return Promise.resolve([]);
    const problems =
      this.#launchProblems.get(teammate.name) ??
      readinessOf(inspector, teammate, null, git, this.#config).then((readiness) => readiness.problems);
    this.#launchProblems.set(teammate.name, problems);
    return problems;
  }

  #status(): Promise<ServiceStatus> {
    this.#service ??= statusOf(this.#ports);
    return this.#service;
  }
}

function cannotLaunch(message: string): Obstacle {
  return { kind: "cannot_launch", message, commands: ["check"], refuses: true };
}
