import type { TeammateDefinition } from "@hermes-teammates/roster";
import { cut } from "@hermes-teammates/text";
import * as v from "valibot";
import { COACH_RULE, type CoachSetting, coachSchema, MAX_EVERY } from "./coach/setting.js";
import { LIMITS } from "./limits.js";
import {
  budgetSchema,
  mayBeAboutMoney,
  type Price,
  pricesSchema,
  type TeamBudget,
} from "./money/settings.js";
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

const STOPS_LAUNCHES = "No run starts until that is mended.";

const MONEY_SETTINGS = {
  budget: setting<TeamBudget>(
    budgetSchema,
    {},
    "dollars for a day, a week or a month, such as {day: 20, month: 300}",
  ),
  prices: setting<Record<string, Price>>(
    pricesSchema,
    {},
    "dollars for a million tokens of each model, such as {my-model: {input: 2, output: 10}}, with cached_input and cache_write if they differ",
  ),
};

const SETTINGS = {
  ...BASIC_SETTINGS,
  ...SERVICE_SETTINGS,
  ...MONEY_SETTINGS,
  parent_approves: flag,
  coach: setting<CoachSetting>(coachSchema(integer(1, MAX_EVERY, 1).schema), {}, COACH_RULE),
};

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

/**
 * A bad value gives the default and an error. So does a key that is no setting. A budget has no safe default, so
 * a mistake that may touch one also gives a `moneyProblem`, which stops all launches.
 */
export function parseSettings(raw: unknown): {
  settings: TeamSettings;
  errors: string[];
  moneyProblem?: string;
} {
  const aboutMoney: string[] = [];
  const given = v.is(map, raw ?? {}) ? ((raw ?? {}) as Record<string, unknown>) : null;
  const errors = given ? [] : ["The settings must be a map."];
  const entries = Object.entries(SETTINGS).map(([key, { schema, fallback, rule }]) => {
    const value = given?.[key];
    if (value === undefined || value === null) return [key, fallback];
    // Whoever reads the settings from a file says this way that a budget's figures are in doubt.
    if (value instanceof Error && key in MONEY_SETTINGS) {
      aboutMoney.push(`${value.message} ${STOPS_LAUNCHES}`);
      return [key, fallback];
    }
    const parsed = v.safeParse(schema, value);
    if (!parsed.success && key in MONEY_SETTINGS) {
      const where = cut(v.getDotPath(parsed.issues[0]) ?? "", LIMITS.rosterTextChars);
      aboutMoney.push(`Setting ${key} must be ${rule}.${where && ` See ${key}.${where}.`} ${STOPS_LAUNCHES}`);
    } else if (!parsed.success)
      errors.push(`Setting ${key} must be ${rule}; using ${JSON.stringify(fallback)}.`);
    return [key, parsed.success ? parsed.output : fallback];
  });
  for (const key of Object.keys(given ?? {}).filter((name) => !Object.hasOwn(SETTINGS, name))) {
    const unknown = `"${cut(key, LIMITS.rosterTextChars)}" is not a setting`;
    if (mayBeAboutMoney(key))
      aboutMoney.push(`${unknown}, and may be meant for budget or prices. ${STOPS_LAUNCHES}`);
    else if (key === "database_url_env")
      errors.push(`Setting ${key} is for the standalone \`teammates\` command alone. Remove it.`);
    else errors.push(`${unknown}. Settings: ${Object.keys(SETTINGS).join(", ")}.`);
  }
  const settings = Object.fromEntries(entries) as TeamSettings;
  return { settings, errors: [...aboutMoney, ...errors], moneyProblem: aboutMoney[0] };
}
