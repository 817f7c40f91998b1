import { LEASE_SECONDS, type Lease } from "@hermes-teammates/ledger";
import { bind } from "@hermes-teammates/ledger/store";
import { and, eq, sql } from "drizzle-orm";
import { type Clock, databaseNow, hasJustStarted } from "../database/clock.js";
import { LEASE_LOST, refuseIf } from "../database/faults.js";
import { orm, type Session, statement, value } from "../database/session.js";
import { leases } from "./schema.js";

const endsAt = sql`${databaseNow} + ${sql.raw(String(LEASE_SECONDS))}`;
const isOwners = eq(leases.owner, value("owner"));
const isHeld = and(isOwners, eq(leases.epoch, value("epoch")));
const nextEpoch = sql`nextval('teammates.epochs')`;

const upsertLease = statement(
  () =>
    orm
      .insert(leases)
      .values({ owner: value("owner"), epoch: nextEpoch, endsAt })
      .onConflictDoUpdate({
        target: leases.owner,
        set: { endsAt, epoch: sql`coalesce(${leases.epoch}, ${nextEpoch})` },
      })
      .returning({ epoch: leases.epoch }),
  { epoch: leases.epoch },
);
const renewHeld = statement(
  () =>
    orm
      .update(leases)
      .set({ endsAt })
      .where(and(isOwners, sql`${leases.epoch} is not null`))
      .returning({ epoch: leases.epoch }),
  { epoch: leases.epoch },
);

export async function takeLease(session: Session, clock: Clock, owner: string): Promise<Lease> {
  const values = bind({ owner, ...clock.values });
  // The upsert could change the key, and so would wait for all of the owner's writes.
  const [row] = await renewHeld(session, values).then((rows) =>
    rows.length > 0 ? rows : upsertLease(session, values),
  );
  return { owner, epoch: Number(row?.epoch) };
}

// An owner's writes share the lock, and so do not wait for each other. One of them renews, about once a second.
const holdLease = statement(
  () => sql`with renewed as (
      update ${leases} set ends_at = ${endsAt} where owner in (
        select owner from ${leases} where ${isHeld} and abs(ends_at - (${endsAt})) >= 1 for no key update skip locked
      )
    ) select ${refuseIf(sql`not exists (select from ${leases} where ${isHeld} for key share)`, LEASE_LOST, sql`${value("owner")}`)}`,
);

/** Fails the transaction if the lease was revoked, and else keeps it from being revoked until that ends. A write that carries none is let through. */
export function checkLease(session: Session, clock: Clock, lease: Lease | undefined): void {
  if (lease) session.send(holdLease, bind({ ...lease, ...clock.values }));
}

/** A lease is "undated" if there is none, or if it ends too far off because the clock was set back. */
type LeaseState = "running" | "expired" | "revoked" | "undated";

const state = sql<LeaseState>`case
  when ${leases.epoch} is null then 'revoked'
  when ${leases.endsAt} > ${endsAt} then 'undated'
  when ${leases.endsAt} > ${databaseNow} or ${hasJustStarted} then 'running'
  else 'expired' end`;
const selectState = statement(() => orm.select({ state }).from(leases).where(isOwners));
const lockLease = statement(() =>
  orm.select({ owner: leases.owner }).from(leases).where(isOwners).for("update"),
);
const revokeHeld = statement(() => orm.update(leases).set({ epoch: null }).where(isOwners));

export async function leaseState(session: Session, clock: Clock, owner: string): Promise<LeaseState> {
  return (await selectState(session, bind({ owner, ...clock.values })))[0]?.state ?? "undated";
}

/** Says whether the owner now holds no lease. */
export async function revokeLease(
  session: Session,
  clock: Clock,
  owner: string,
  onlyIfExpired: boolean,
): Promise<boolean> {
  session.send(lockLease, bind({ owner }));
  const state = await leaseState(session, clock, owner);
  if (state === "undated") await takeLease(session, clock, owner);
  if (onlyIfExpired && (state === "running" || state === "undated")) return false;
  session.send(revokeHeld, bind({ owner }));
  return true;
}
