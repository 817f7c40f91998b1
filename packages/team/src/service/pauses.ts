import type { Core } from "../core.js";
import { entriesOf, type Pause } from "./entries.js";

type Ports = Pick<Core, "ledger" | "clock">;

/** A person has paused all services. */
export const SERVICE = "service";
/** A service has stopped taking cards by itself, since its runs keep failing. */
export const PICKUP = "pickup";

export function routineKey(name: string): string {
  return `routine:${name}`;
}

export function pausesOf(ports: Pick<Ports, "ledger">): Promise<Map<string, Pause>> {
  return entriesOf(ports, "pause").open();
}

export function pause(ports: Ports, key: string, why: string): Promise<boolean> {
  const at = ports.clock.now();
  return entriesOf(ports, "pause").change(key, () => ({ at, why }));
}

/** Says whether it was paused. */
export function unpause(ports: Ports, key: string): Promise<boolean> {
  return entriesOf(ports, "pause").close(key);
}
