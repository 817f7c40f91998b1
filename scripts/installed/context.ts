import assert from "node:assert/strict";
import { type BuiltContext, buildContext } from "@hermes-teammates/context";

const built: BuiltContext = buildContext({ instructions: "Cite lines." });
assert.match(built.text, /Cite lines/);
