import * as v from "valibot";
import { anyMap, mapOf, words, type YamlFile } from "../yaml-file.js";

// What teammates.yaml says of model providers and MCP servers.

const TOOL_SECONDS = 300;
const MAX_TOOL_SECONDS = 86_400;
const SECRET_WORD = /key|token|secret|passw|auth|cookie|credential/i;
const SECRET_VALUE = /^(Bearer |Basic |sk-)/i;

export function refuseKeys(name: string): string | null {
  return /(key|token|secret|password|authorization)$/i.test(name)
    ? "must not be in this file; put the key in an environment variable, and name that in api_key_env"
    : null;
}

/** Capitals only, so that a pasted key does not pass for a name and get printed as one. */
const VARIABLE_RULE =
  "must be the name of an environment variable, in capitals and without $, and never its value";
export const Variable: v.GenericSchema<unknown, string> = v.pipe(
  v.string(VARIABLE_RULE),
  v.regex(/^[A-Z_][A-Z0-9_]*$/, VARIABLE_RULE),
);
const Text = v.string("must be text; put it in quotes");
const isUnexpanded = (value: string): boolean => /^\$\{?\w/.test(value);

export function address(example: string): v.GenericSchema<unknown, string> {
  const rule = `must be an address that starts with http:// or https://, such as ${example}`;
  return v.pipe(
    words(rule),
    v.check((url) => /^https?:\/\/\S+$/i.test(url) && URL.canParse(url), rule),
  );
}

function numberIn(min: number, max: number): v.GenericSchema<unknown, number> {
  const rule = `must be a number from ${min} to ${max}, without quotes`;
  return v.pipe(v.number(rule), v.minValue(min, rule), v.maxValue(max, rule));
}

const COUNT_RULE = "must be a whole number above 0, without quotes";
const Count = v.pipe(v.number(COUNT_RULE), v.safeInteger(COUNT_RULE), v.minValue(1, COUNT_RULE));

const TO_ENV = "put the whole value in an environment variable, and name that in headers_env";
const HeaderName = v.pipe(v.string(), v.regex(/^[\w.-]+$/, "is not a header's name"));
const PlainHeaders = v.record(
  v.pipe(
    HeaderName,
    v.check((name) => !SECRET_WORD.test(name), `may be a secret, so it must not be in this file; ${TO_ENV}`),
  ),
  v.pipe(
    Text,
    v.check((value) => !SECRET_VALUE.test(value), `is a key, so it must not be in this file; ${TO_ENV}`),
    v.check((value) => !isUnexpanded(value), `is not expanded; ${TO_ENV}`),
    v.regex(/^[ -~]*$/, "must be one line of ASCII, as a header is"),
  ),
);

/** How a provider, or a server on HTTP, is told who is calling. */
export interface Access {
  api_key_env?: string;
  headers: Record<string, string>;
  /** Header to variable. */
  headers_env: Record<string, string>;
}

const ACCESS = {
  api_key_env: v.optional(Variable),
  headers: v.nullish(v.pipe(anyMap("must be a map of header to value"), PlainHeaders), {}),
  headers_env: v.nullish(
    v.pipe(anyMap("must be a map of header to variable"), v.record(HeaderName, Variable)),
    {},
  ),
};

export interface ProviderSpec extends Access {
  api: "openai" | "anthropic" | "google";
  base_url?: string;
  model?: string;
  temperature?: number;
  top_p?: number;
  top_k?: number;
  max_output_tokens?: number;
  prompt_cache?: boolean;
}

const ModelName = words("must be a model's name, as text");
const PROVIDER = {
  base_url: v.optional(
    v.pipe(
      address("http://localhost:11434/v1"),
      v.check(
        (url) => !/^\w+:\/\/[^/]*@|[?#]/.test(url),
        "must have no user, password or query; name the key's variable in api_key_env",
      ),
      v.check((url) => !/\/chat\/completions\/?$/.test(url), "must stop before /chat/completions"),
      v.check((url) => !/\/v1\/messages\/?$/.test(url), "must stop before /messages"),
    ),
  ),
  model: v.optional(ModelName),
  api: v.nullish(
    v.picklist(["openai", "anthropic", "google"], "must be openai, anthropic or google"),
    "openai",
  ),
  ...ACCESS,
  temperature: v.optional(numberIn(0, 2)),
  top_p: v.optional(numberIn(0, 1)),
  top_k: v.optional(Count),
  max_output_tokens: v.optional(Count),
  prompt_cache: v.optional(v.boolean("must be true or false, without quotes")),
};

function provider(map: v.GenericSchema<unknown, ProviderSpec>): v.GenericSchema<unknown, ProviderSpec> {
  const rule = (
    holds: (spec: ProviderSpec) => unknown,
    message: string,
  ): v.CheckAction<ProviderSpec, string> => v.check((spec) => Boolean(holds(spec)), message);
  return v.pipe(
    map,
    rule(
      ({ api, base_url }) => base_url || api !== "openai",
      "needs a base_url, or api: anthropic or api: google",
    ),
    rule(
      ({ base_url, api_key_env }) => base_url || api_key_env,
      "needs api_key_env, to name its key's variable",
    ),
    rule(({ api, top_k }) => !top_k || api !== "openai", "has top_k, which OpenAI's API lacks; remove it"),
    rule(
      ({ api, prompt_cache }) => prompt_cache === undefined || api === "anthropic",
      "has prompt_cache, which is only for api: anthropic; remove it",
    ),
  );
}

export const ENDPOINT_EXAMPLE = 'endpoint: {base_url: "http://localhost:11434/v1", model: qwen3}';
export const Endpoint: v.GenericSchema<unknown, ProviderSpec> = provider(
  mapOf({ ...PROVIDER, model: ModelName }, ENDPOINT_EXAMPLE, refuseKeys),
);
export const Provider: v.GenericSchema<unknown, ProviderSpec> = provider(
  mapOf(PROVIDER, "claude: {api: anthropic, api_key_env: ANTHROPIC_API_KEY}", refuseKeys),
);

export interface ProgramSpec {
  command: string;
  args: string[];
  env: Record<string, string>;
  pass_env: string[];
  timeout_seconds: number;
}

export interface RemoteSpec extends Access {
  url: string;
  timeout_seconds: number;
}

export type ServerSpec = ProgramSpec | RemoteSpec;

const Seconds = v.nullish(numberIn(1, MAX_TOOL_SECONDS), TOOL_SECONDS);
const Setting = v.pipe(
  Text,
  v.check((value) => !isUnexpanded(value), "is not expanded; list the variable in pass_env"),
);
const PROGRAM = {
  command: words("must be a program's name or path; its arguments go in args"),
  args: v.nullish(v.array(Text, 'must be a list, such as ["--root", "."]'), []),
  env: v.nullish(v.pipe(anyMap("must be a map of variable to value"), v.record(v.string(), Setting)), {}),
  pass_env: v.nullish(v.array(Variable, "must be a list, such as [GITHUB_TOKEN]"), []),
  timeout_seconds: Seconds,
};
const Program = mapOf(PROGRAM, "files: {command: node, args: [server.js]}", (key) =>
  Object.hasOwn(ACCESS, key) ? "is for a server that has a url" : null,
);

const Remote = mapOf(
  {
    url: v.pipe(
      address("https://example.org/mcp"),
      v.check((given) => {
        const { username, password, searchParams } = new URL(given);
        return !username && !password && ![...searchParams.keys()].some((name) => SECRET_WORD.test(name));
      }, "must hold no user, password or key; name the key's variable in api_key_env or headers_env"),
    ),
    ...ACCESS,
    timeout_seconds: Seconds,
  },
  'docs: {url: "https://example.org/mcp"}',
  (key) => (Object.hasOwn(PROGRAM, key) ? "is for a program; give either url or command" : refuseKeys(key)),
);

export const Server: v.GenericSchema<unknown, ServerSpec> = v.lazy((given) =>
  "url" in Object(given) ? Remote : Program,
);

/** The part of a `teammates.yaml` that says what the team connects to. */
export interface Connections extends Pick<YamlFile<unknown>, "locate"> {
  /** For teammates that name no route. */
  endpoint?: ProviderSpec | null;
  providers: Record<string, ProviderSpec>;
  servers: Record<string, ServerSpec>;
}
