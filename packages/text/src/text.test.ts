import fc from "fast-check";
import { expect, test } from "vitest";
import { clip, clipMiddle, clipStart, cut, length, slice, storable } from "./index.js";

const anyText = fc.string({ unit: "binary", maxLength: 200, size: "max" });

test("lengths and slices count code points", () => {
  fc.assert(
    fc.property(anyText, fc.nat(220), fc.nat(220), (text, start, size) => {
      const points = [...text];
      expect(length(text)).toBe(points.length);
      expect(slice(text, start, start + size)).toBe(points.slice(start, start + size).join(""));
      expect(cut(text, size)).toBe(points.slice(0, size).join(""));
    }),
    { seed: 1 },
  );
});

test("a clip fits its limit and states exactly what it left out", () => {
  fc.assert(
    fc.property(anyText, fc.nat(220), fc.constantFrom(clip, clipStart, clipMiddle), (text, max, clipper) => {
      const clipped = clipper(text, max);
      expect(length(clipped)).toBeLessThanOrEqual(max);
      if (length(text) <= max) return clipped === text;
      if (clipped === "") return max < 26;
      const [head, omitted, tail] = clipped.split(/\[… (\d+) characters omitted\]/);
      expect(text.startsWith(head) && text.endsWith(tail)).toBe(true);
      expect(length(head) + Number(omitted) + length(tail)).toBe(length(text));
    }),
    { seed: 2 },
  );
});

test("each clip keeps its own end", () => {
  const text = `abc${"-".repeat(50)}xyz`;
  expect(clip(text, 29)).toBe("abc-[… 52 characters omitted]");
  expect(clipStart(text, 29)).toBe("[… 52 characters omitted]-xyz");
  expect(clipMiddle(text, 29)).toBe("ab[… 52 characters omitted]yz");
});

test("what cannot be stored is replaced visibly", () => {
  expect(storable("a\0b\ud800c😀")).toBe("a␀b\ufffdc😀");
});
