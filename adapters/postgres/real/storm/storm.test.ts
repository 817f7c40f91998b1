import { LEASE_SECONDS } from "@hermes-teammates/ledger";
import { beforeAll, describe, expect, test } from "vitest";
import { linesOf } from "./diary.js";
import type { Evidence } from "./evidence.js";
import { hasContainers } from "./machine.js";
import { peaksInDiaries, peaksInLedger } from "./peaks.js";
import { BUDGET_USD, CALL_USD, CARDS, FAN_OUT, MAX_LIVE_RUNS, PLACES, SHARED, WORKERS } from "./plan.js";
import { playStorm } from "./storm.js";

if (!hasContainers) process.stderr.write("\nSKIPPING THE STORM: unshare is refused here.\n\n");

const sum = (numbers) => numbers.reduce((total, one) => total + one, 0);
const tally = (items, keyOf) =>
  Object.fromEntries([...Map.groupBy(items, keyOf)].map(([key, { length }]) => [key, length]));
const repeated = (ids) => Object.entries(tally(ids, String)).filter(([, count]) => count > 1);

describe.runIf(hasContainers)(`${WORKERS} workers take ${CARDS} cards in a storm`, () => {
  let seen: Evidence;
  let runOf = new Map();
  let launchOf = new Map();
  let runsOn = new Map();
  const lines = (type) => linesOf(seen.lines, type);
  const runsThat = (status) => seen.runs.filter((run) => run.status === status);
  const story = (card) => ({
    ...card,
    runs: runsOn
      .get(card.id)
      ?.map(({ id, status, error, state }) => [id, status, error, JSON.stringify(state)]),
  });

  beforeAll(async () => {
    seen = await playStorm();
    runOf = new Map(seen.runs.map((run) => [run.id, run]));
    launchOf = new Map(lines("launched").map((line) => [line.run, line]));
    runsOn = Map.groupBy(seen.runs, (run) => run.cardId);
    const figures = {
      seconds: seen.seconds,
      endingsAt: seen.faults.struckAt,
      terminated: seen.faults.terminated,
      resets: sum(seen.machines.map(({ network }) => network.resets)),
      lostReplies: sum(seen.machines.map(({ network }) => network.lostReplies)),
      cards: tally(seen.cards, (card) => card.status),
      runs: tally(seen.runs, ({ status, error }) => [status, error?.split(/[:.(]/, 1)[0]].join(" ")),
      budget: `$${seen.spent.get("spender")} of $${BUDGET_USD}`,
    };
    process.stderr.write(`${JSON.stringify(figures, null, 2)}\n`);
  }, 900_000);

  test("each fault hit something", () => {
    const { machines, faults, epochs } = seen;
    const interruptedOn = (machine) =>
      runsThat("interrupted").filter(({ id }) => launchOf.get(id)?.machine === machine).length;
    const [paused, stalled] = machines;
    const killed = machines.filter(({ wasKilled }) => wasKilled);
    expect(killed).toHaveLength(3);
    for (const machine of [...killed, paused])
      expect(interruptedOn(machine), machine.name).toBeGreaterThan(0);
    for (const { owner } of killed) expect(epochs.get(owner)).toBeNull();
    expect(paused.pause.to - paused.pause.from).toBeGreaterThan(LEASE_SECONDS * 1000);
    expect(epochs.get(paused.owner), "a second lease").toBeGreaterThan(machines.length);
    expect(stalled.network.stalledSeconds).toBeGreaterThan(10);
    expect(sum(machines.map(({ network }) => network.resets))).toBeGreaterThan(0);
    expect(sum(machines.map(({ network }) => network.lostReplies))).toBeGreaterThan(0);
    expect(faults.terminated).toBeGreaterThan(0);
    const inOutage = lines("logged").filter(({ at }) => at >= faults.outage.from && at <= faults.outage.to);
    expect(inOutage.some(({ message }) => message.includes("The database"))).toBe(true);
    const { continue: continued, ...others } = faults.struckAt;
    expect(Math.max(...Object.values(others)), "cards were still flowing").toBeLessThan(CARDS * 0.9);
    expect(continued).toBeGreaterThan(others.pause);
  });

  test("no worker crashed", () => expect(seen.crashed).toEqual([]));

  test("every card got through, unless the budget holds it", () => {
    const isHeld = ({ title, status }) =>
      title.startsWith("@spender") && ["ready", "blocked"].includes(status);
    const goalOf = ({ title }) => (/^@(plain|spender)/.test(title) ? "review" : "done");
    expect(seen.cards).toHaveLength(CARDS);
    expect(seen.cards.filter((card) => card.status !== goalOf(card) && !isHeld(card)).map(story)).toEqual([]);
    const tasks = runsThat("succeeded").filter(({ goal }) => goal.startsWith("Task "));
    expect(tasks).toHaveLength(WORKERS * SHARED.length * FAN_OUT);
  });

  test("no run failed, except for the budget", () => {
    const failed = [...runsThat("failed"), ...runsThat("unknown")].filter(
      (run) => !run.state.denied?.isBudget,
    );
    expect(failed.map(({ id, error }) => [id, error])).toEqual([]);
  });

  test("a card has one result at most, which was handed off exactly once", () => {
    const wrong = seen.cards.filter(({ id, status, handOffs }) => {
      const results = (runsOn.get(id) ?? [])
        .filter((run) => run.status === "succeeded")
        .map((run) => ({ run: run.id, text: seen.results.get(run.id) }));
      const due = ["review", "done"].includes(status) ? 1 : 0;
      return results.length !== due || JSON.stringify(handOffs) !== JSON.stringify(results);
    });
    expect(wrong.map(story)).toEqual([]);
  });

  test("every ending that the ledger confirmed is still there, with what the teammate said", () => {
    const confirmed = lines("confirmed");
    const changed = confirmed.filter(
      ({ run, status, text }) => runOf.get(run)?.status !== status || seen.results.get(run) !== text,
    );
    expect(confirmed.length).toBeGreaterThan(CARDS * 0.9);
    expect(changed.map(({ machine, ...line }) => line)).toEqual([]);
    const said = new Map(lines("finished").map(({ run, text }) => [run, text]));
    expect(
      runsThat("succeeded").filter(({ id }) => !said.get(id) || seen.results.get(id) !== said.get(id)),
    ).toEqual([]);
  });

  test("no run was launched twice, or without a record", () => {
    expect(repeated(lines("launched").map(({ run }) => run))).toEqual([]);
    expect([...launchOf.keys()].filter((id) => !runOf.has(id))).toEqual([]);
  });

  test("the follower heard of each ending once", () => {
    const heard = tally(
      seen.events.filter(({ type }) => type === "ended"),
      ({ runId }) => runId,
    );
    expect(seen.runs.filter(({ id }) => heard[id] !== 1).map(({ id }) => [id, heard[id]])).toEqual([]);
  });

  describe.each([
    ["the ledger's events", peaksInLedger],
    ["the workers' diaries", peaksInDiaries],
  ])("by %s", (_source, peaks) => {
    test("no worker passed its places", () => {
      const peak = Math.max(...peaks(seen, (id) => launchOf.get(id)?.machine.name).values());
      expect(peak).toBeLessThanOrEqual(PLACES);
      expect(peak).toBeGreaterThan(PLACES / 2);
    });

    test("the shared conversations reached their cap, and none passed it", () => {
      const found = peaks(seen, (id) => runOf.get(id).conversation);
      expect([...found].filter(([, peak]) => peak >= MAX_LIVE_RUNS).sort()).toEqual(
        SHARED.map((name) => [name, MAX_LIVE_RUNS]),
      );
    });
  });

  test("each shared conversation was worked on by several machines", () => {
    for (const name of SHARED) {
      const launches = lines("launched").filter(({ conversation }) => conversation === name);
      expect(new Set(launches.map(({ machine }) => machine)).size).toBeGreaterThan(1);
    }
  });

  test("spending is the sum of the steps, and lacks only a killed worker's last call for each run", () => {
    const calls = tally(lines("called"), ({ run }) => run);
    const miscounted = seen.runs.filter(({ id, status }) => {
      const missing = (calls[id] ?? 0) - (seen.charges.get(id)?.calls ?? 0);
      return (
        missing !== 0 && !(missing === 1 && status === "interrupted" && launchOf.get(id).machine.wasKilled)
      );
    });
    expect(miscounted.map(({ id, status }) => [id, status, calls[id], seen.charges.get(id)])).toEqual([]);
    for (const [teammate, runs] of Map.groupBy(seen.runs, (run) => run.teammate))
      expect(seen.spent.get(teammate)).toBe(sum(runs.map(({ id }) => seen.charges.get(id)?.usd ?? 0)));
  });

  test("the budget ran out, and was passed by at most one call for each live run", () => {
    const isSpender = (id) => runOf.get(id).teammate === "spender";
    const paid = lines("called").filter(({ run }) => isSpender(run)).length * CALL_USD;
    const live = peaksInLedger(seen, (id) => runOf.get(id).teammate).get("spender");
    // The ledger hears of such a run's last call late, or never.
    const lost = runsThat("interrupted").filter(({ id }) => isSpender(id) && launchOf.has(id)).length;
    process.stderr.write(
      `The spender's calls cost $${paid}, with at most ${live} runs live and ${lost} lost.\n`,
    );
    expect(seen.spent.get("spender")).toBeGreaterThanOrEqual(BUDGET_USD);
    expect(paid).toBeLessThanOrEqual(BUDGET_USD + (live + lost) * CALL_USD);
  });

  test("nothing is left live, owed or queued", () => expect(seen.leftOver).toEqual([]));
});
