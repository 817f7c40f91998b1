import { LedgerError } from "@hermes-teammates/ledger";
import { createMockHost } from "@hermes-teammates/mock-host";
import { createTeam, systemClock } from "@hermes-teammates/team";
import { expect, onTestFinished, test } from "vitest";
import { emptyDatabase, open } from "./database.js";

test("a launch that loses its connection is interrupted, and so is retried", async () => {
  const { ledger, board } = await open(await emptyDatabase());
  let claims = 0;
  async function claim(...args) {
    const claimed = await board.claim(...args);
    if (++claims === 1) throw new LedgerError("ledger_missing", "The reply was lost.");
    return claimed;
  }
  const team = createTeam({
    host: createMockHost({ clock: systemClock, scripts: { scout: () => "Found it." } }),
    ledger,
    board: { ...board, claim },
    settings: { retry_interrupted: 1, teammates: { scout: { instructions: "Look." } } },
    log() {},
  });
  onTestFinished(() => team.close());
  const card = { board: "default", title: "@scout Look", body: "", assignee: "teammates", parents: [] };
  const id = await board.createCard(card);
  await team.serve();
  await expect
    .poll(async () => (await board.getCard({ board: "default", id })).status, { timeout: 30_000 })
    .toBe("review");
  const runs = await ledger.list({ order: "oldest" });
  expect(runs.map(({ status }) => status)).toEqual(["interrupted", "succeeded"]);
});
