import {
  createRosterLoader,
  type LoadedRoster,
  type RosterSources,
  type Teammate,
} from "@hermes-teammates/roster";
import { cut } from "@hermes-teammates/text";
import { coachProblem } from "./coach/as-coach.js";
import { Refusal } from "./errors.js";
import { LIMITS } from "./limits.js";
import { createRoutineLoader, type Routines } from "./routines/load.js";
import { parseSettings, type Settings, type TeamSettings } from "./settings.js";

/** The operator's settings as they stand, with the roster that they name. */
export interface Config {
  settings: Settings;
  sources: RosterSources;
  roster: LoadedRoster;
  errors: string[];
}

/** A config as a team reads it. */
export interface TeamConfig extends Config {
  settings: TeamSettings;
  routines: Routines;
  /** Why no run may start: a budget or a price cannot be read. It is among `errors` too. */
  moneyProblem?: string;
}

/** Gives a function from raw settings to config. Roster files that have not changed are not parsed again. */
export function createConfigReader(home: string): (raw: unknown) => TeamConfig {
  const loader = createRosterLoader();
  const loadRoutines = createRoutineLoader(home);
  return (raw) => {
    const { settings, errors, moneyProblem } = parseSettings(raw);
    const sources = {
      home,
      teammates: settings.teammates,
      rosterFile: settings.roster_file || null,
      rolesDirs: settings.roles_dir,
      modelAliases: settings.model_aliases,
    };
    const roster = withholding(settings.notify.secret_env, loader.load(sources));
    const routines = loadRoutines(settings, roster.teammates);
    const named = { default_teammate: settings.default_teammate, "coach.teammate": settings.coach.teammate };
    for (const [setting, wanted] of Object.entries(named))
      if (wanted && !roster.teammates.some(({ name }) => name === wanted))
        errors.push(`Setting ${setting} must be one of the teammates: ${listNames(roster.teammates)}.`);
    const coach = roster.teammates.find(({ name }) => name === settings.coach.teammate);
    const unfit = coach && coachProblem(coach);
    if (unfit) errors.push(unfit);
    errors.push(...roster.errors, ...routines.errors);
    return { settings, sources, roster, routines, errors, ...(moneyProblem && { moneyProblem }) };
  };
}

/** With the webhook's secret, an outside agent could sign messages as the team. */
function withholding(variable: string | undefined, roster: LoadedRoster): LoadedRoster {
  const askers = roster.teammates.filter(({ agent }) => variable && agent?.passEnv.includes(variable));
  if (askers.length === 0) return roster;
  const errors = [`agent.pass_env names ${variable}, the webhook's secret, which no agent gets; remove it`];
  return {
    ...roster,
    teammates: roster.teammates.filter((teammate) => !askers.includes(teammate)),
    invalid: [...roster.invalid, ...askers.map(({ name, source }) => ({ name, source, errors }))],
  };
}

/** Reads settings as a team would, without starting one. `home` is what relative paths start from. */
export function readConfig(settings: unknown, home: string): TeamConfig {
  return createConfigReader(home)(settings);
}

const DEFAULT_SETTINGS = parseSettings({}).settings;

/** A config that a caller put together may lack the service's settings. */
export function withDefaults(config: Config): TeamConfig {
  const routines = { valid: [], invalid: [], errors: [], folder: null };
  return { routines, ...config, settings: { ...DEFAULT_SETTINGS, ...config.settings } };
}

/** The files and folders, beside the settings themselves, that say what teammates may do. */
export function ownPathsOf(config: Config): string[] {
  return [...config.roster.paths, ...[withDefaults(config).routines.folder ?? []].flat()];
}

export function findTeammate({ roster, errors }: Config, name: string): Teammate {
  const teammate = roster.teammates.find((candidate) => candidate.name === name);
  if (teammate) return teammate;
  const invalid = roster.invalid.find((candidate) => candidate.name === name);
  if (invalid) throw new Refusal("config_error", `Teammate ${name} is invalid: ${invalid.errors.join(" ")}`);
  const problem = errors[0] ? ` The settings have a problem: ${errors[0]}` : "";
  throw new Refusal(
    "unknown_teammate",
    `No teammate is named "${cut(name, LIMITS.rosterTextChars)}". Teammates: ${listNames(roster.teammates)}.${problem}`,
  );
}

/** Names for a message or a description, which must stay short however large the roster is. */
export function listNames(teammates: readonly Pick<Teammate, "name">[]): string {
  const shown: string[] = [];
  for (const { name } of teammates) {
    if ([...shown, name].join(", ").length > LIMITS.rosterTextChars) break;
    shown.push(name);
  }
  const hidden = teammates.length - shown.length;
  return (shown.join(", ") || "none") + (hidden > 0 ? ` and ${hidden} more in teammates_roster` : "");
}
