import type { InvalidTeammate, LoadedRoster, OutsideAgent, Teammate } from "@hermes-teammates/roster";
import { type Config, type Inspector, type Readiness, readinessOf } from "@hermes-teammates/team";
import { printable } from "./output.js";

export interface CheckedTeammate extends Teammate {
  /** Absent if there is no host to ask. */
  readiness?: Readiness;
}

/** A roster with the host's answer for each teammate. One that cannot launch is among `invalid` too. */
export interface CheckedRoster extends LoadedRoster {
  teammates: CheckedTeammate[];
}

/** With a `config`, the teammates are held to its budgets and prices. */
export async function checkRoster(
  roster: LoadedRoster,
  host: Inspector | undefined,
  config?: Config,
): Promise<CheckedRoster> {
  const teammates = await Promise.all(
    roster.teammates.map(async (teammate) => ({
      ...teammate,
      readiness: host && (await readinessOf(host, teammate, null, {}, config && { ...config, roster })),
    })),
  );
  const refused = teammates.flatMap(({ name, source, readiness }) =>
    readiness?.can_launch === false ? [{ name, source, errors: readiness.problems }] : [],
  );
  return { ...roster, teammates, invalid: [...roster.invalid, ...refused] };
}

export function launchable({ teammates }: CheckedRoster): CheckedTeammate[] {
  return teammates.filter(({ readiness }) => readiness?.can_launch !== false);
}

export function isSound({ invalid, errors }: CheckedRoster): boolean {
  return invalid.length + errors.length === 0;
}

/** Stands in for a list of tools, which an outside agent does not give. */
export function agentLine({ command, allow }: OutsideAgent, readiness?: Readiness): string {
  return printable(
    `those of the outside agent ${readiness?.agent ?? command}; if it asks, it may: ${allow.join(", ") || "do nothing"}`,
  );
}

export function invalidLines({ name, source, errors }: InvalidTeammate): string[] {
  return [printable(`${name}  (${source})  INVALID`), ...errors.map((error) => `  error: ${error}`)];
}

/** Why work cannot be given to a teammate of this name, completing a sentence that starts with the name. */
export function objectionTo({ teammates, invalid }: LoadedRoster, name: string): string | null {
  if (teammates.some((teammate) => teammate.name === name)) return null;
  const entry = invalid.find((candidate) => candidate.name === name);
  if (entry) return `is invalid in ${entry.source}: ${entry.errors.join("; ")}`;
  return `is not in the roster; the teammates are: ${teammates.map((known) => known.name).join(", ") || "none"}`;
}
