import { expect, test } from "vitest";
import { ledgerConformance } from "../index.js";
import { brokenLedgers } from "../testing/broken-ledgers.js";
import { racyLedgers } from "../testing/racy-ledgers.js";
import { sqliteLedger } from "../testing/sqlite-subjects.js";
import { testSuite } from "../testing/store-suite.js";

testSuite({
  conformance: ledgerConformance,
  makeSubject: sqliteLedger,
  noun: "ledger",
  optional: [
    ...["takeLease", "revokeLease", "steps", "countSteps", "pruneSteps", "spending", "costOfJob", "pinned"],
    ...["openChains", "updateChain", "entry", "openEntries", "updateEntry"],
  ],
  broken: [...brokenLedgers, ...racyLedgers],
});

test("a case that hangs times out, and closes its ledger and then its subject", async () => {
  const closed = [];
  const ledger = { create: () => new Promise(() => {}), close: async () => closed.push("ledger") };
  const subject = { open: async () => ledger, close: async () => closed.push("subject") };
  const [first] = ledgerConformance(() => subject, { timeoutSeconds: 0.01 });
  await expect(first.run()).rejects.toThrow("Still waiting after 0.01 s");
  expect(closed).toEqual(["ledger", "subject"]);
});
