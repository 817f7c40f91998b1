import type { TeammateDefinition } from "@hermes-teammates/roster";
import { cut } from "@hermes-teammates/text";
import * as v from "valibot";
import { LIMITS } from "./limits.js";
import type { RoutineDefinition } from "./routines/definition.js";

interface Setting<Value> {
  schema: v.GenericSchema<unknown, Value>;
  fallback: Value;
  /** Completes "must be …". */
  rule: string;
}

function setting<Value>(
  schema: v.GenericSchema<unknown, Value>,
  fallback: Value,
  rule: string,
): Setting<Value> {
  return { schema, fallback, rule };
}

const quotedNumber = v.pipe(v.string(), v.trim(), v.digits(), v.transform(Number));

function integer(min: number, max: number, fallback: number): Setting<number> {
  const schema = v.pipe(v.union([v.number(), quotedNumber]), v.integer(), v.minValue(min), v.maxValue(max));
  return setting(schema, fallback, `a whole number from ${min} to ${max}`);
}

const path = v.pipe(v.string(), v.trim());
const flag = setting(v.boolean(), false, "true or false, without quotes");
const map = v.custom<Record<string, unknown>>((value) => typeof value === "object" && !Array.isArray(value));

const name = v.pipe(v.string(), v.trim(), v.nonEmpty());

/** Where messages for a person go. */
export interface NotifySetting {
  /** A chat that the host can write to, such as `telegram:12345`. */
  to?: string;
  webhook?: string;
  /** The variable that holds the secret with which the webhook's messages are signed. */
  secret_env?: string;
}

const notify = v.pipe(
  v.strictObject({
    to: v.optional(name),
    webhook: v.optional(v.pipe(name, v.url(), v.regex(/^https?:\/\//i))),
    secret_env: v.optional(v.pipe(name, v.regex(/^[A-Za-z_]\w*$/))),
  }),
  v.check(({ to, webhook, secret_env }) => Boolean(webhook || (to && !secret_env))),
);

const BASIC_SETTINGS = {
  // The roster package reports what is wrong inside this one.
  teammates: setting<unknown>(v.unknown(), null, "a map of teammates"),
  roster_file: setting(path, "", "a path"),
  roles_dir: setting<string[]>(
    v.pipe(
      v.union([path, v.array(path)]),
      v.transform((paths) => [paths].flat().filter(Boolean)),
    ),
    [],
    "a path or a list of paths",
  ),
  model_aliases: setting<Record<string, string>>(
    v.pipe(map, v.record(v.string(), v.pipe(v.string(), v.trim(), v.nonEmpty()))),
    {},
    "a map of alias to model name",
  ),
  lane: setting(
    v.pipe(v.string(), v.trim(), v.toLowerCase(), v.notValues(["", "none", "null", "-"])),
    "teammates",
    'a name other than "none", "null" and "-"',
  ),
  claim_ttl_seconds: integer(60, 86_400, 900),
  max_live_runs: integer(1, 16, 4),
  followup_context_chars: integer(0, 24_000, 8000),
  notify_on_completion: flag,
  trust_notice_routing: flag,
};

const SERVICE_SETTINGS = {
  unattended: flag,
  max_service_runs: integer(1, 64, 4),
  default_teammate: setting(path, "", "a teammate's name"),
  retry_interrupted: integer(0, 10, 0),
  // What is wrong inside this one is reported for each routine.
  routines: setting<Record<string, unknown>>(map, {}, "a map of routines"),
  routines_dir: setting(path, "", "a path"),
  notify: setting<NotifySetting>(notify, {}, "{to: CHAT}, {webhook: URL, secret_env: NAME}, or both"),
  operators: setting<string[]>(
    v.array(v.union([name, v.pipe(v.number(), v.safeInteger(), v.transform(String))])),
    [],
    'a list of user ids in quotes, such as ["12345"]',
  ),
};

const SETTINGS = { ...BASIC_SETTINGS, ...SERVICE_SETTINGS, parent_approves: flag };

/** The settings for work that a conversation asks for, with every default filled in. */
export type Settings = { [Key in keyof typeof BASIC_SETTINGS]: (typeof BASIC_SETTINGS)[Key]["fallback"] };

/** All the settings as a team has read them. */
export type TeamSettings = { [Key in keyof typeof SETTINGS]: (typeof SETTINGS)[Key]["fallback"] };

/** The settings as an operator writes them. */
export type WrittenSettings = Partial<
  Omit<TeamSettings, "teammates" | "roles_dir" | "routines" | "operators">
> & {
  teammates?: Record<string, TeammateDefinition>;
  roles_dir?: string | readonly string[];
  routines?: Record<string, RoutineDefinition>;
  operators?: readonly (string | number)[];
};

/** Gives its argument back. A misspelt key or a value of the wrong type, at any depth, does not compile. */
export function defineSettings(settings: WrittenSettings): WrittenSettings {
  return settings;
}

/** A bad value gives the default and an error. So does a key that is no setting. */
export function parseSettings(raw: unknown): { settings: TeamSettings; errors: string[] } {
  const given = v.is(map, raw ?? {}) ? ((raw ?? {}) as Record<string, unknown>) : null;
  const errors = given ? [] : ["The settings must be a map."];
  const entries = Object.entries(SETTINGS).map(([key, { schema, fallback, rule }]) => {
    const value = given?.[key];
    if (value === undefined || value === null) return [key, fallback];
    const parsed = v.safeParse(schema, value);
    if (!parsed.success) errors.push(`Setting ${key} must be ${rule}; using ${JSON.stringify(fallback)}.`);
    return [key, parsed.success ? parsed.output : fallback];
  });
  for (const key of Object.keys(given ?? {}).filter((name) => !Object.hasOwn(SETTINGS, name))) {
    errors.push(
      `"${cut(key, LIMITS.rosterTextChars)}" is not a setting. Settings: ${Object.keys(SETTINGS).join(", ")}.`,
    );
  }
  return { settings: Object.fromEntries(entries) as TeamSettings, errors };
}
