export { type CopyOptions, copyFromSqlite } from "./copy/copy-from-sqlite.js";
export { openPostgres, type PostgresOptions, type PostgresStore } from "./open-postgres.js";
