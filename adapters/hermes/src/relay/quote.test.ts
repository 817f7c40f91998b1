import { readConfig } from "@hermes-teammates/team";
import { expect, it } from "vitest";
import { offerQuotes } from "./quote.js";

const config = async () => readConfig({ teammates: { writer: { relay: "quote" }, scout: {} } }, "/nowhere");
const card = (teammate: string, fields = {}) => ({ teammate, run_id: "tm_1", summary: "Text", ...fields });
const offer = (...cards: object[]) => offerQuotes({ ok: true, cards, relay_instruction: "Relay." }, config);
const QUOTED = card("writer", { relay_instruction: expect.stringContaining("[[quote tm_1]]") });

it("keeps a chain's own instruction only while some result has no marker", async () => {
  expect(await offer(card("writer"))).toEqual({ ok: true, cards: [QUOTED] });
  expect(await offer(card("writer"), card("scout"))).toEqual({
    ok: true,
    cards: [QUOTED, card("scout")],
    relay_instruction: "Relay.",
  });
});

it("offers no marker for last words, nor for another conversation's result", async () => {
  const cards = [card("writer", { summary_is: "Last words" }), card("writer", { run_id: undefined })];
  expect((await offer(...cards)).cards).toEqual(cards);
});
