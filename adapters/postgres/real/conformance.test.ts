import { boardConformance, ledgerConformance } from "@hermes-teammates/mock-host";
import { describe, expect, test } from "vitest";
import { openPostgres } from "../src/index.js";
import { emptyDatabase } from "./database.js";

const subjectOf =
  (part: "ledger" | "board") =>
  async ({ now }) => {
    const url = await emptyDatabase();
    return { open: async () => (await openPostgres(url, { now }))[part] };
  };

describe.each([
  ["the ledger", ledgerConformance(subjectOf("ledger"))],
  ["the board", boardConformance(subjectOf("board"))],
])("%s on PostgreSQL", (_part, cases) => {
  for (const { name, run } of cases)
    test(name, async () => expect(await run()).toEqual({ status: "passed" }));
});
