import assert from "node:assert/strict";
import { type Ledger, openLedger } from "@hermes-teammates/ledger";

const file = await openLedger("ledger.db");
const ledger: Ledger = file;
await ledger.create([{ id: "r1", conversation: "chat", teammate: "scout", goal: "Look", owner: "me" }]);
await ledger.update("r1", () => ({ ending: { status: "succeeded", result: "Found." } }));
assert.equal((await ledger.result("r1"))?.text, "Found.");
await file.close();
