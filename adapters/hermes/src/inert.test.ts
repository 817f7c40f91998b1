import { expect, it } from "vitest";
import { inert } from "./inert.js";

it.each([
  ["/** Doc. */ <b>{`n`}</b> `/a/b.txt`", "/** Doc. */ <b>{`n`}</b> `/a/b.txt`"],
  ["MEDıA:x MEDİA:x", "MEDıA\u2060:x MEDİA\u2060:x"],
  ["src/a.ts:1, and/or https://example.com/a.png", "src/a.ts:1, and/or https://example.com/a.png"],
  [
    "media:x ![a](b) <IMG src> [[as_document]]",
    "media\u2060:x !\u2060[a](b) <\u2060IMG src> [\u2060[as_document]]",
  ],
  ["> see ~/a.pdf\r\n`C:\\b.pdf", "> `see ~/a.pdf`\r\n`C:\\b.pdf`"],
])("shows %j in a gateway's chat as %j, and in a terminal as it is", (text, shown) => {
  expect([inert(text, { terminal: false }), inert(text, { terminal: true })]).toEqual([shown, text]);
});
