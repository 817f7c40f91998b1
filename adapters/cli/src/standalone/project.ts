import { dirname, resolve } from "node:path";
import type { LoadedRoster, Teammate } from "@hermes-teammates/roster";
import { readConfig, type TeamConfig } from "@hermes-teammates/team";
import * as v from "valibot";
import { FileProblems } from "../exit.js";
import { anyMap, mapOf, readYamlFile, validate, words, type YamlFile } from "../yaml-file.js";
import { placedMoney } from "./money-faults.js";

/** Named here, since most commands must not pay for loading the AI SDK host. */
const BUILT_IN_TOOLSETS = ["file", "terminal"];
const TOOL_SECONDS = 300;
const MAX_TOOL_SECONDS = 86_400;
const NO_KEYS =
  "must not be in this file; put the key in an environment variable, and name that in endpoint.api_key_env";

const refuseKeys = (name: string): string | null =>
  /(key|token|secret|password|authorization|headers)$/i.test(name) ? NO_KEYS : null;

/** Capitals only, so that a pasted key does not pass for a name and get printed as one. */
const VARIABLE_RULE =
  "must be the name of an environment variable, in capitals and without $, and never its value";
const Variable = v.pipe(v.string(VARIABLE_RULE), v.regex(/^[A-Z_][A-Z0-9_]*$/, VARIABLE_RULE));
const Text = v.string("must be text; put it in quotes");

const URL_RULE = "must be an address that starts with http:// or https://, such as http://localhost:11434/v1";
const BaseUrl = v.pipe(
  words(URL_RULE),
  v.check((url) => /^https?:\/\/\S+$/i.test(url) && URL.canParse(url), URL_RULE),
  v.check(
    (url) => !/^\w+:\/\/[^/]*@|[?#]/.test(url),
    "must have no user, password or query; name the key's variable in endpoint.api_key_env",
  ),
  v.check((url) => !/\/chat\/completions\/?$/.test(url), "must stop before /chat/completions"),
);

const Endpoint = mapOf(
  { base_url: BaseUrl, model: words("must be a model's name, as text"), api_key_env: v.optional(Variable) },
  'endpoint: {base_url: "http://localhost:11434/v1", model: qwen3}',
  refuseKeys,
);

const SECONDS_RULE = `must be a number from 1 to ${MAX_TOOL_SECONDS}, without quotes`;
const Server = mapOf(
  {
    command: words("must be a program's name or path; its arguments go in args"),
    args: v.nullish(v.array(Text, 'must be a list, such as ["--root", "."]'), []),
    env: v.nullish(
      v.pipe(
        anyMap("must be a map of variable to value"),
        v.record(
          v.string(),
          v.pipe(
            Text,
            v.check((value) => !/^\$\{?\w/.test(value), "is not expanded; list the variable in pass_env"),
          ),
        ),
      ),
      {},
    ),
    pass_env: v.nullish(v.array(Variable, "must be a list, such as [GITHUB_TOKEN]"), []),
    timeout_seconds: v.nullish(
      v.pipe(v.number(SECONDS_RULE), v.minValue(1, SECONDS_RULE), v.maxValue(MAX_TOOL_SECONDS, SECONDS_RULE)),
      TOOL_SECONDS,
    ),
  },
  "files: {command: node, args: [server.js]}",
  (key) => (key === "url" ? "is not supported; give a command that serves MCP on stdio" : null),
);

const ServerName = v.pipe(
  v.string(),
  v.regex(/^[a-z][a-z0-9_]{0,23}$/, "must be named with a lowercase letter, then up to 23 of a-z, 0-9 and _"),
);

const WEBHOOK_RULE = "must be an address that starts with http:// or https://";
const Notify = mapOf(
  {
    webhook: v.pipe(
      words(WEBHOOK_RULE),
      v.check((url) => /^https?:\/\/\S+$/i.test(url) && URL.canParse(url), WEBHOOK_RULE),
    ),
    secret_env: v.optional(Variable),
  },
  'notify: {webhook: "https://example.org/hook", secret_env: HOOK_SECRET}',
  (key) => {
    if (key === "to") return "is for Hermes, which can write to a chat; here, use notify.webhook";
    return (
      refuseKeys(key) &&
      "must not be in this file; put it in an environment variable, and name that in notify.secret_env"
    );
  },
);

const FOR_HERMES = new Map([
  ["unattended", "is for Hermes; here, remove it and run `teammates serve`"],
  ["operators", "is for Hermes, where it says who may give commands in a chat; remove it"],
]);

/** The team checks its own settings. */
const teamSettings = Object.keys(readConfig({}, ".").settings)
  .filter((key) => !FOR_HERMES.has(key))
  .map((key) => [key, v.optional(v.unknown())] as const);

const ProjectFile = mapOf(
  {
    endpoint: Endpoint,
    mcp_servers: v.nullish(
      v.pipe(anyMap("must be a map of name to server"), v.record(ServerName, Server)),
      {},
    ),
    ...Object.fromEntries(teamSettings),
    notify: v.nullish(Notify),
  },
  "the file that `teammates init` writes",
  (key) => FOR_HERMES.get(key) ?? refuseKeys(key),
);

export type ServerSpec = v.InferOutput<typeof Server>;

/** A `teammates.yaml`, read and checked. */
export interface Project extends Pick<YamlFile<unknown>, "locate"> {
  path: string;
  /** The file's folder. Paths start from it, and servers and review checks run in it. */
  home: string;
  endpoint: v.InferOutput<typeof Endpoint>;
  servers: Record<string, ServerSpec>;
  settings: Record<string, unknown>;
  /** The variable that holds the webhook's secret. */
  secretVariable?: string;
}

export function readProject(path: string): Project {
  const { value, locate } = validate(readYamlFile(path), ProjectFile);
  const { endpoint, mcp_servers: servers, ...settings } = value;
  const secretVariable = settings.notify?.secret_env;
  const withheld = new Map([
    [secretVariable, "the webhook's secret"],
    [endpoint.api_key_env, "the endpoint's key"],
  ]);
  const leaks = Object.entries(servers).flatMap(([name, { pass_env }]) =>
    pass_env
      .filter((variable) => withheld.has(variable))
      .map((variable) =>
        locate(
          ["mcp_servers", name, "pass_env"],
          `names ${withheld.get(variable)}, which no server gets; remove it`,
        ),
      ),
  );
  if (secretVariable && secretVariable === endpoint.api_key_env)
    leaks.push(
      locate(["notify", "secret_env"], "names the endpoint's key; give the webhook a secret of its own"),
    );
  if (leaks.length > 0) throw new FileProblems(leaks);
  return { path, home: dirname(resolve(path)), endpoint, servers, settings, secretVariable, locate };
}

/** Tells a team's file from a roster file, which may have the same name. */
export function isProjectFile(path: string): boolean {
  try {
    return v.is(v.object({ endpoint: v.unknown() }), readYamlFile(path).value);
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
export function lacks({ servers }: Project, { toolsets, route }: Teammate): string[] {
  const unknown = (toolsets ?? []).filter(
    (name) => !Object.hasOwn(servers, name) && !BUILT_IN_TOOLSETS.includes(name),
  );
  return [
    ...unknown.map(
      (name) =>
        `toolsets names "${name}"; add a server of that name to mcp_servers, or use the built-in ${BUILT_IN_TOOLSETS.join(" or ")}`,
    ),
    ...(route ? [`route is not supported, since there is one endpoint; remove "${route}"`] : []),
  ];
}
