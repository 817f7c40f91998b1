import type { Teammate } from "@hermes-teammates/roster";
import type { Config } from "./config.js";
import { messageOf } from "./errors.js";
import type { Capabilities, Host, Inspection } from "./host.js";
import { isCapped, moneyProblems, uncountedWarning } from "./money/unpriced.js";
import { runnerOf } from "./runs/runner.js";
import { type Git, gitOf } from "./worktrees/git.js";
import { type Places, requirePlace } from "./worktrees/place.js";

/** Whether a teammate can launch on a host, and with what. Every view of a teammate shows this one answer. */
export interface Readiness extends Inspection {
  can_launch: boolean;
}

/** The part of a host that can say what it would do with a teammate. */
export type Inspector = Pick<Host, "capabilities" | "inspect" | "workingFolder" | "runnerFor">;

const UNKNOWN: Inspection = { problems: [], warnings: [], tools: null, model: null };

/** With no conversation, the answer is for the one that the host would open by default. With a `config`, budgets and prices are judged too. */
export async function readinessOf(
  host: Inspector,
  teammate: Teammate,
  conversation: string | null = null,
  git: Partial<Git> = {},
  config?: Config,
): Promise<Readiness> {
  const runner = runnerOf(host, teammate);
  const can = await runner.capabilities();
  const found = await runner
    .inspect?.(teammate, conversation)
    .catch((error) => ({ ...UNKNOWN, warnings: [`The host could not be asked: ${messageOf(error)}`] }));
  const inspection: Inspection = found ?? UNKNOWN;
  const problems = [
    ...unenforceable(host, teammate, can),
    ...inspection.problems,
    ...(config ? moneyProblems(config, teammate, can.uncounted ? null : inspection) : []),
    ...(await placeProblems({ host, git: gitOf(git) }, teammate, conversation)),
  ];
  const { endpoint, ...shown } = inspection;
  const isUncounted = can.uncounted && config && isCapped(config, teammate);
  const warnings = [...inspection.warnings, ...(isUncounted ? [uncountedWarning(teammate.name)] : [])];
  if (teammate.skills && !can.skills)
    warnings.push(`The skills of ${teammate.name} are not preloaded here: ${teammate.skills.join(", ")}.`);
  return { can_launch: problems.length === 0, ...shown, problems, warnings };
}

/** A missing route or effort is reported and the run goes ahead. A missing restriction must stop it. */
export function unenforceable(
  host: Pick<Host, "runnerFor">,
  teammate: Teammate,
  can: Capabilities,
): string[] {
  const { name, agent, tools, limits, route, requiresRoute, workspace, folder } = teammate;
  return [
    agent && !host.runnerFor?.(teammate) && `This host cannot run outside agents, such as that of ${name}.`,
    tools && !can.toolRules && `This host cannot enforce the tool rules of ${name}.`,
    requiresRoute && !can.route && `This host cannot send the work of ${name} to its provider, ${route}.`,
    (workspace || folder) && !can.folders && `This host cannot start ${name} in a folder of its own.`,
    limits?.tokens &&
      !can.tokenReceipts &&
      `This host counts no tokens, so it cannot limit those of ${name}.`,
  ].filter((problem) => typeof problem === "string");
}

/** With no conversation, a host may not know which folder a relative path starts from. */
async function placeProblems(
  places: Places,
  teammate: Teammate,
  conversation: string | null,
): Promise<string[]> {
  if (!teammate.workspace && !teammate.folder) return [];
  if (conversation === null && !(await places.host.workingFolder?.("").catch(() => null))) return [];
  return requirePlace(places, teammate, conversation ?? "").then(
    () => [],
    (error) => [messageOf(error)],
  );
}
