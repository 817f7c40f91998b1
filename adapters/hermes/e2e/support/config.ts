import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";

export type Config = Record<string, unknown>;

/** Lists every tool directly. Hermes' default hides plugin tools behind `tool_call`. */
export const TOOL_SEARCH_OFF: Config = { tools: { tool_search: { enabled: "off" } } };

/** Lets a chat create and approve cards. */
export const KANBAN: Config = { toolsets: ["kanban"] };

/** Hermes' defaults, less whatever would reach the network or ask the model on the side. */
export function quietConfig(modelUrl: string): Config {
  return {
    model: {
      provider: "custom",
      default: "scripted",
      base_url: `${modelUrl}/v1`,
      api_key: "test",
      context_length: 128_000,
    },
    updates: { check: false },
    security: { allow_lazy_installs: false, tirith_enabled: false },
    model_catalog: { enabled: false },
    models_dev: { url: `${modelUrl}/models.json` },
    auxiliary: { title_generation: { enabled: false }, background_review: { enabled: false } },
    // Without the version of the offer, newer builds ask again at a terminal.
    telemetry: { shared_metrics: { enabled: false, offer_version: 2 } },
    curator: { enabled: false },
  };
}

/** Maps merge; anything else, lists included, is replaced. `undefined` removes a key. */
export function merge(base: Config, overrides: Config): Config {
  const merged = { ...base };
  for (const [key, value] of Object.entries(overrides)) {
    const old = merged[key];
    merged[key] = isMap(old) && isMap(value) ? merge(old, value) : value;
  }
  return merged;
}

function isMap(value: unknown): value is Config {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Nothing of the caller's environment but PATH and what npm needs, so no model key is inherited. */
export function cleanEnvironment(userHome: string, hermesHome: string, node: string): NodeJS.ProcessEnv {
  const npm = Object.entries(process.env)
    .filter(([name]) => /^npm_config_/i.test(name))
    .map(([name, value]) => [name.toLowerCase(), value]);
  return {
    npm_config_userconfig: join(homedir(), ".npmrc"),
    npm_config_cache: join(homedir(), ".npm"),
    ...Object.fromEntries(npm),
    NODE_EXTRA_CA_CERTS: process.env.NODE_EXTRA_CA_CERTS,
    PATH: [dirname(node), process.env.PATH].join(delimiter),
    HOME: userHome,
    HERMES_HOME: hermesHome,
    XDG_STATE_HOME: join(userHome, "state"),
    HERMES_DISABLE_LAZY_INSTALLS: "1",
    LANG: "C.UTF-8",
    NO_COLOR: "1",
    PYTHONUNBUFFERED: "1",
  };
}
