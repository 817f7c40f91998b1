import assert from "node:assert/strict";
import { openBoard } from "@hermes-teammates/board";
import { openLedger } from "@hermes-teammates/ledger";

const ledger = await openLedger("ledger.db");
await ledger.create([{ id: "r1", conversation: "chat", teammate: "scout", goal: "Look", owner: "me" }]);
assert.equal((await ledger.get("r1"))?.goal, "Look");
await ledger.close();

const board = await openBoard("board.db");
assert.deepEqual(await board.listOpenCards("default", "teammates"), []);
await board.close();
