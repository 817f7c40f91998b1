import { openBoard } from "../index.js";

// For each path that it is sent: opens the board, and races the other processes for one card.
process.on("message", async (path: string) => {
  const board = await openBoard(path);
  const card = { board: "default", title: "Race", body: "", assignee: "scout", parents: [] };
  const id = await board.createCard({ ...card, idempotencyKey: "race" });
  const claim = await board.claim({ board: "default", id }, String(process.pid), 900);
  await board.close();
  process.send?.({ id, won: claim !== null });
});
process.send?.("ready");
