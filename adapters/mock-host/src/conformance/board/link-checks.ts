import assert from "node:assert/strict";
import { assertHas } from "../store-assertions.js";
import { add, assertStatus, type BoardCheck, read, review, TTL, take } from "./fixtures.js";

/** Parents, and the cards that wait for them. */
export const linkChecks: BoardCheck[] = [
  {
    name: "a card waits until every parent is approved or archived",
    async verify(board) {
      const [first, second] = [await add(board), await add(board)];
      const card = await add(board, { parents: [second.id, first.id, first.id] });
      const [only, dropped] = [
        await add(board, { parents: [first.id] }),
        await add(board, { parents: [first.id] }),
      ];
      const grandchild = await add(board, { parents: [only.id] });
      assert.deepEqual((await read(board, card)).parents.toSorted(), [first.id, second.id].toSorted());
      await board.archive(dropped);
      const attempt = await review(board, first);
      await assertStatus(board, only, "todo");
      await board.approve(first, attempt, "");
      await assertStatus(board, only, "ready");
      await assertStatus(board, dropped, "archived");
      await assertStatus(board, grandchild, "todo");
      assert.equal(await board.claim(card, "me", TTL), null);
      await board.archive(second);
      await assertStatus(board, card, "ready");
      await assertStatus(board, await add(board, { parents: [first.id, second.id] }), "ready");
    },
  },
  {
    name: "a link holds a card back until it is taken away, and is refused for a cycle or a running card",
    needs: ["link", "unlink"],
    async verify(board) {
      const [top, middle] = [await add(board), await add(board)];
      const bottom = await add(board, { parents: [middle.id] });
      assert.deepEqual([await board.link(middle, top.id), await board.link(middle, top.id)], [true, true]);
      assertHas(await board.getCard(middle), { status: "todo", parents: [top.id] });
      for (const parent of [top.id, middle.id, bottom.id, "t_none"])
        assert.equal(await board.link(top, parent), false);
      assert.equal(await board.link({ ...top, id: "t_none" }, top.id), false);
      assert.deepEqual(
        [await board.link(bottom, top.id), await board.unlink(bottom, middle.id)],
        [true, true],
      );
      await assertStatus(board, bottom, "todo");
      assert.deepEqual(
        [await board.unlink(middle, top.id), await board.unlink(middle, top.id)],
        [true, false],
      );
      await take(board, middle);
      assert.equal(await board.link(middle, top.id), false);
      assertHas(await board.getCard(middle), { status: "running", parents: [] });
    },
  },
  {
    name: "a parent linked later stops an approval, and delays a rework or an unblocked card",
    needs: ["link"],
    async verify(board) {
      const [parent, reviewed, blocked] = [await add(board), await add(board), await add(board)];
      const attempt = await review(board, reviewed);
      await board.block(blocked, await take(board, blocked), "stuck");
      for (const card of [reviewed, blocked]) assert.equal(await board.link(card, parent.id), true);
      assert.equal(await board.approve(reviewed, attempt, ""), false);
      assert.deepEqual([await board.reopen(reviewed), await board.unblock(blocked)], [true, true]);
      for (const card of [reviewed, blocked]) await assertStatus(board, card, "todo");
      await board.archive(parent);
      for (const card of [reviewed, blocked]) await assertStatus(board, card, "ready");
    },
  },
];
