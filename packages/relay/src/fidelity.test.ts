import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { restoreDropped } from "./index.js";

const restore = (reply, text, options) => restoreDropped(reply, [{ teammate: "critic", text }], options);

describe("what must survive", () => {
  const restoredLines = (text) => restore("", text)?.match(/(?<=^> ).*/gm) ?? [];
  // Of a long line only the citations are restored.
  const citations = (text) => restoredLines(text + " and so on".repeat(100));

  test.each([
    ["Intro\n**Verdict:** FAIL\nMore", "**Verdict:** FAIL"],
    ["1. verdict - request changes", "1. verdict - request changes"],
    ["## Verdict\r\n\r\nShip it", "Verdict: Ship it"],
    ["Verdict: true\nFinal verdict: false", "Final verdict: false"],
    ["\nREQUEST_CHANGES because of a race", "REQUEST_CHANGES because of a race"],
    ["Approved. Nice work", "Approved. Nice work"],
    ["Pass the flag to the parser", null],
    ["PASSWORD is unset", null],
    ["The verdict: unclear", null],
    ["Verdicts: many", null],
    ["```ts\nverdict: string;\n```", null],
    ["Verdict:", null],
  ])("the verdict of %j", (text, verdict) => {
    expect(restoredLines(text)).toEqual(verdict ? [verdict] : []);
  });

  test.each([
    ["See src/a.ts:12, (b.py:3:7) and `c.rs:4-9`.", ["src/a.ts:12", "b.py:3", "c.rs:4"]],
    ["**a.ts**:12 and a.ts:12", ["a.ts:12"]],
    [
      "Makefile:3 .npmrc:1 lib/x.odin:80 src\\a.cs:5",
      ["Makefile:3", ".npmrc:1", "lib/x.odin:80", "src\\a.cs:5"],
    ],
    ["问题在a.ts:12行", ["a.ts:12"]],
    ["At 12:30, 2026-03-01T09:30:00, 16:9, John 3:16, note:1, c:3, v1.2:3", []],
    ["localhost:3000 example.com:443 db.prod:5432 10.0.0.1:80 redis://cache.example.sh:6379", []],
    ["node:20 ghcr.io/acme/app:1 https://example.com/a.js:12", []],
  ])("the references of %j", (text, references) => {
    expect(citations(text).filter((cited) => !cited.startsWith("https://"))).toEqual(references);
  });

  test.each([
    ["See https://a.example/x.", "https://a.example/x"],
    ["(https://a.example/x?q=1&r[]=2), so", "https://a.example/x?q=1&r[]=2"],
    ["[https://a.example/A_(b)](https://a.example/A_(b))!", "https://a.example/A_(b)"],
    ["**<http://a.example:8080>** or http://", "http://a.example:8080"],
    ["见https://a.example/x。然后", "https://a.example/x"],
  ])("the URL of %j", (text, url) => {
    expect(citations(text)).toEqual([url]);
  });
});

test.each([
  ["Nothing to keep, at 12:30", "Done."],
  ["**Verdict:** REQUEST_CHANGES", "The critic says: *request   changes*."],
  ["VERDICT: Fail", "Its verdict is `fail`."],
  ["Verdict: ✅ pass", "It says PASS."],
  ["Verdict: not approved", "It is **not** approved."],
  ["Verdict: 通过", "Verdict是通过的"],
  ["a.ts:12", "In _./src/a.ts:12_."],
  ["pkg/__init__.py:3:7", "pkg/\\_\\_init\\_\\_.py:3"],
  ["src/a.ts:12", "`src/a.ts`, line 12"],
  ["https://a.example/x/.", "[It](HTTPS://A.example/x#top)"],
])("%j is faithfully told as %j", (result, reply) => {
  expect(restore(reply, result)).toBeNull();
});

test.each([
  ["Verdict: approved", "The verdict: not approved"],
  ["Verdict: fail", "Some tests may fail."],
  ["Verdict: pass", "Verdict: bypassed"],
  ["Verdict: FAIL, the cache is racy", "Verdict: FAIL, it has problems"],
  ["Bug at a.ts:12", "Bug at a.ts:123"],
  ["Bug at a.ts:12", "Bug at data.ts:12"],
  ["Bug at src/a.ts:12", "Bug at a.ts:12"],
  ["See https://a.example/x", "See https://a.example/xy or https://a.example/X"],
])("%j is restored after %j", (result, reply) => {
  expect(restore(reply, result)).toBe(`${reply}\n\nFrom critic, as written:\n> ${result}`);
});

test("only dropped lines are restored, once, under each teammate's name", () => {
  const review = {
    teammate: "critic",
    text: "Verdict: FAIL at a.ts:1\nKept b.ts:2\n- c.ts:3 and d.ts:4\nAgain c.ts:3",
  };
  const results = [review, { teammate: "scout", text: "Prose.\nhttps://a.example" }, review];
  expect(restoreDropped("See b.ts:2.", results)).toBe(
    "See b.ts:2.\n\nFrom critic, as written:\n> Verdict: FAIL at a.ts:1\n> - c.ts:3 and d.ts:4" +
      "\n\nFrom scout, as written:\n> https://a.example",
  );
});

test("when room is short, verdicts go first, teammates share it, and the rest is counted", () => {
  const findings = Array.from({ length: 50 }, (_, n) => `a.ts:${n}`).join("\n");
  const results = [
    { teammate: "a", text: findings },
    { teammate: "b", text: "b.ts:1\nVerdict: FAIL" },
  ];
  expect(restoreDropped("", results, { maxChars: 185 })).toBe(
    "\n\nFrom a, as written:\n> a.ts:0\n> a.ts:1\n\nFrom b, as written:\n> Verdict: FAIL\n> b.ts:1" +
      "\n\n(48 more lines from teammates did not fit here. Ask for the whole result.)",
  );
  expect(() => restoreDropped("", results, { maxChars: 99 })).toThrow("at least 100");
});

test("of a very long line, the references alone are restored", () => {
  expect(restore("", `${"word ".repeat(300)}a.ts:1`)).toBe("\n\nFrom critic, as written:\n> a.ts:1");
});

// Quadratic work on any of these would outlast the test's time limit.
test.each([
  "a",
  "a.",
  "a/",
  "_",
  "*",
  " ",
  ".",
  "1",
  ":1",
  "a.ts:1 ",
  "http://",
  "http://a(",
  "not ",
  "Verdict\n",
  "字",
])("a result of the largest size made of %j is handled", (unit) => {
  const filler = unit.repeat(262_144 / unit.length);
  for (const text of [
    `Verdict: x${filler}\nz.ts:9`,
    `https://a.example/${filler}x z.ts:9`,
    `${filler}.ts:1 z.ts:9`,
  ]) {
    expect(restore(text, text)).toBeNull();
    expect(restore("", text).length).toBeLessThanOrEqual(4000);
  }
});

describe("for any result", () => {
  const piece = fc.oneof(
    fc.constantFrom(
      "Verdict",
      "Verdict: ",
      "FAIL",
      "not ",
      "a.ts",
      "src/",
      ":",
      "12",
      "https://",
      "x.example",
      "```",
    ),
    fc.constantFrom(" ", " ", "\n", "\n", "**", "_", "\\", "(", ")", ".", "#", " line ", "😀", "字", "ß"),
    fc.nat(30).map((line) => ` b.py:${line} `),
    fc.string({ maxLength: 4 }),
  );
  const text = fc.array(piece, { maxLength: 40, size: "max" }).map((pieces) => pieces.join(""));
  const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 6, numRuns: 1000 });

  test("a reply that quotes it is left alone", () => {
    holds(text, text, (before, result) => restore(`${before}\n${result}\n${before}`, result) === null);
  });

  test("a restored reply is faithful", () => {
    holds(text, text, (reply, result) => restore(restore(reply, result) ?? reply, result) === null);
  });

  test("a reference that the reply lacks comes back", () => {
    holds(text, text, (reply, result) =>
      restore(reply, `${result} only/here.go:7`).includes("only/here.go:7"),
    );
  });

  test("the reply is kept as it is, and the budget holds", () => {
    holds(text, text, fc.integer({ min: 100, max: 250 }), (reply, result, maxChars) => {
      const restored = restore(reply, result, { maxChars }) ?? reply;
      return restored.startsWith(reply) && [...restored.slice(reply.length)].length <= maxChars;
    });
  });
});
