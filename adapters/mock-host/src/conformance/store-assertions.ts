import assert from "node:assert/strict";

/** Text that a database or a query may trip on, and how a store shows it. */
export const RAW_TEXT = "a\0b\ud800 🙂 'q' \"d\" \\ {x,y} $1";
export const SHOWN_TEXT = "a␀b\ufffd 🙂 'q' \"d\" \\ {x,y} $1";

/** JSON that a store would change if it sorted keys, cleaned text or parsed a string twice. */
export const ODD_JSON = { zebra: RAW_TEXT, a: [null, 0.1, 1e300, "1"], [RAW_TEXT]: { y: false, x: "" } };
export const JSON_VALUES: unknown[] = [ODD_JSON, RAW_TEXT, '{"a":1}', "12", "", 0, false, [], [1, [2]], null];

/** Equal, and with keys in the same order. */
export function assertSameJson(actual: unknown, expected: unknown): void {
  assert.equal(JSON.stringify(actual), JSON.stringify(expected));
}

/** Equal in the fields that `expected` names, at any depth. Lists must have the same length. */
export function assertHas(actual: unknown, expected: unknown): void {
  assert.deepEqual(narrowed(actual, expected), expected);
}

function narrowed(actual: unknown, expected: unknown): unknown {
  if (!isObject(actual) || !isObject(expected)) return actual;
  if (Array.isArray(actual)) return actual.map((item, index) => narrowed(item, expected[index]));
  return Object.fromEntries(Object.keys(expected).map((key) => [key, narrowed(actual[key], expected[key])]));
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

export function assertRefused(call: Promise<unknown>, code: string): Promise<void> {
  return assert.rejects(call, { code });
}

export async function assertIds(found: Promise<{ id: string }[]>, expected: string[]): Promise<void> {
  assert.deepEqual(idsOf(await found), expected);
}

export function idsOf(found: { id: string }[]): string[] {
  return found.map(({ id }) => id);
}

export function assertRising(numbers: number[]): void {
  assert(numbers.every(Number.isSafeInteger), `Not all whole numbers: ${JSON.stringify(numbers)}`);
  assert.deepEqual(
    numbers,
    [...new Set(numbers)].sort((a, b) => a - b),
  );
}

/** The index of the one racer whose answer is truthy. */
export function soleWinner(answers: unknown[]): number {
  const winners = answers.flatMap((answer, index) => (answer ? [index] : []));
  assert.equal(winners.length, 1, `${winners.length} of ${answers.length} racers won.`);
  return winners[0] as number;
}

export function present<Value>(value: Value | null | undefined): Value {
  assert(value != null, `Expected a value, and got ${value}.`);
  return value;
}
