// Not in leases.ts, whose declarations would bring drizzle-orm's into a user's type check.

/** How long a lease runs after it was taken or last renewed. */
export const LEASE_SECONDS = 30;
