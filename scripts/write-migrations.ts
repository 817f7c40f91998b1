// Run after `drizzle-kit generate`.
import { writeFileSync } from "node:fs";
import { MIGRATED, migrationsModule } from "./migrations-module.js";

for (const { path, source } of MIGRATED.map(migrationsModule)) writeFileSync(path, source);
