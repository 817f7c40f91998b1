import Database from "better-sqlite3";
import { expect, it, onTestFinished } from "vitest";
import { open, tempPath } from "./testing/fixtures.js";

it("needs no write lock to say that a lease still runs", async () => {
  const path = tempPath();
  const ledger = await open(path);
  await ledger.takeLease("me");
  const holder = new Database(path).exec("begin immediate");
  onTestFinished(() => void holder.close());
  expect(await ledger.revokeLease("me", { onlyIfExpired: true })).toBe(false);
});
