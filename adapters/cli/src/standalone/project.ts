import { dirname, resolve } from "node:path";
import type { LoadedRoster, Teammate } from "@hermes-teammates/roster";
import { readConfig, type TeamConfig } from "@hermes-teammates/team";
import * as v from "valibot";
import { FileProblems } from "../exit.js";
import { anyMap, mapOf, readYamlFile, validate } from "../yaml-file.js";
import { programsOf, providerVariables, remoteVariables, whoseKey } from "./access.js";
import {
  address,
  type Connections,
  ENDPOINT_EXAMPLE,
  Endpoint,
  Provider,
  refuseKeys,
  Server,
  Variable,
} from "./connections.js";
import { DATABASE_SETTING, databaseVariables, type Stored } from "./database.js";
import { placedMoney } from "./money-faults.js";
import { routeProblems } from "./routes.js";

/** Named here, since most commands must not pay for loading the AI SDK host. */
const BUILT_IN_TOOLSETS = ["file", "terminal"];
/** No roster file has one of these. */
const OWN_KEYS = ["endpoint", "providers", "mcp_servers", DATABASE_SETTING];

const ProviderName = v.pipe(
  v.string(),
  v.regex(
    /^[a-z][a-z0-9_-]{0,31}$/,
    "must be named with a lowercase letter, then up to 31 of a-z, 0-9, _ and -",
  ),
);

const ServerName = v.pipe(
  v.string(),
  v.regex(/^[a-z][a-z0-9_]{0,23}$/, "must be named with a lowercase letter, then up to 23 of a-z, 0-9 and _"),
);

const Notify = mapOf(
  {
    webhook: address("https://example.org/hook"),
    secret_env: v.optional(Variable),
  },
  'notify: {webhook: "https://example.org/hook", secret_env: HOOK_SECRET}',
  (key) => {
    if (key === "to") return "is for Hermes, which can write to a chat; here, use notify.webhook";
    return (
      (refuseKeys(key) || /headers$/i.test(key) || null) &&
      "must not be in this file; put it in an environment variable, and name that in notify.secret_env"
    );
  },
);

const FOR_HERMES = new Map([
  ["unattended", "is for Hermes; here, remove it and run `teammates serve`"],
  ["coach", "is for Hermes, whose main agent it coaches; remove it"],
  ["operators", "is for Hermes, where it says who may give commands in a chat; remove it"],
]);

/** The team checks its own settings. */
const teamSettings = Object.keys(readConfig({}, ".").settings)
  .filter((key) => !FOR_HERMES.has(key))
  .map((key) => [key, v.optional(v.unknown())] as const);

const ProjectFile = mapOf(
  {
    endpoint: v.nullish(Endpoint),
    mcp_servers: v.nullish(
      v.pipe(anyMap("must be a map of name to server"), v.record(ServerName, Server)),
      {},
    ),
    providers: v.nullish(
      v.pipe(anyMap("must be a map of name to provider"), v.record(ProviderName, Provider)),
      {},
    ),
    [DATABASE_SETTING]: v.optional(Variable),
    ...Object.fromEntries(teamSettings),
    notify: v.nullish(Notify),
  },
  "the file that `teammates init` writes",
  (key) => FOR_HERMES.get(key) ?? refuseDatabase(key) ?? refuseKeys(key),
);

function refuseDatabase(key: string): string | null {
  return /^(database|db_|postgres)/i.test(key)
    ? `is not a known key; put the database's URL in an environment variable, and name that in ${DATABASE_SETTING}`
    : null;
}

/** A `teammates.yaml`, read and checked. */
export interface Project extends Connections, Stored {
  path: string;
  /** The file's folder. Paths start from it, and servers and review checks run in it. */
  home: string;
  settings: Record<string, unknown>;
  /** The variable that holds the webhook's secret. */
  secretVariable?: string;
}

export function readProject(path: string): Project {
  const { value, locate } = validate(readYamlFile(path), ProjectFile);
  const {
    endpoint,
    providers,
    mcp_servers: servers,
    [DATABASE_SETTING]: databaseVariable,
    ...settings
  } = value;
  const secretVariable = settings.notify?.secret_env;
  const home = dirname(resolve(path));
  const project = {
    path,
    home,
    endpoint,
    providers,
    servers,
    settings,
    secretVariable,
    databaseVariable,
    locate,
  };
  const hasModels = endpoint || Object.keys(providers).length > 0;
  if (!hasModels && !configOf(project).roster.teammates.some(({ agent }) => agent))
    throw new FileProblems([locate(["endpoint"], `is missing; add it, as in ${ENDPOINT_EXAMPLE}`)]);
  const leaks = [...leaksIn(project), ...databaseLeaksIn(project)];
  if (leaks.length > 0) throw new FileProblems(leaks);
  return project;
}

/** Where the file would give a provider's key, the webhook's secret or the database's URL to anyone else. */
function leaksIn(project: Project): string[] {
  const { secretVariable, locate } = project;
  const keys = new Map(providerVariables(project).map((key) => [key.variable, whoseKey(key)]));
  const withheld = new Map([
    [secretVariable, "the webhook's secret"],
    ...keys,
    ...databaseVariables(project.databaseVariable),
  ]);
  const passed = programsOf(project).flatMap(([name, { pass_env }]) =>
    pass_env.map((variable) => ({ variable, place: ["mcp_servers", name, "pass_env"] })),
  );
  const leaks = [...passed, ...remoteVariables(project)]
    .filter(({ variable }) => withheld.has(variable))
    .map(({ variable, place }) =>
      locate(place, `names ${withheld.get(variable)}, which no server gets; remove it`),
    );
  const shared = secretVariable && keys.get(secretVariable);
  if (shared)
    leaks.push(locate(["notify", "secret_env"], `names ${shared}; give the webhook a secret of its own`));
  return leaks;
}

/** A key may be passed to a check or an outside agent. With the database, either could approve its own work. */
function databaseLeaksIn(project: Project): string[] {
  const { databaseVariable, secretVariable = "", locate } = project;
  if (!databaseVariable) return [];
  const withheld = databaseVariables(databaseVariable);
  const sent = [...providerVariables(project), { variable: secretVariable, place: ["notify", "secret_env"] }];
  const passed = configOf(project).roster.teammates.flatMap((teammate) =>
    (["review", "agent"] as const).flatMap((key) =>
      (teammate[key]?.passEnv ?? []).map((variable) => ({
        variable,
        place: ["teammates", teammate.name, key, "pass_env"],
        source: teammate.source,
      })),
    ),
  );
  return [...sent.map((named) => ({ ...named, source: "settings" })), ...passed]
    .filter(({ variable }) => withheld.has(variable))
    .map(({ variable, place, source }) => {
      const fault = `names ${withheld.get(variable)}, which only the team itself gets; remove it`;
      return source === "settings" ? locate(place, fault) : `${source}: ${place.slice(1).join(".")} ${fault}`;
    });
}

/** Tells a team's file from a roster file, which may have the same name. A team of outside agents is both. */
export function isProjectFile(path: string): boolean {
  try {
    const { value } = readYamlFile(path);
    return OWN_KEYS.some((key) => Object.hasOwn(Object(value), key)) || Boolean(readProject(path));
  } catch (error) {
    // Whoever reads it as something else reports that.
    if (error instanceof FileProblems) return false;
    throw error;
  }
}

export function configOf({ settings, home }: Project): TeamConfig {
  return readConfig(settings, home);
}

/** A problem that the team has found in the settings, with the file and, where it names a key, the line. */
export function placed(project: Project, problem: string): string {
  const { path, locate } = project;
  if (problem.startsWith(path)) return problem;
  const aboutMoney = placedMoney(project, problem);
  if (aboutMoney) return aboutMoney;
  const [, setting, rule] = problem.match(/^Setting (\w+) (must .*)/s) ?? [];
  if (setting && rule) return locate([setting], rule);
  const [, routine, keys = "", fault] =
    problem.match(
      /^Routine ([\w-]+), in the settings: (?:it |((?:steps|inputs|schedule|description)[\w.-]*) )?(.*)/s,
    ) ?? [];
  if (!routine || !fault) return problem.startsWith("Routine ") ? problem : `${path}: ${problem}`;
  const inner = keys.split(".").flatMap((key) => (key ? [/^\d+$/.test(key) ? Number(key) : key] : []));
  return locate(
    ["routines", routine, ...inner],
    keys || problem.includes("settings: it ") ? fault : `is invalid: ${fault}`,
  );
}

/** The roster with every problem placed in its file. */
export function placedRosterOf(project: Project): LoadedRoster {
  const { roster, errors } = configOf(project);
  const inFile = <Entry extends { source: string }>(entry: Entry): Entry =>
    entry.source === "settings" ? { ...entry, source: project.path } : entry;
  return {
    ...roster,
    teammates: roster.teammates.map(inFile),
    invalid: roster.invalid.map((entry) => ({
      ...inFile(entry),
      errors: entry.errors.map((error) => placedMoney(project, `teammate ${entry.name}: ${error}`) ?? error),
    })),
    errors: errors.map((error) => placed(project, error)),
  };
}

/** The same, where a teammate that could never launch here is invalid. */
export function rosterOf(project: Project): LoadedRoster {
  const roster = placedRosterOf(project);
  const judged = roster.teammates.map((teammate) => ({ teammate, errors: lacks(project, teammate) }));
  return {
    ...roster,
    teammates: judged.flatMap(({ teammate, errors }) => (errors.length === 0 ? [teammate] : [])),
    invalid: [
      ...roster.invalid,
      ...judged.flatMap(({ teammate: { name, source }, errors }) =>
        errors.length > 0 ? [{ name, source, errors }] : [],
      ),
    ],
  };
}

/** What the file alone shows to be missing, with no server started. */
export function lacks(project: Project, teammate: Teammate): string[] {
  const unknown = (teammate.toolsets ?? []).filter(
    (name) => !Object.hasOwn(project.servers, name) && !BUILT_IN_TOOLSETS.includes(name),
  );
  return [
    ...unknown.map(
      (name) =>
        `toolsets names "${name}"; add a server of that name to mcp_servers, or use the built-in ${BUILT_IN_TOOLSETS.join(" or ")}`,
    ),
    ...routeProblems(project, teammate),
  ];
}
