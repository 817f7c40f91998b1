import { definitionOf, enforcedRules, type Teammate } from "@hermes-teammates/roster";
import type { Config } from "../config.js";
import { type Inspector, readinessOf } from "../readiness.js";
import type { Git } from "../worktrees/git.js";
import { type Reader, readLane } from "./read-lane.js";
import { shortRow } from "./row.js";
import type { Overview, TeammateView } from "./views.js";

const MAX_LIVE_RUNS = 200;
const MAX_QUESTIONS = 50;

export async function overviewOf(
  ports: Reader & { git: Git },
  config: Config | undefined,
  host: Inspector | undefined,
): Promise<Overview> {
  const { ledger, clock } = ports;
  const sequence = await ledger.lastSequence();
  const live = await ledger.list({ statuses: ["running", "waiting"], order: "oldest", limit: MAX_LIVE_RUNS });
  const questions = await ledger.list({
    statuses: ["needs_input"],
    withoutNextRun: true,
    // A ledger written against the first release knows only this name.
    withoutSequel: true,

    limit: MAX_QUESTIONS,
  });
  return {
    sequence,
    now: clock.now(),
    live: live.map(shortRow),
    questions: questions.map(shortRow),
    lane: await readLane(ports, config?.settings.lane ?? null),
    teammates: await Promise.all(
      (config?.roster.teammates ?? []).map((one) => viewOf(one, host, ports.git, config)),
    ),
    invalid: config?.roster.invalid ?? [],
    problems: config?.errors ?? [],
    stats: await ledger.stats(),
  };
}

async function viewOf(
  teammate: Teammate,
  host: Inspector | undefined,
  git: Git,
  config?: Config,
): Promise<TeammateView> {
  return {
    name: teammate.name,
    source: teammate.source,
    role_hash: teammate.roleHash,
    definition: definitionOf(teammate),
    tools: teammate.tools && enforcedRules(teammate.tools),
    warnings: teammate.warnings,
    ...(host && { on_this_host: await readinessOf(host, teammate, null, git, config) }),
  };
}
