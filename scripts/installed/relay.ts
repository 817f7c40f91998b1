import assert from "node:assert/strict";
import { type Page, page } from "@hermes-teammates/relay";

const second: Page = page("A long result", 2, 4);
assert.equal(second.text, "long");
