import type { TokenCounts } from "@hermes-teammates/ledger";
import { calcPrice, type PriceOptions } from "@pydantic/genai-prices";
import type { CostSource, ModelCall } from "../steps/step.js";
import type { Price } from "./settings.js";

/** About right for English and for code. */
const CHARS_PER_TOKEN = 4;

export type Prices = Record<string, Price>;
export type ModelPlace = Pick<ModelCall, "model" | "provider" | "endpoint">;

export interface PricedCall {
  tokens: Partial<TokenCounts> | null;
  usd: number | null;
  source: CostSource | null;
  estimated?: true;
}

/** By the `prices` setting, or else by the provider's own figure, or else by the price library. */
export function priceCall(prices: Prices, call: ModelCall, at: number): PricedCall {
  const counted = soundCounts(call.tokens);
  const guessed = call.chars && {
    tokensInput: Math.ceil(call.chars.input / CHARS_PER_TOKEN),
    tokensOutput: Math.ceil(call.chars.output / CHARS_PER_TOKEN),
  };
  // Some providers that count nothing send zeros.
  const isGuess = guessed !== undefined && !Object.values(counted ?? {}).some(Boolean);
  const tokens = isGuess ? guessed : counted;
  const base = { tokens, ...(isGuess && { estimated: true as const }) };
  const price = priceOf(prices, call.model);
  if (price && tokens) return { ...base, usd: rounded(bySetting(price, tokens)), source: "prices" };
  if (typeof call.costUsd === "number" && call.costUsd >= 0 && Number.isFinite(call.costUsd))
    return { tokens: counted, usd: rounded(call.costUsd), source: "provider" };
  const usd = tokens && byLibrary(call, tokens, at);
  return { ...base, usd: usd && rounded(usd), source: usd === null ? null : "library" };
}

export function hasPrice(prices: Prices, place: ModelPlace, at: number): boolean {
  return priceCall(prices, { ...place, type: "model", tokens: { tokensInput: 1 } }, at).usd !== null;
}

function priceOf(prices: Prices, model: string | null | undefined): Price | undefined {
  return model && Object.hasOwn(prices, model) ? prices[model] : undefined;
}

/** One figure that is no count spoils them all. */
function soundCounts(tokens: ModelCall["tokens"]): ModelCall["tokens"] {
  const given = Object.entries(tokens ?? {}).filter(([, count]) => count !== undefined);
  const isSound = given.length > 0 && given.every(([, count]) => Number.isSafeInteger(count) && count >= 0);
  return isSound ? Object.fromEntries(given) : null;
}

function bySetting(
  { input, output, cached_input, cache_write }: Price,
  tokens: Partial<TokenCounts>,
): number {
  const { tokensInput = 0, tokensOutput = 0, tokensCacheRead = 0, tokensCacheWrite = 0 } = tokens;
  const cached = tokensCacheRead * (cached_input ?? input) + tokensCacheWrite * (cache_write ?? input);
  return (tokensInput * input + cached + tokensOutput * output) / 1e6;
}

function byLibrary(
  { model, provider, endpoint }: ModelPlace,
  tokens: Partial<TokenCounts>,
  at: number,
): number | null {
  if (!model) return null;
  const { tokensInput = 0, tokensOutput = 0, tokensCacheRead = 0, tokensCacheWrite = 0 } = tokens;
  const usage = {
    // The library's input includes the cached tokens.
    input_tokens: tokensInput + tokensCacheRead + tokensCacheWrite,
    cache_read_tokens: tokensCacheRead,
    cache_write_tokens: tokensCacheWrite,
    output_tokens: tokensOutput,
  };
  // The last is the price of the model's maker, which a proxy usually passes on.
  const lists: (PriceOptions | null)[] = [
    endpoint ? { providerApiUrl: endpoint } : null,
    provider ? { providerId: provider } : null,
    model.includes("/") ? { providerId: "openrouter" } : null,
    {},
  ];
  for (const list of lists) {
    const price = list && calcPrice(usage, model, { ...list, timestamp: new Date(at * 1000) });
    // The library lists a subscription's models at 0, and those are not free.
    if (price && (price.total_price > 0 || model.endsWith(":free"))) return price.total_price;
  }
  return null;
}

function rounded(usd: number): number {
  return Number(usd.toPrecision(12));
}
