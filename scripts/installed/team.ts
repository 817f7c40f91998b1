import assert from "node:assert/strict";
import { openBoard } from "@hermes-teammates/board";
import { openLedger } from "@hermes-teammates/ledger";
import { createMockHost, createVirtualClock } from "@hermes-teammates/mock-host";
import { createTeam, type Team } from "@hermes-teammates/team";

const clock = createVirtualClock();
const team: Team = createTeam({
  host: createMockHost({ clock, scripts: { scout: "Found." } }),
  ledger: await openLedger(":memory:"),
  board: await openBoard(":memory:"),
  settings: { teammates: { scout: { review: { approve: true } } } },
  clock,
});
const chain = { steps: [{ teammate: "scout", title: "Look" }], advance: true, wait_seconds: 60 };
assert.equal(
  (await clock.run(team.call("teammate_chain", chain, { conversation: "chat" }))).status,
  "finished",
);
await clock.run(team.close());
