import type { TokenCounts } from "@hermes-teammates/ledger";
import type { LanguageModelUsage } from "ai";

/** Each token is in one of input, cache read, cache write and output. Reasoning is a part of the output. */
export type Tokens = Partial<TokenCounts>;

/** What a provider says of one call. */
export interface Bill {
  tokens: Tokens | null;
  costUsd: number | null;
}

/** `raw` is the usage of an OpenAI-style stream, of which the AI SDK reads too little. */
export function billOf(raw: unknown, usage?: LanguageModelUsage): Bill {
  return { tokens: fromOpenAiStyle(raw, usage) ?? fromAiSdk(usage), costUsd: costIn(raw) };
}

function fromAiSdk(usage: LanguageModelUsage | undefined): Tokens | null {
  if (usage?.inputTokens === undefined && usage?.outputTokens === undefined) return null;
  const { cacheReadTokens, cacheWriteTokens } = usage.inputTokenDetails;
  return {
    tokensInput: usage.inputTokens && usage.inputTokens - (cacheReadTokens ?? 0) - (cacheWriteTokens ?? 0),
    tokensOutput: usage.outputTokens,
    tokensCacheRead: cacheReadTokens,
    tokensCacheWrite: cacheWriteTokens,
    tokensReasoning: usage.outputTokenDetails.reasoningTokens,
  };
}

/** Servers differ on what the prompt and the completion include, and only their sums tell. */
function fromOpenAiStyle(raw: unknown, usage: LanguageModelUsage | undefined): Tokens | null {
  const given = Object(raw);
  const [prompt, completion = 0] = [figure(given.prompt_tokens), figure(given.completion_tokens)];
  if (prompt === undefined) return null;
  const details = Object(given.prompt_tokens_details);
  const anthropic = { read: given.cache_read_input_tokens, write: given.cache_creation_input_tokens };
  const read = figure(details.cached_tokens, anthropic.read, usage?.inputTokenDetails.cacheReadTokens) ?? 0;
  const write = figure(details.cache_write_tokens, details.cache_creation_tokens, anthropic.write);
  const cached = read + (write ?? 0);
  const reasoning = figure(given.completion_tokens_details?.reasoning_tokens) ?? 0;

  const beyond = Math.max(0, (figure(given.total_tokens) ?? 0) - prompt - completion);
  // Anthropic counts its cache beside the input, and some proxies pass that on.
  const isCacheBeyond = Boolean(anthropic.read || anthropic.write) && beyond >= cached;
  // Others add only the reads to the prompt.
  const inPrompt = isCacheBeyond
    ? 0
    : ([cached, figure(details.cached_tokens) ?? 0].find((n) => n <= prompt) ?? 0);
  // Gemini bills its thinking as output, and shows it only in the total.
  const thinking = beyond - (isCacheBeyond ? cached : 0) || (reasoning > completion ? reasoning : 0);
  return {
    tokensInput: prompt - inPrompt,
    tokensOutput: completion + thinking,
    tokensCacheRead: read,
    tokensCacheWrite: write,
    tokensReasoning: reasoning || thinking,
  };
}

/** With the user's own key, OpenRouter's `cost` is only its fee. */
function costIn(raw: unknown): number | null {
  const { cost, is_byok, cost_details } = Object(raw);
  const [own, upstream] = [figure(cost), is_byok ? figure(cost_details?.upstream_inference_cost) : 0];
  return own === undefined || upstream === undefined ? null : own + upstream;
}

/** The largest of several names for one figure, since a server may fill those that it does not use with 0. */
function figure(...values: unknown[]): number | undefined {
  const figures = values.filter((value): value is number => typeof value === "number" && value >= 0);
  return figures.length > 0 ? Math.max(...figures) : undefined;
}
