import type { Clock } from "@hermes-teammates/team";

/** What becomes of one call. */
export type Fault =
  | { kind: "pass" }
  /** Rejects, and the call is never made. */
  | { kind: "throw"; error?: Error }
  /** The call is made, and then rejects. */
  | { kind: "lose_reply"; error?: Error }
  /** The call is made late. */
  | { kind: "delay"; seconds: number }
  /** The call is made at once, and its answer comes late. */
  | { kind: "delay_reply"; seconds: number }
  /** The call is never made, and never settles. */
  | { kind: "hang" };

/** Decides the fate of each call. */
export interface FaultPlan {
  /** Times the delays. */
  readonly clock: Clock;
  decide(method: string, args: unknown[]): Fault;
}

/** What a faulted call rejects with, unless the fault names its own error. */
export class InjectedFault extends Error {
  override readonly name = "InjectedFault";
}

/** A view of `target` whose calls go by `plan`. If some methods are not async, list those that are in `methods`. */
export function withFaults<T extends object>(target: T, plan: FaultPlan, methods?: readonly (keyof T)[]): T {
  return new Proxy(target, {
    get(_target, name) {
      const member: unknown = Reflect.get(target, name);
      if (typeof member !== "function" || typeof name !== "string" || name in Object.prototype) return member;
      if (methods && !methods.includes(name as keyof T)) return member.bind(target);
      return (...args: unknown[]): unknown =>
        inject(plan.decide(name, args), () => member.apply(target, args), name, plan.clock);
    },
  });
}

function inject(fault: Fault, call: () => unknown, method: string, clock: Clock): unknown {
  const attempt = async (): Promise<unknown> => call();
  const wait = (seconds: number): Promise<void> => new Promise((resolve) => clock.after(seconds, resolve));
  switch (fault.kind) {
    case "pass":
      return call();
    case "throw":
      return Promise.reject(fault.error ?? new InjectedFault(`Injected fault: ${method} failed.`));
    case "lose_reply":
      return attempt().then(() => {
        throw fault.error ?? new InjectedFault(`Injected fault: the reply to ${method} was lost.`);
      });
    case "delay":
      return wait(fault.seconds).then(call);
    case "delay_reply":
      return attempt().finally(() => wait(fault.seconds));
    case "hang":
      return new Promise(() => {});
  }
}
