import { bigint, customType, integer, pgSchema } from "drizzle-orm/pg-core";

export const teammates = pgSchema("teammates");

/** One row: how many migrations have been applied. */
export const format = teammates.table("format", { version: integer().notNull() });

/** Kept as text, since `jsonb` would reorder keys, and refuse NUL and lone surrogates. */
export const json = customType<{ data: unknown; driverData: string | null }>({
  dataType: () => "text",
  toDriver: (value) => (value === null ? null : (JSON.stringify(value) ?? null)),
  fromDriver: (stored) => JSON.parse(String(stored)),
});

export const whole = (name: string) => bigint(name, { mode: "number" });

/** Rises with each row. A copy from SQLite gives its own. */
export const rising = (name: string) => whole(name).generatedByDefaultAsIdentity();
