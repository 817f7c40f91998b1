import fc from "fast-check";
import { expect, test } from "vitest";
import { fitReply, jsonLength, page, relayInstruction, summaryBudget } from "./index.js";

test("pages put back together give the result, and none splits a character", () => {
  fc.assert(
    fc.property(
      fc.string({ unit: "binary", maxLength: 300, size: "max" }),
      fc.integer({ min: 1, max: 40 }),
      (text, size) => {
        const pages = [];
        for (let offset = 0; offset !== null; offset = pages.at(-1).nextOffset)
          pages.push(page(text, offset, size));
        expect(pages.map((one) => one.text).join("")).toBe(text);
        expect(pages.every((one) => one.text.isWellFormed() && [...one.text].length <= size)).toBe(true);
        expect(pages).toHaveLength(Math.max(1, Math.ceil([...text].length / size)));
      },
    ),
    { seed: 1 },
  );
});

test("a page past the end is empty and final", () => {
  expect(page("abc", 9)).toEqual({ text: "", nextOffset: null, totalChars: 3 });
});

test("results share 24,000 characters, with at least 1,000 each", () => {
  expect([0, 1, 7, 16, 40].map(summaryBudget)).toEqual([24_000, 24_000, 3428, 1500, 1000]);
});

test("JSON is measured in code points with a space after each separator", () => {
  expect(jsonLength({ a: [1, 2], b: "😀,\n x", c: {} })).toBe(
    [...'{"a": [1, 2], "b": "😀,\\n x", "c": {}}'].length,
  );
});

test("a reply keeps as much as fits, and empties one list before touching the next", () => {
  const items = fc.array(fc.string({ maxLength: 20 }), { maxLength: 12 });
  fc.assert(
    fc.property(items, items, fc.integer({ min: 30, max: 300 }), (first, second, maxChars) => {
      const render = (counts) => ({
        first: first.slice(0, counts.first),
        second: second.slice(0, counts.second),
      });
      const counts = { first: first.length, second: second.length };
      const fitted = fitReply(render, counts, { order: ["first", "second"], maxChars });
      while (jsonLength(render(counts)) > maxChars) counts[counts.first > 0 ? "first" : "second"]--;
      expect(fitted).toEqual(render(counts));
    }),
    { seed: 2 },
  );
});

test("only a clipped result asks the parent to page", () => {
  expect(relayInstruction({ clipped: true })).toContain("teammate_check");
  expect(relayInstruction({ clipped: false })).not.toContain("teammate_check");
});
