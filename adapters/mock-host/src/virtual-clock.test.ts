import { expect, test } from "vitest";
import { createRandom, createVirtualClock, type VirtualClock } from "./index.js";

const sleep = (clock: VirtualClock, seconds: number) =>
  new Promise<void>((wake) => clock.after(seconds, wake));

test("thousands of timers fire by due time and then by age, but for the cancelled", async () => {
  const clock = createVirtualClock(0);
  const random = createRandom(1);
  const fired: { id: number; due: number }[] = [];
  const timers = Array.from({ length: 5000 }, (_, id) => {
    const due = random.int(0, 100);
    return { id, due, cancel: clock.after(due, () => fired.push({ id, due: clock.now() })) };
  });
  for (const timer of timers.filter(({ id }) => id % 3 === 0)) {
    timer.cancel();
    timer.cancel();
  }
  const kept = timers.filter(({ id }) => id % 3 !== 0).map(({ id, due }) => ({ id, due }));
  await clock.advance(50);
  expect(fired).toEqual(kept.filter(({ due }) => due <= 50).sort((a, b) => a.due - b.due));
  expect(clock.pendingTimers).toBe(kept.length - fired.length);
});

test("a long promise chain settles before the next timer", async () => {
  const clock = createVirtualClock(0);
  const seen: number[] = [];
  void (async () => {
    await sleep(clock, 1);
    for (let hop = 0; hop < 500; hop++) await null;
    await sleep(clock, 1);
    seen.push(clock.now());
  })();
  clock.after(3, () => seen.push(clock.now()));
  await clock.advance(10);
  expect([...seen, clock.now()]).toEqual([2, 3, 10]);
});

test("run stops when the promise settles, either way", async () => {
  const clock = createVirtualClock(0);
  clock.after(100, () => {});
  expect(await clock.run(sleep(clock, 5).then(() => "woke"))).toBe("woke");
  await expect(clock.run(sleep(clock, 5).then(() => Promise.reject(new Error("no"))))).rejects.toThrow("no");
  expect([clock.now(), clock.pendingTimers]).toEqual([10, 1]);
});

test.each([
  [null, "no timer is left"],
  [3600, "after 604800 virtual seconds"],
  [0, "Time cannot pass"],
])("run gives up on a promise that never settles, under a tick of %s", async (interval, message) => {
  const clock = createVirtualClock();
  const tick = () => interval !== null && clock.after(interval, tick);
  tick();
  await expect(clock.run(new Promise(() => {}))).rejects.toThrow(message);
});

test("a jump moves the wall time and leaves timers their remaining time", async () => {
  const clock = createVirtualClock(1000);
  const woke = sleep(clock, 10);
  clock.jump(500);
  await clock.advance(9);
  expect([clock.now(), clock.pendingTimers]).toEqual([1509, 1]);
  clock.jump(-1500);
  await clock.run(woke);
  expect(clock.now()).toBe(10);
  await expect(clock.advance(-1)).rejects.toThrow(RangeError);
});
