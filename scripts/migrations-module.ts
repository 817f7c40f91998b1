import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./workspace.js";

/** The packages that have a `migrations` folder. */
export const MIGRATED = ["packages/ledger", "packages/board", "adapters/postgres"];

/** A package's drizzle-kit migrations as source code, which a bundler takes along as it would not a folder. */
export function migrationsModule(name: string): { path: string; source: string } {
  const folder = join(ROOT, name, "migrations");
  const files = readdirSync(folder).filter((file) => file.endsWith(".sql"));
  const entries = files.sort().map((file) => {
    const sql = readFileSync(join(folder, file), "utf8");
    return `  // ${file}\n  \`${sql
      .replaceAll(/\n?--> statement-breakpoint/g, "")
      .replaceAll("`", '"')
      .trim()}\`,\n`;
  });
  return {
    path: join(folder, "../src/migrations.ts"),
    source: `// Generated from ../migrations by \`pnpm build:migrations\`. Do not edit.\nexport const MIGRATIONS: readonly string[] = [\n${entries.join("")}];\n`,
  };
}
