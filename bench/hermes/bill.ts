import { encode } from "gpt-tokenizer/encoding/cl100k_base";
import type { WireMessage } from "../../adapters/hermes/e2e/support/completion.js";
import type { ModelRequest } from "../../adapters/hermes/e2e/support/index.js";
import { countTokens, sum } from "../measuring/index.js";

/** What a token costs, with fresh input as 1. */
const WEIGHTS = { repeated: 0.1, output: 5 };

export interface Exchange {
  request: ModelRequest;
  answer: WireMessage;
}

/** All that a model reads in a request, in a provider's order. The JSON around the messages is only transport. */
export function inputOf({ body: { messages, tools = [] } }: ModelRequest): number[] {
  const texts = messages.flatMap(({ content, tool_calls = [] }) => [
    ...(Array.isArray(content) ? content.map(({ text }) => text) : [content]),
    ...tool_calls.flatMap(({ function: called }) => [called.name, called.arguments]),
  ]);
  return [...tools.map((tool) => JSON.stringify(tool)), ...texts].flatMap((text) => encode(text ?? ""));
}

/** The weighted tokens of these requests. The start that one shares with any earlier one is repeated. */
export function billOf(exchanges: Exchange[]): number {
  const inputs = exchanges.map(({ request }) => inputOf(request));
  const read = inputs.map((input, index) => {
    const repeated = Math.max(0, ...inputs.slice(0, index).map((earlier) => sharedStart(input, earlier)));
    return input.length - repeated + repeated * WEIGHTS.repeated;
  });
  const written = exchanges.flatMap(({ answer: { text, calls } }) => [
    text ?? "",
    ...calls.flatMap(({ function: called }) => [called.name, called.arguments]),
  ]);
  return Math.round(sum(read) + sum(written.map(countTokens)) * WEIGHTS.output);
}

function sharedStart(one: number[], other: number[]): number {
  const difference = one.findIndex((token, index) => token !== other[index]);
  return difference < 0 ? one.length : difference;
}
