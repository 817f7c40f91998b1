import assert from "node:assert/strict";
import { type ModelRequest, TOOL_SEARCH_OFF } from "../../adapters/hermes/e2e/support/index.js";
import { BRIDGE } from "../../adapters/hermes/e2e/support/model-request.js";
import { alternate, compare, countJsonTokens, countTokens, pick, type Row, sum } from "../measuring/index.js";
import { createHomes, ownToolset } from "./homes.js";
import { play } from "./play.js";
import type { Scenario } from "./scenarios.js";

/** The parent's calls and tokens in a scenario, with tool search off and on. */
export async function parentCost(
  scenario: Scenario,
  { calls, times }: { calls: number; times: number },
  rounds: number,
): Promise<Row[]> {
  const rows: Row[] = [];
  for (const search of ["off", "on"]) {
    const homes = await createHomes(scenario.teammates, (arm) => ({
      ...ownToolset(arm, scenario.kanban),
      ...(search === "off" && TOOL_SEARCH_OFF),
    }));
    const runs = await alternate(rounds, async (arm) => (await play(scenario, arm, homes[arm])).requests);
    if (search === "on") for (const requests of runs.ours) requireCallsShown(requests);

    const measure = { name: `${scenario.name}, tool search ${search}`, against: "delegate_task", gate: true };
    rows.push(
      compare(
        { ...measure, unit: "calls", target: { plus: calls } },
        pick(runs, (requests) => requests.length),
      ),
      compare(
        { ...measure, unit: "tokens", target: { times } },
        pick(runs, (requests) => sum(requests.map(tokensOf))),
      ),
    );
  }
  return rows;
}

/** All that a model reads in a request. The JSON around the messages is only transport. */
function tokensOf({ body: { messages, tools = [] } }: ModelRequest): number {
  const texts = messages.flatMap(({ content, tool_calls = [] }) => [
    ...(Array.isArray(content) ? content.map(({ text }) => text) : [content]),
    ...tool_calls.flatMap(({ function: called }) => [called.name, called.arguments]),
  ]);
  return sum(texts.map((text) => countTokens(text ?? ""))) + sum(tools.map(countJsonTokens));
}

/** The script calls hidden tools without a search. That is fair only if the prompt shows how. */
function requireCallsShown(requests: ModelRequest[]): void {
  const made = requests.at(-1)?.body.messages.flatMap(({ tool_calls = [] }) => tool_calls) ?? [];
  assert(made.length > 0, "The parent called nothing.");
  for (const { function: called } of made) {
    // Hermes never hides its own Kanban tools.
    if (called.name.startsWith("kanban_") && requests[0]?.tools.includes(called.name)) continue;
    assert.equal(called.name, BRIDGE, `Tool search did not hide ${called.name}.`);
    const [{ name, arguments: args }] = JSON.parse(called.arguments).calls;
    const shown = requests[0]?.system.match(new RegExp(`${name} \\{.*`))?.[0];
    const words: string[] = shown?.match(/\w+/g) ?? [];
    const missing = [name, ...keysOf(args)].find((word) => !words.includes(word));
    assert(!missing, `The prompt does not show "${missing}" in a call of ${name}.`);
  }
}

function keysOf(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(keysOf);
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [key, ...keysOf(inner)]);
}
