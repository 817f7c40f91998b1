import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { MIGRATED, migrationsModule } from "./migrations-module.js";
import { ROOT } from "./workspace.js";

test.each(MIGRATED)("the %s's code has its migrations, as pnpm build:migrations writes them", (name) => {
  const { path, source } = migrationsModule(name);
  expect(readFileSync(path, "utf8")).toBe(source);
});

test("a bundled ledger and board make their files", async () => {
  // Where the bundle finds better-sqlite3, and no migrations.
  const folder = mkdtempSync(join(ROOT, "packages/board/node_modules/.bundle-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const contents = `
    import { openBoard } from "@hermes-teammates/board";
    import { openLedger } from "@hermes-teammates/ledger";
    console.log(await (await openLedger("ledger.db")).list(), await (await openBoard("board.db")).findBoard("default"));`;
  await build({
    stdin: { contents, resolveDir: ROOT },
    outfile: join(folder, "main.mjs"),
    bundle: true,
    platform: "node",
    format: "esm",
    conditions: ["@hermes-teammates/source"],
    external: ["better-sqlite3"],
  });
  expect(execFileSync(process.execPath, ["main.mjs"], { cwd: folder, encoding: "utf8" })).toBe(
    "[] default\n",
  );
});
