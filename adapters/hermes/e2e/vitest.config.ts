import { defaultExclude, defineConfig } from "vitest/config";
import { buildMatrix, OLDEST } from "./support/builds.js";

/** Slow files that expect the same of both builds. */
const LONG =
  "{advice,agents,attention,autonomy,coach,decide,endings,exits,folders,oversight,service,steps,terminal,worktrees}.test.ts";
const isBrief = process.env.HERMES_E2E_BRIEF === "1";
if (isBrief) console.warn(`\nSKIPPED on Hermes ${OLDEST}, since HERMES_E2E_BRIEF is set: ${LONG}\n`);

export default defineConfig({
  test: {
    // Each test runs several Python processes, so more workers only make them all slow.
    maxWorkers: 2,
    projects: buildMatrix().map((build) => ({
      ssr: { resolve: { conditions: ["@hermes-teammates/source", "node"] } },
      test: {
        name: build.name,
        root: import.meta.dirname,
        include: ["**/*.test.ts"],
        exclude: [...defaultExclude, ...(isBrief && build.name === OLDEST ? [LONG] : [])],
        provide: { requestedBuild: build },
        globalSetup: "./support/global-setup.ts",
        // The first test with the plugin may have to compile SQLite.
        testTimeout: 600_000,
        // On Python 3.11.7, Hermes' own import can fail when two of its threads parse source at once.
        retry: { count: 1, condition: /cannot import name 'AIAgent'|AST constructor recursion depth/ },
        hookTimeout: 60_000,
        expect: { poll: { timeout: 30_000, interval: 100 } },
      },
    })),
  },
});
