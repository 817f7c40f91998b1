// Not in leases.ts, whose declarations would bring drizzle-orm's into a user's type check.

/** How long a lease runs after it was taken or last renewed. */
export const LEASE_SECONDS = 30;

/** An owner's right to write. Once it is revoked, a write that carries it is refused with `lease_lost`. */
export interface Lease {
  owner: string;
  /** Greater than that of every lease that the owner had before. */
  epoch: number;
}
