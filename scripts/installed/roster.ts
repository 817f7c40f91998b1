import assert from "node:assert/strict";
import { parseRoster, type Teammate } from "@hermes-teammates/roster";

const teammates: Teammate[] = parseRoster({ scout: { toolsets: ["web"] } }).teammates;
assert.deepEqual(teammates[0]?.toolsets, ["web"]);
