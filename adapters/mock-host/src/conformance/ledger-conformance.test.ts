import { describe, expect, test } from "vitest";
import { ledgerConformance } from "../index.js";
import { sqliteLedger } from "../testing/sqlite-subjects.js";

describe("the SQLite ledger", () => {
  for (const { name, run } of ledgerConformance(sqliteLedger)) {
    test(name, async () => expect(await run()).toEqual({ status: "passed" }));
  }
});
