import { expect, test } from "vitest";
import {
  createRandom,
  createVirtualClock,
  type Fault,
  InjectedFault,
  randomFaults,
  scriptedFaults,
  withFaults,
} from "./index.js";

class Counter {
  #count = 0;
  get count() {
    return this.#count;
  }
  async add(amount: number) {
    this.#count += amount;
    return this.#count;
  }
}

function setUp() {
  const clock = createVirtualClock();
  const plan = scriptedFaults(clock);
  return { clock, plan, counter: withFaults(new Counter(), plan) };
}

test.each<[Fault, string, string]>([
  [{ kind: "pass" }, "1 answered", "1 answered"],
  [{ kind: "throw" }, "0 rejected", "0 rejected"],
  [{ kind: "lose_reply" }, "1 rejected", "1 rejected"],
  [{ kind: "delay", seconds: 5 }, "0 pending", "1 answered"],
  [{ kind: "delay_reply", seconds: 5 }, "1 pending", "1 answered"],
  [{ kind: "hang" }, "0 pending", "0 pending"],
])("under %o a call is %s, and later %s", async (fault, early, late) => {
  const { clock, plan, counter } = setUp();
  plan.failNext("add", 1, fault);
  let reply = "pending";
  counter.add(1).then(
    () => {
      reply = "answered";
    },
    () => {
      reply = "rejected";
    },
  );
  await clock.advance(4);
  expect(`${counter.count} ${reply}`).toBe(early);
  await clock.advance(1);
  expect(`${counter.count} ${reply}`).toBe(late);
});

test("scripted faults come in order, for their own method, until spent or cleared", async () => {
  const { plan, counter } = setUp();
  plan.failNext("other");
  plan.failNext("add", 2);
  plan.failNext("add", 1, { kind: "throw", error: new Error("locked") });
  await expect(counter.add(1)).rejects.toThrow(InjectedFault);
  await expect(counter.add(1)).rejects.toThrow(InjectedFault);
  await expect(counter.add(1)).rejects.toThrow("locked");
  expect(await counter.add(1)).toBe(1);
  plan.failNext("add", Infinity);
  plan.clear();
  expect(await counter.add(1)).toBe(2);
});

test("random faults replay from their seed, at their rates", () => {
  const draw = (seed: number) => {
    const plan = randomFaults({
      clock: createVirtualClock(),
      random: createRandom(seed),
      rates: { throw: 0.1, delay: 0.3 },
    });
    return Array.from({ length: 5000 }, () => plan.decide("add", []));
  };
  expect(draw(7)).toEqual(draw(7));
  expect(draw(7)).not.toEqual(draw(8));
  const share = (kind: string) => draw(7).filter((fault) => fault.kind === kind).length / 5000;
  expect(share("throw")).toBeCloseTo(0.1, 1);
  expect(share("delay")).toBeCloseTo(0.3, 1);
  expect(share("hang")).toBe(0);
});
