import { expect, onTestFinished, test } from "vitest";
import { openBoard } from "./index.js";

// What every board does is tested by `boardConformance`, in adapters/mock-host.

const fields = { board: "default", title: "Research", body: "Look", assignee: "scout", parents: [] };

async function open() {
  let count = 0;
  const board = await openBoard(":memory:", { newId: () => `t_${++count}` });
  onTestFinished(() => board.close());
  return board;
}

test("cards take their ids from newId, and give their parents in the order of those", async () => {
  const board = await open();
  expect([await board.createCard(fields), await board.createCard(fields)]).toEqual(["t_1", "t_2"]);
  const id = await board.createCard({ ...fields, parents: ["t_2", "t_1"] });
  expect((await board.getCard({ board: "default", id }))?.parents).toEqual(["t_1", "t_2"]);
});

test("a refusal names its cause", async () => {
  const board = await open();
  const card = { board: "default", id: await board.createCard(fields) };
  await expect(board.claim(card, "me", 0)).rejects.toThrow("TTL");
  const borrowed = { ...(await board.claim(card, "me", 60)), claimer: "you" };
  expect(await board.requestReview(card, borrowed, { summary: "", metadata: {} })).toEqual({
    accepted: false,
    reason: "the card is running under another claim",
  });
});
