import assert from "node:assert/strict";
import { type ModelRequest, settings, TOOL_SEARCH_OFF } from "../../adapters/hermes/e2e/support/index.js";
import { BRIDGE } from "../../adapters/hermes/e2e/support/model-request.js";
import { alternate, compare, pick, type Row, sum } from "../measuring/index.js";
import { billOf, inputOf } from "./bill.js";
import { createHomes, usualToolsets } from "./homes.js";
import { play, ROUTINE } from "./play.js";
import type { Sized } from "./scenarios.js";

const VARIANTS = [
  { chars: 300, search: true },
  { chars: 4000, search: true },
  { chars: 300, search: false },
];

/** A figure with no target is held against `delegate_task` itself, and only reported. */
export interface Targets {
  calls: number;
  /** Ratios to `delegate_task`. */
  parent?: number;
  bill?: number;
  /** A missed ratio does not fail the command. */
  isAim?: boolean;
}

/** The parent's calls and tokens in a scenario, and the whole bill. */
export async function cost(sized: Sized, targets: Targets, rounds: number): Promise<Row[]> {
  const rows: Row[] = [];
  for (const { chars, search } of VARIANTS) {
    const scenario = sized(chars);
    const homes = await createHomes(scenario.teammates, (arm) => ({
      ...usualToolsets(arm),
      ...(!search && TOOL_SEARCH_OFF),
    }));
    if (scenario.approves) homes.ours.configure(settings({ parent_approves: true }));
    if (scenario.routine)
      homes.ours.configure(settings({ routines: { [ROUTINE]: { steps: scenario.routine } } }));
    const runs = await alternate(rounds, (arm) => play(scenario, arm, homes[arm]));
    if (search && !scenario.routine) for (const { requests } of runs.ours) requireCallsShown(requests);

    const name = `${scenario.name}, ${chars} characters${search ? "" : ", tool search off"}`;
    const measure = { name, against: "delegate_task" };
    const ratio = (times?: number): Pick<Row, "target" | "gate"> => ({
      target: { times: times ?? 1 },
      gate: times !== undefined && search && !targets.isAim,
    });
    rows.push(
      compare(
        { ...measure, unit: "parent's calls", target: { plus: targets.calls }, gate: true },
        pick(runs, ({ requests }) => requests.length),
      ),
      compare(
        { ...measure, unit: "parent's tokens", ...ratio(targets.parent) },
        pick(runs, ({ requests }) => sum(requests.map((request) => inputOf(request).length))),
      ),
      compare(
        { ...measure, unit: "whole bill", ...ratio(targets.bill) },
        pick(runs, ({ exchanges }) => billOf(exchanges)),
      ),
    );
  }
  return rows;
}

/** The script calls hidden tools without a search. That is fair only if the prompt shows how. */
function requireCallsShown(requests: ModelRequest[]): void {
  const made = requests.at(-1)?.body.messages.flatMap(({ tool_calls = [] }) => tool_calls) ?? [];
  assert(made.length > 0, "The parent called nothing.");
  for (const { function: called } of made) {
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
