import { openBoard } from "@hermes-teammates/board";
import { openLedger } from "@hermes-teammates/ledger";
import { createMockHost, createVirtualClock } from "@hermes-teammates/mock-host";
import { createTeam } from "@hermes-teammates/team";
import { chainCall, scripts, settings } from "./cast.js";
import { narrate } from "./narrate.js";

console.log("The team, ledger and board are real. The model is scripted, and the clock is virtual.\n");

const clock = createVirtualClock();
const ledger = await openLedger(":memory:", { now: clock.now });
const board = await openBoard(":memory:", { now: clock.now });
const team = createTeam({ host: createMockHost({ clock, scripts }), ledger, board, settings, clock });
narrate(team, ledger, clock, console.log);

const reply = await clock.run(team.call("teammate_chain", chainCall, { conversation: "demo" }));
await clock.run(team.close());
console.log(
  `\nOne teammate_chain call, ${await ledger.count()} runs in the ledger. The chain is ${reply.status}.`,
);
if (reply.status !== "finished") process.exitCode = 1;
