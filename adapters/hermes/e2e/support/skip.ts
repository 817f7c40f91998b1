import { inject, type TestContext } from "vitest";

/** Skips a check that this build cannot support, and says so. */
export function skipLoudly(context: Pick<TestContext, "skip">, reason: string): void {
  console.warn(`SKIPPED on Hermes ${inject("build").name}: ${reason}`);
  context.skip(reason);
}
