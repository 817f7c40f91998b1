import { defaultExclude, defineConfig } from "vitest/config";

export default defineConfig({
  ssr: { resolve: { conditions: ["@hermes-teammates/source", "node"] } },
  test: {
    include: [
      "{packages,adapters}/*/{src,test}/**/*.test.ts",
      "{scripts,simulation,examples,bench}/**/*.test.ts",
    ],
    exclude: [...defaultExclude, "scripts/guides/**"],
    testTimeout: 60_000,
  },
});
