import assert from "node:assert/strict";
import { assertIds, assertRefused } from "../store-assertions.js";
import { add, assertAbsent, type BoardCheck, take } from "./fixtures.js";

export const namedBoardChecks: BoardCheck[] = [
  {
    name: "the current board is shared, and falls back to default, which cannot be archived",
    needs: ["createBoard", "switchBoard", "archiveBoard"],
    async verify(board, { open, race }) {
      const other = await open();
      assert.deepEqual([await board.switchBoard("ops"), await board.archiveBoard("ops")], [false, false]);
      assert.deepEqual([await board.createBoard("Ops"), await board.createBoard("ops")], [true, false]);
      assert.deepEqual([await other.findBoard(null), await other.findBoard(" OPS")], ["default", "ops"]);
      assert.equal(await board.switchBoard(" OPS "), true);
      assert.equal(await other.findBoard(null), "ops");
      assert.deepEqual([await board.archiveBoard("ops"), await board.archiveBoard("default")], [true, false]);
      assert.deepEqual([await other.findBoard(null), await other.findBoard("ops")], ["default", null]);
      assert.deepEqual([await board.createBoard("ops"), await board.switchBoard("ops")], [false, false]);
      for (const name of ["a/b", "", "-a", "a".repeat(65)])
        await assertRefused(board.createBoard(name), "invalid_argument");

      const made = await race(8, (racer, index) => racer.createBoard(`b${index % 4}`));
      assert.equal(made.filter(Boolean).length, 4);
      assert(!(await race(8, (racer, index) => racer.switchBoard(`b${index % 4}`))).includes(false));
      await board.archiveBoard(String(await board.findBoard(null)));
      assert.equal(await board.findBoard(null), "default");
    },
  },
  {
    name: "cards, keys and links stay on their board, which reads as empty once it is archived",
    needs: ["createBoard", "archiveBoard", "link"],
    async verify(board) {
      await board.createBoard("ops");
      const here = await add(board, { idempotencyKey: "k" });
      const there = await add(board, { board: "ops", idempotencyKey: "k" });
      assert.notEqual(there.id, here.id);
      assert.equal(await board.link(there, here.id), false);
      await assertRefused(add(board, { board: "ops", parents: [here.id] }), "unknown_parent");
      await assertIds(board.listOpenCards("ops", "scout"), [there.id]);
      const claim = await take(board, there);
      await assertAbsent(board, { ...there, board: "default" }, claim);
      await board.archiveBoard("ops");
      await assertAbsent(board, there, claim);
      assert.deepEqual(
        [await board.findCard("ops", "k"), await board.listOpenCards("ops", "scout")],
        [null, []],
      );
      await assertRefused(add(board, { board: "ops" }), "unknown_board");
      assert.equal(await board.findCard("default", "k"), here.id);
    },
  },
];
