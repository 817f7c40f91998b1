import { readConfig } from "@hermes-teammates/team";
import { expect, it } from "vitest";
import { verbatimIn } from "./verbatim.js";

const config = async () =>
  readConfig({ teammates: { critic: { relay: "verbatim" }, scout: {} } }, "/nowhere");
const textsIn = async (reply) => (await verbatimIn({ ok: true, ...reply }, config)).map(({ text }) => text);

it("finds a verbatim teammate's results in a row, a wait and a chain, and not in the roster's previews", async () => {
  const rows = [
    { teammate: "critic", summary: "FAIL" },
    { teammate: "critic", summary: null },
    { teammate: "scout", summary: "Found" },
  ];
  for (const reply of [rows[0], { done: rows }, { cards: rows }])
    expect(await textsIn(reply)).toEqual(["FAIL"]);
  expect(await textsIn({ runs: rows })).toEqual([]);
});

it("leaves out a reference that a cut may have split", async () => {
  const clipped = { teammate: "critic", summary: "a.ts:1 b.ts:2", summary_clipped: true };
  const page = { result_page: "3 c.ts:3 d.ts:4", result_offset: 13 };
  expect(await textsIn({ ...clipped, ...page, next_offset: 28 })).toEqual(["a.ts:1 ", " c.ts:3 "]);
  expect(await textsIn({ ...clipped, ...page, next_offset: null })).toEqual(["a.ts:1 ", " c.ts:3 d.ts:4"]);
});
