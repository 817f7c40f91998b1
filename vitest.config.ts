import { defaultExclude, defineConfig } from "vitest/config";

/** These start and kill real processes, fill a large ledger, or play a thousand seeds. `pnpm test:long` runs them. */
export const LONG_TESTS = [
  "adapters/cli/src/standalone/{killed,merge-killed,hang-up,faults,coding,mcp,chain,serve,run,toolsets}.test.ts",
  "adapters/cli/src/standalone/{providers,readiness,given-context,built-in}.test.ts",
  "adapters/cli/src/terminal.test.ts",
  "adapters/mcp/src/serve-stdio.test.ts",
  "packages/team/test/control-panel-processes.test.ts",
  "packages/team/test/merge-queue.test.ts",
  "packages/ledger/src/indexing.test.ts",
  "adapters/acp/test/processes.test.ts",
  "packages/ledger/test/processes.test.ts",
  "simulation/simulation.test.ts",
];

export default defineConfig({
  ssr: { resolve: { conditions: ["@hermes-teammates/source", "node"] } },
  test: {
    include: [
      "{packages,adapters}/*/{src,test}/**/*.test.ts",
      "{scripts,simulation,examples,bench}/**/*.test.ts",
    ],
    exclude: [...defaultExclude, ...LONG_TESTS, "scripts/guides/**"],
    maxWorkers: "100%",
    testTimeout: 60_000,
  },
});
