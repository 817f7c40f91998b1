import type { ModelMessage } from "ai";

export type ProviderOptions = NonNullable<ModelMessage["providerOptions"]>;
export type Effort = (effort: string) => ProviderOptions;

/** What a model says of itself. Providers name themselves `NAME.API`. */
export interface ModelNames {
  provider: string;
  modelId: string;
}

/** Each effort as a budget of thinking tokens, for older models, and as Claude's and Gemini's own level. */
const LEVELS = new Map([
  ["none", { tokens: 0, claude: null, gemini: "minimal" }],
  ["minimal", { tokens: 1024, claude: "low", gemini: "minimal" }],
  ["low", { tokens: 1024, claude: "low", gemini: "low" }],
  ["medium", { tokens: 8192, claude: "medium", gemini: "medium" }],
  ["high", { tokens: 24_576, claude: "high", gemini: "high" }],
  ["xhigh", { tokens: 24_576, claude: "xhigh", gemini: "high" }],
  ["max", { tokens: 24_576, claude: "max", gemini: "high" }],
]);
const CLAUDE_BEFORE_4_6 = /claude-3|claude-\w+-4(-[0-5])?(-\d{8}|@|$)/;
export const GEMINI_BEFORE_3: RegExp = /gemini-[12]\b/;

export function isAnthropic({ provider }: ModelNames): boolean {
  return provider.endsWith(".messages");
}

/** How this model takes a reasoning effort, if its API is one that we know. */
export function effortOf(names: ModelNames): Effort | undefined {
  const { provider, modelId } = names;
  if (isAnthropic(names)) return (effort) => ({ anthropic: forClaude(modelId, effort) });
  if (/^google\.(generative-ai|vertex)/.test(provider))
    return (effort) => ({ google: forGemini(modelId, effort) });
  const name = /^([^.]+)\.(?:.*\.)?(?:chat|responses)$/.exec(provider)?.[1];
  return name ? (reasoningEffort) => ({ [name]: { reasoningEffort } }) : undefined;
}

function forClaude(modelId: string, effort: string): ProviderOptions[string] {
  const { tokens, claude } = levelOf(modelId, effort);
  if (!claude) return { thinking: { type: "disabled" } };
  return CLAUDE_BEFORE_4_6.test(modelId)
    ? { thinking: { type: "enabled", budgetTokens: tokens } }
    : { thinking: { type: "adaptive" }, effort: claude };
}

function forGemini(modelId: string, effort: string): ProviderOptions[string] {
  const { tokens, gemini } = levelOf(modelId, effort);
  const amount = GEMINI_BEFORE_3.test(modelId) ? { thinkingBudget: tokens } : { thinkingLevel: gemini };
  return { thinkingConfig: { ...amount, includeThoughts: tokens > 0 } };
}

function levelOf(modelId: string, effort: string): { tokens: number; claude: string | null; gemini: string } {
  const level = LEVELS.get(effort.toLowerCase());
  if (level) return level;
  throw new Error(`For ${modelId}, reasoning_effort must be one of ${[...LEVELS.keys()].join(", ")}.`);
}
