import { expect, it } from "vitest";
import { introduce } from "./introduction.js";

/** Hermes drops a section that is longer than the shim declared. */
const PROMPT_SECTION_CHARS = 2000;

const textFor = (settings: object, listed = false) => introduce({ settings, home: "/nowhere", listed }).text;

it("says nothing without a valid teammate", () => {
  expect(textFor({ teammates: { Bad: {} } })).toEqual({ names: "", routines: "", prompt: "" });
});

it("gives each teammate one line", () => {
  const { names, prompt } = textFor({ teammates: { scout: { description: "Finds\nfacts" }, writer: {} } });
  expect(names).toBe("scout, writer");
  expect(prompt).toContain("\n- scout: Finds facts\n- writer\n");
});

it("names the routines with their inputs", () => {
  const steps = [{ teammate: "scout", title: "Look" }];
  const routines = { brief: { inputs: { topic: null }, steps }, sweep: { steps }, broken: {} };
  expect(textFor({ teammates: { scout: {} }, routines }).routines).toBe("brief {topic}, sweep");
});

it("spells out the common calls only while their schemas are hidden", () => {
  expect(textFor({ teammates: { scout: {} } }).prompt).toContain("teammate_chain {steps");
  expect(textFor({ teammates: { scout: {} } }, true).prompt).toContain("or teammate_chain for dependent");
});

it("explains approval only if some card will need it", () => {
  const scout = { review: { approve: true } };
  expect(textFor({ teammates: { scout } }).prompt).not.toContain("kanban_complete");
  expect(textFor({ teammates: { scout, writer: {} } }).prompt).toContain("kanban_complete");
  const gated = { scout: { review: { by: "critic", approve: true } }, critic: {} };
  expect(textFor({ teammates: gated }).prompt).not.toContain("kanban_complete");
  expect(textFor({ teammates: { writer: {} }, parent_approves: true }).prompt).not.toContain(
    "kanban_complete",
  );
});

it("stays within its section with any roster up to 150 teammates", () => {
  const entries = Array.from({ length: 150 }, (_, n) => [`teammate-${n}`, { description: "x".repeat(300) }]);
  const texts = entries.map((_, last) =>
    textFor({ lane: "l".repeat(5000), teammates: Object.fromEntries(entries.slice(0, last + 1)) }),
  );
  expect(Math.max(...texts.map(({ prompt }) => prompt.length))).toBeLessThanOrEqual(PROMPT_SECTION_CHARS);
  expect(texts.at(-1)?.names).toMatch(/^.{1,300} and 1\d\d more in teammates_roster$/);
});
