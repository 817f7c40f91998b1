import { test } from "vitest";

test("the tests that need PostgreSQL", ({ skip }) => {
  process.stderr.write("\nSKIPPED: every test that needs PostgreSQL. `pnpm test:postgres` runs them.\n\n");
  skip();
});
