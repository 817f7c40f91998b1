import { createRequire } from "node:module";
import { defineConfig } from "vitest/config";

const newerSqlite = `--import=${new URL("../scripts/newer-sqlite.js", import.meta.url)}`;

export default defineConfig({
  // Vite resolves what the source imports before Node's hook would be asked.
  resolve: { alias: { "better-sqlite3": createRequire(import.meta.url).resolve("better-sqlite3-13") } },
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
