import { readConfig } from "@hermes-teammates/team";
import { expect, it } from "vitest";
import { needsApproval } from "./approval.js";

it.each([
  [{ critic: {} }, false],
  [{ critic: {}, scout: { review: { approve: true } } }, false],
  [{ critic: {}, scout: {} }, true],
  [{ critic: { review: { check: ["true"] } } }, true],
])("takes a coach to have no cards unless it has a gate: %j", (teammates, expected) => {
  expect(needsApproval(readConfig({ teammates, coach: { teammate: "critic" } }, "/"))).toBe(expected);
});
