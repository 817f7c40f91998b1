import { type ConformanceCase, conformanceCase } from "./case.js";

/** Where the clock starts. A column of whole seconds, or of single precision, cannot hold it. */
export const START = 1_800_000_000.125;
/** How many racers each race has, and how often it is run, since one race may go well by luck. */
export const RACERS = 12;
export const ROUNDS = 5;
const CONNECTIONS = 4;

/** One check's use of a ledger's or a board's store. */
export interface StoreTrial<Store> {
  /** The check sets `time`, which nothing else moves. */
  clock: { time: number };
  open(): Promise<Store>;
  /** Makes `count` calls at once, in turn on several connections, and waits for all, even if one fails. */
  race<Value>(count: number, call: (store: Store, index: number) => Promise<Value>): Promise<Value[]>;
}

export interface StoreCheck<Store> {
  name: string;
  /** The optional methods that it calls. */
  needs?: (keyof Store & string)[];
  verify(store: Store, trial: StoreTrial<Store>): Promise<void>;
}

interface StoreSubject {
  open(): Promise<object>;
  close?(): Promise<void>;
}

/** `Store` has every optional method. A check is skipped if the subject lacks one that it needs. */
export function storeCases<Store extends { close?(): Promise<void> }>(
  noun: string,
  checks: StoreCheck<Store>[],
  makeSubject: (clock: { now(): number }) => StoreSubject | Promise<StoreSubject>,
  timeoutSeconds: number | undefined,
): ConformanceCase[] {
  return checks.map(({ name, needs, verify }) =>
    conformanceCase(
      name,
      async () => {
        const clock = { time: START };
        const subject = await makeSubject({ now: () => clock.time });
        const trial = trialOf<Store>(subject, clock);
        const first = once(trial.open);
        return {
          async skip() {
            const store = await first();
            const missing = needs?.find((method) => !store[method]);
            return missing && `the ${noun} has no ${missing}()`;
          },
          verify: async () => verify(await first(), trial),
          close: trial.close,
        };
      },
      timeoutSeconds,
    ),
  );
}

function trialOf<Store extends { close?(): Promise<void> }>(
  subject: StoreSubject,
  clock: { time: number },
): StoreTrial<Store> & { close(): Promise<void> } {
  const opened: Store[] = [];
  const open = async (): Promise<Store> => {
    const store = (await subject.open()) as Store;
    opened.push(store);
    return store;
  };
  const racers = once(() => allEnded(times(CONNECTIONS).map(open)));
  return {
    clock,
    open,
    async race(count, call) {
      const stores = await racers();
      return allEnded(times(count).map((index) => call(stores[index % CONNECTIONS] as Store, index)));
    },
    close: async () => {
      await allEnded(opened.map(async (store) => store.close?.())).finally(() => subject.close?.());
    },
  };
}

/** 0, 1, 2 and so on, up to but without `count`. */
export function times(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

async function allEnded<Value>(calls: Promise<Value>[]): Promise<Value[]> {
  await Promise.allSettled(calls);
  return Promise.all(calls);
}

function once<Value>(make: () => Promise<Value>): () => Promise<Value> {
  let made: Promise<Value> | undefined;
  return () => (made ??= make());
}
