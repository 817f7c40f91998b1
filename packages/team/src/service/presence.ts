import { LEASE_SECONDS } from "@hermes-teammates/ledger";
import type { Core } from "../core.js";
import type { Liveness } from "../host.js";
import { entriesOf, type Presence } from "./entries.js";

/** A service says this often that it is there. That renews its lease too. */
export const PRESENCE_SECONDS = LEASE_SECONDS / 3;

export const NO_SERVICE =
  "No service is running. Start one with `teammates serve`, or under Hermes set `unattended: true` and run the gateway.";

/** The services that are at work, by owner. */
export async function runningServices(
  ports: Pick<Core, "ledger" | "clock"> & { host: Liveness },
): Promise<Map<string, Presence>> {
  const services = await entriesOf(ports, "service").open();
  for (const [owner, { seenAt }] of services) {
    const isFresh = Math.abs(ports.clock.now() - seenAt) < LEASE_SECONDS;
    if (!isFresh || !(await ports.host.isAlive(owner))) services.delete(owner);
  }
  return services;
}

/** A warning for whoever leaves work to a service, if there is none. */
export async function serviceWarnings(ports: Parameters<typeof runningServices>[0]): Promise<string[]> {
  return (await runningServices(ports)).size > 0 ? [] : [NO_SERVICE];
}
