import { defineConfig } from "vitest/config";

const newerSqlite = `--import=${new URL("../scripts/newer-sqlite.js", import.meta.url)}`;

export default defineConfig({
  ssr: { resolve: { conditions: ["@hermes-teammates/source", "node"] } },
  test: {
    root: new URL("../..", import.meta.url).pathname,
    include: ["*/real/postgres/*.test.ts", "postgres/real/*.test.ts"],
    globalSetup: "postgres/real/setup.ts",
    execArgv: [newerSqlite],
    env: { NODE_OPTIONS: newerSqlite },
    maxWorkers: "100%",
    testTimeout: 90_000,
  },
});
