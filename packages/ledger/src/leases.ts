import { and, eq, lt, not, notExists, sql } from "drizzle-orm";
import type { Lease } from "./lease.js";
import { LEASE_SECONDS } from "./lease.js";
import { leaseLost } from "./ledger-error.js";
import { isUnsettled } from "./reads.js";
import { chains, leases, runs } from "./schema.js";
import { bind, type Session, statement } from "./session.js";

const owner = sql.placeholder("owner");
const endsAt = sql`${sql.placeholder("now")} + ${LEASE_SECONDS}`;
const isHeld = and(eq(leases.owner, owner), not(leases.revoked));

const selectLease = statement((orm) => orm.select().from(leases).where(eq(leases.owner, owner)));
const insertLease = statement((orm) => orm.insert(leases).values({ owner, endsAt }));
const deleteLease = statement((orm) => orm.delete(leases).where(eq(leases.owner, owner)));
const renewEpoch = statement((orm) =>
  orm
    .update(leases)
    .set({ endsAt })
    .where(and(isHeld, eq(leases.epoch, sql.placeholder("epoch")))),
);
const revokeHeld = statement((orm) => orm.update(leases).set({ revoked: true }).where(isHeld));

export function takeLease(session: Session, owner: string, now: number): Lease {
  const values = bind({ owner, now });
  const held = selectLease(session).get(values);
  if (held && renewEpoch(session).run({ ...values, epoch: held.epoch }).changes > 0)
    return { owner, epoch: held.epoch };
  deleteLease(session).run(values);
  return { owner, epoch: Number(insertLease(session).run(values).lastInsertRowid) };
}

/** Refuses a lease that was revoked. A write that carries none is let through. */
export function renewLease(session: Session, lease: Lease | undefined, now: number): void {
  if (!lease || renewEpoch(session).run(bind({ ...lease, now })).changes > 0) return;
  throw leaseLost(lease.owner);
}

/** A lease is "undated" if there is none, or if it ends too far off because the clock was set back. */
type LeaseState = "running" | "expired" | "revoked" | "undated";

export function leaseState(session: Session, owner: string, clock: () => number): LeaseState {
  const lease = selectLease(session).get(bind({ owner }));
  if (lease?.revoked) return "revoked";
  // Read after the lease, or one that was renewed in between would seem to end too far off.
  const now = clock();
  if (!lease || lease.endsAt > now + LEASE_SECONDS) return "undated";
  return lease.endsAt > now ? "running" : "expired";
}

/** Says whether the owner now holds no lease. */
export function revokeLease(
  session: Session,
  owner: string,
  onlyIfExpired: boolean,
  clock: () => number,
): boolean {
  const state = leaseState(session, owner, clock);
  if (state === "undated") takeLease(session, owner, clock());
  if (onlyIfExpired && (state === "running" || state === "undated")) return false;
  revokeHeld(session).run(bind({ owner }));
  return true;
}

/** Deletes the leases that ended before `before`, unless their owner has an unsettled run or a chain. */
export function pruneLeases({ orm }: Session, before: number): void {
  const ownRuns = orm
    .select({ id: runs.id })
    .from(runs)
    .where(and(isUnsettled, eq(runs.owner, leases.owner)));
  const ownChains = orm.select({ id: chains.id }).from(chains).where(eq(chains.owner, leases.owner));
  orm
    .delete(leases)
    .where(and(lt(leases.endsAt, before), notExists(ownRuns), notExists(ownChains)))
    .run();
}
