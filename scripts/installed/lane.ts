import assert from "node:assert/strict";
import { advance, type ChainCard } from "@hermes-teammates/lane";

const card: ChainCard = { status: "ready", approved: false, abandoned: false, after: [], lastRun: null };
assert.deepEqual(advance([card, { ...card, after: [0] }]), ["start", "held"]);
