import { openBoard } from "@hermes-teammates/board";
import { openLedger } from "@hermes-teammates/ledger";
import { createMockHost, createVirtualClock } from "@hermes-teammates/mock-host";
import { createTeam } from "@hermes-teammates/team";

// A process for a test to kill. It runs one card, whose check is the command line.
const team = createTeam({
  host: createMockHost({ clock: createVirtualClock(), scripts: { writer: () => "Done" } }),
  ledger: await openLedger(":memory:"),
  board: await openBoard(":memory:"),
  settings: { teammates: { writer: { review: { check: process.argv.slice(2) } } } },
});
const steps = [{ teammate: "writer", title: "Write" }];
await team.call("teammate_chain", { steps, advance: true, wait_seconds: 60 }, { conversation: "s1" });
await team.close();
