// The workspace's better-sqlite3 is built for the Node that installed it, which may be too old for PostgreSQL.
// Version 13 comes built for every newer Node. Load this with --import.
import { registerHooks } from "node:module";

const url = import.meta.resolve("better-sqlite3-13");

registerHooks({
  resolve: (name, context, next) =>
    name === "better-sqlite3" ? { url, shortCircuit: true } : next(name, context),
});
