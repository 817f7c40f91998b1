import { DEFINITION_KEYS } from "../schema.js";
import { closest } from "../suggest.js";
import { isMap, shown } from "../values.js";
import { CLAUDE_KEYS } from "./claude.js";
import { CODEX_KEYS } from "./codex.js";
import { OPENCODE_KEYS } from "./opencode.js";
import { didYouMean, type Translation } from "./translation.js";

export const READERS = { ...OPENCODE_KEYS, ...CODEX_KEYS, ...CLAUDE_KEYS };
/** Other programs' names for our fields. */
export const SYNONYMS = {
  instructions: ["developer_instructions"],
  route: ["model_provider"],
  reasoning_effort: ["effort", "reasoningEffort", "model_reasoning_effort"],
};
export const OFF_KEYS = ["disable", "disabled"];
export const TURN_KEYS = ["maxTurns", "steps", "maxSteps"];
export const KNOWN_KEYS = [
  "name",
  ...OFF_KEYS,
  ...DEFINITION_KEYS,
  ...Object.keys(READERS),
  ...Object.values(SYNONYMS).flat(),
  ...TURN_KEYS,
];

/** Keys that it is unsafe to ignore when they are misspelt. */
const RESTRICTING_KEYS = [
  "toolsets",
  "tools",
  "review",
  "decide",
  "limits",
  "budget",
  "route",
  "workspace",
  ...OFF_KEYS,
  ...Object.keys(READERS),
  ...TURN_KEYS,
];
const RESTRICTING_WORDS = /tool|permi|allow|den(y|ied)|sandbox|read.?only|restrict|forbid|blocked/i;
/** What is left at the top when a restriction loses its indentation. */
const NESTED_KEYS = [
  "seconds",
  "api_calls",
  "tokens",
  "usd",
  "day",
  "week",
  "month",
  "card",
  "check",
  "by",
  "protect",
  "bash",
  "read",
  "write",
  "edit",
  "webfetch",
  "*",
];
/** These sound like restrictions, or hold keys that do, but only ever add to what a teammate has. */
const ADDING_KEYS = ["sandbox_workspace_write", "mcpServers"];

/** These choose who is sent the work. Ignored, they would send it to the parent's provider. */
const PROVIDER_WORDS = /provider|base.?url|^(endpoint|profile)$/i;

/** Whether a teammate could do more than its file says if this key were passed over. */
export function mayRestrict(key: string, value: unknown): boolean {
  return (
    closest(key, RESTRICTING_KEYS) !== undefined ||
    RESTRICTING_WORDS.test(key) ||
    PROVIDER_WORDS.test(key) ||
    NESTED_KEYS.includes(key) ||
    value === "deny" ||
    value === "ask" ||
    (isMap(value) && "choices" in value && "threshold" in value) ||
    Object.keys(isMap(value) ? value : {}).some((inner) => RESTRICTING_WORDS.test(inner))
  );
}

export function judgeUnknown(key: string, value: unknown, role: Translation): void {
  // OpenCode's way to say that it is a teammate.
  if (key === "mode" && (value === "subagent" || value === "all")) return;
  const meant = key === "mode" ? undefined : closest(key, KNOWN_KEYS);
  if (ADDING_KEYS.includes(key)) {
    role.warn([key], `${shown(key)} is ignored`);
  } else if (PROVIDER_WORDS.test(key)) {
    const advice = "name one of the host's providers in route";
    role.refuse([key], `unknown key ${shown(key)} may choose a provider, so it cannot be ignored; ${advice}`);
  } else if (mayRestrict(key, value)) {
    const advice = didYouMean(/^allowed.?tools$/i.test(key) ? "tools" : meant);
    role.refuse([key], `unknown key ${shown(key)} may be a restriction, so it cannot be ignored${advice}`);
  } else {
    role.warn([key], `${shown(key)} is ignored${didYouMean(meant)}`);
  }
}
