import { expect, test } from "vitest";
import { importCircles } from "./import-circles.js";

const circles = (sources) => importCircles(new Map(Object.entries(sources)));

test.each([
  'import { a } from "../a.js";',
  'import type {\n  A,\n} from "../a.js";',
  'export * from "../a.js";',
  'type A = import("../a.js").A;',
])("a circle is found when it is closed by %s", (source) => {
  const sources = {
    "main.ts": 'import "./a.js";',
    "a.ts": 'import "./b.js";',
    "b.tsx": 'import "./in/c.js";',
    "in/c.ts": source,
  };
  expect(circles(sources)).toEqual([["a.ts", "b.tsx", "in/c.ts", "a.ts"]]);
});

test("two ways to one file are no circle", () => {
  expect(
    circles({ "a.ts": 'import "./b.js";\nimport "./c.js";', "b.ts": 'import "./c.js";', "c.ts": "" }),
  ).toEqual([]);
});
