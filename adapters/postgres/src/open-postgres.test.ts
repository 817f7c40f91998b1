import { expect, onTestFinished, test } from "vitest";
import { openPostgres } from "./index.js";

test("a Node that is too old is named before anything is connected to", async () => {
  const { versions } = process;
  Object.defineProperty(process, "versions", { value: { ...versions, node: "22.9.0" } });
  onTestFinished(() => void Object.defineProperty(process, "versions", { value: versions }));
  await expect(openPostgres("no URL")).rejects.toThrow(
    "PostgreSQL needs Node 22.12 or newer, and this is Node 22.9.0.",
  );
});

test("the tests that need PostgreSQL", ({ skip }) => {
  process.stderr.write("\nSKIPPED: every test that needs PostgreSQL. `pnpm test:postgres` runs them.\n\n");
  skip();
});
