import { expect, test } from "vitest";
import { expandQuotes, quoteInstruction } from "./index.js";

const [A, B, OTHER] = ["a", "b", "c"].map((digit) => `tm_${digit.repeat(12)}`);
const TEXTS = { [A]: "# Plan\nIt costs $& more.", [B]: `See [[quote ${A}]].` };
const expand = (reply) => expandQuotes(reply, async (id) => TEXTS[id] ?? null);

test("the marker that the instruction names becomes the exact text", async () => {
  const [marker] = /\[\[.*\]\]/.exec(quoteInstruction(A));
  expect(await expand(`Here:\n${marker}\nDone.`)).toBe(`Here:\n${TEXTS[A]}\nDone.`);
});

test.each([`\`[[quote ${A}]]\``, `**[[quote ${A}]]**`, `[[ Quote: ${A} ]]`, `[quote ${A}]`])(
  "%s is read as a marker",
  async (marker) => expect(await expand(marker)).toBe(TEXTS[A]),
);

test("a quote in mid-line gets lines of its own", async () => {
  expect(await expand(`It says [[quote ${A}]] and no more.`)).toBe(
    `It says \n\n${TEXTS[A]}\n\n and no more.`,
  );
});

test("a result cannot pull in another, an unknown run is said to be missing, and a repeat is not copied", async () => {
  expect(await expand([B, OTHER, B].map((id) => `[[quote ${id}]]`).join("\n"))).toBe(
    `${TEXTS[B]}\n[This conversation has no result ${OTHER} to quote.]\n[Quoted above.]`,
  );
});

test("a reply with no marker is left alone", async () => {
  expect(await expand(`Run ${A} says "quote".`)).toBeNull();
});
