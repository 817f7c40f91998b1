import fc from "fast-check";
import { expect, test } from "vitest";
import { advance, isInGate, outcomeOf, step } from "./index.js";

const RUNS = { seed: 4, numRuns: 2000 };
const claim = { claimer: "worker", attempt: 7 };
const handOff = { summary: "Done", metadata: {} };
const START = { phase: "claiming" };

const gates = fc.option(
  fc.record({
    check: fc.constantFrom(null, ["test"]),
    reviewer: fc.constantFrom(null, "critic"),
    approve: fc.boolean(),
    reworksLeft: fc.integer({ min: -1, max: 2 }),
  }),
);
const verdicts = fc.record({
  severity: fc.constantFrom("none", "nit", "concern", "blocker", "unverifiable"),
  findings: fc.array(fc.string(), { maxLength: 2 }),
});
const event = (type, fields = {}) =>
  fc.record({ type: fc.constant(type), ...fields }, { noNullPrototype: true });
const checked = event("checked", { passed: fc.boolean(), output: fc.string() });
const reviewed = event("reviewed", { verdict: verdicts });
const anyEvent = fc.oneof(
  checked,
  reviewed,
  gates.map((gate) => ({ type: "claimed", claim, gate })),
  fc.constantFrom(
    { type: "heartbeat_refused" },
    { type: "succeeded", handOff },
    { type: "failed", reason: "Broke" },
    { type: "handed_off" },
    { type: "hand_off_refused", reason: "No", summary: "Done" },
    { type: "blocked", escalated: false },
    { type: "block_refused" },
    { type: "approved" },
    { type: "sent_back", nextRunId: "next" },
    { type: "gate_halted", why: "Unsure" },
    { type: "card_moved" },
  ),
);
/** Any events in any order, after some of the usual opening, so that the gate's states are reached too. */
const histories = fc
  .tuple(gates, fc.nat(5), fc.array(anyEvent, { maxLength: 20, size: "max" }))
  .map(([gate, opening, rest]) => [
    ...[{ type: "claimed", claim, gate }, { type: "succeeded", handOff }, { type: "handed_off" }].slice(
      0,
      opening,
    ),
    ...rest,
  ]);

function play(events) {
  let state = START;
  return events.map((event) => {
    const before = state;
    const { state: after, effects } = step(before, event);
    state = after;
    return { before, event, after, effects };
  });
}

const forAll = (check) =>
  fc.assert(
    fc.property(histories, (events) => void check(play(events))),
    RUNS,
  );
const effectsOf = (steps, ...types) =>
  steps.flatMap(({ effects }) => effects).filter(({ type }) => types.includes(type));

test("the histories reach every phase", () => {
  const phases = fc.sample(histories, RUNS).flatMap((events) => play(events).map(({ after }) => after.phase));
  expect(new Set(phases).size).toBe(15);
});

test("a run hands off at most once, and only under its own claim", () =>
  forAll((steps) => {
    const handOffs = effectsOf(steps, "request_review", "block");
    const claimed = steps.some(({ after }) => after.phase === "working");
    expect(handOffs.length).toBeLessThanOrEqual(1);
    for (const effect of handOffs) expect(effect.claim).toEqual(claimed ? claim : null);
  }));

test("an outcome, once known, never changes", () =>
  forAll((steps) => {
    for (const { before, after } of steps)
      if (outcomeOf(before) !== null) expect(outcomeOf(after)).toBe(outcomeOf(before));
  }));

test("each state that waits for an answer was entered with the effect that gives one", () =>
  forAll((steps) => {
    for (const { before, after, effects } of steps) {
      const waits = isInGate(after) || ["handing_off", "blocking"].includes(after.phase);
      const asked = effects.filter(({ type }) => type !== "comment");
      expect(asked.length).toBe(waits && after.phase !== before.phase ? 1 : 0);
    }
  }));

test("only a result that passed every part of its gate is approved, and by its own attempt", () =>
  forAll((steps) => {
    const answer = (phase) => steps.find((s) => s.before.phase === phase && s.after.phase !== phase)?.event;
    for (const effect of effectsOf(steps, "approve")) {
      const { gate } = answer("claiming");
      expect([gate.approve, effect.attempt]).toEqual([true, claim.attempt]);
      if (gate.check) expect(answer("checking").passed).toBe(true);
      if (gate.reviewer) expect(["none", "nit", "concern"]).toContain(answer("reviewing").verdict.severity);
    }
  }));

test("work is sent back at most once, for a fault, and only while a rework is left", () =>
  forAll((steps) => {
    expect(effectsOf(steps, "send_back", "approve").length).toBeLessThanOrEqual(1);
    for (const { before, event } of steps.filter((s) => effectsOf([s], "send_back").length > 0)) {
      expect(before.gate.reworksLeft).toBeGreaterThan(0);
      expect(event.passed === false || event.verdict.severity === "blocker").toBe(true);
    }
  }));

test("an event that comes twice moves the lane once", () =>
  forAll((steps) => {
    for (const { event, after } of steps) expect(step(after, event).state).toEqual(after);
  }));

test("a state that was stored as JSON steps as it did before", () =>
  forAll((steps) => {
    for (const { before, event, after, effects } of steps)
      expect(step(JSON.parse(JSON.stringify(before)), event)).toEqual({ state: after, effects });
  }));

test("an approval of a card that was left in Review is a person's", () => {
  expect(step({ phase: "in_review", note: null }, { type: "approved" })).toEqual({
    state: { phase: "approved", by: "a person" },
    effects: [],
  });
});

test("a chain starts only a ready card, after its parents, that is new, put back or asked for again", () => {
  const card = fc.record({
    status: fc.constantFrom(
      null,
      "todo",
      "ready",
      "ready",
      "ready",
      "running",
      "review",
      "blocked",
      "triage",
    ),
    approved: fc.boolean(),
    abandoned: fc.boolean(),
    after: fc.subarray([0, 1, 2]),
    lastRun: fc.option(
      fc.record({
        live: fc.boolean(),
        lane: histories.map((events) => play(events).at(-1)?.after ?? START),
        beforeAsking: fc.boolean(),
      }),
    ),
  });
  let restarts = 0;
  const holds = (drawn) => {
    const cards = drawn.map((one, index) => ({
      ...one,
      after: one.after.filter((parent) => parent < index),
    }));
    const states = advance(cards);
    for (const { status, after, lastRun, abandoned } of cards.filter(
      (_, index) => states[index] === "start",
    )) {
      expect(status).toBe("ready");
      expect(after.every((parent) => cards[parent].approved)).toBe(true);
      if (!lastRun) continue;
      restarts++;
      expect(lastRun.live || isInGate(lastRun.lane) || outcomeOf(lastRun.lane) === null).toBe(false);
      const wasPutBack = ["in_review", "blocked"].includes(lastRun.lane.phase) && !abandoned;
      expect(lastRun.beforeAsking || wasPutBack).toBe(true);
    }
  };
  fc.assert(fc.property(fc.array(card, { maxLength: 4 }), holds), RUNS);
  expect(restarts).toBeGreaterThan(20);
});
