import assert from "node:assert/strict";
import { assertHas, assertIds, assertRising } from "../store-assertions.js";
import { add, assertClaimRefused, assertStatus, type BoardCheck, outcomes, TTL, take } from "./fixtures.js";

export const claimChecks: BoardCheck[] = [
  {
    name: "a claim lasts for its TTL from the last heartbeat, and never comes back",
    async verify(board, { clock, open }) {
      const [card, other] = [await add(board), await open()];
      const claim = await take(board, card);
      const attempts = [{ id: claim.attempt, outcome: "running", summary: null, metadata: null }];
      assertHas(await other.getCard(card), {
        status: "running",
        claim: { ...claim, claimer: "me" },
        attempts,
      });
      clock.time += TTL - 0.125;
      assert.equal(await other.claim(card, "you", TTL), null);
      assert.equal(await board.heartbeat(card, claim, 10.5), true);
      clock.time += 10.375;
      await assertStatus(other, card, "running");
      clock.time += 0.125;
      assertHas(await other.getCard(card), { status: "ready", claim: null });
      clock.time -= 100;
      await assertClaimRefused(board, card, claim);
      assert.deepEqual(await outcomes(board, card), ["abandoned"]);

      await take(board, card);
      clock.time += TTL;
      assertHas(await other.listOpenCards("default", "scout"), [{ status: "ready" }]);
    },
  },
  {
    name: "an expired, stale or borrowed claim writes nothing",
    async verify(board, { clock }) {
      const [card, other] = [await add(board), await add(board)];
      const unnoticed = await take(board, card);
      clock.time += TTL;
      await assertClaimRefused(board, card, unnoticed);
      const expired = await take(board, card);
      clock.time += TTL;
      const current = await take(board, card);
      assertRising([unnoticed.attempt, expired.attempt, current.attempt]);
      for (const claim of [expired, { ...current, claimer: "you" }, await take(board, other)])
        await assertClaimRefused(board, card, claim);
      assert.deepEqual(await outcomes(board, card), ["abandoned", "abandoned", "running"]);
    },
  },
  {
    name: "archiving a running card abandons its attempt for good",
    async verify(board, { clock }) {
      const card = await add(board);
      const claim = await take(board, card);
      assert.equal(await board.archive(card), true);
      await assertClaimRefused(board, card, claim);
      clock.time += TTL;
      assert.deepEqual([await board.archive(card), await board.claim(card, "me", TTL)], [false, null]);
      assertHas(await board.getCard(card), {
        status: "archived",
        claim: null,
        attempts: [{ outcome: "abandoned" }],
      });
    },
  },
  {
    name: "a card is reassigned unless it is running",
    needs: ["reassign"],
    async verify(board, { clock }) {
      const card = await add(board);
      await take(board, card);
      assert.equal(await board.reassign(card, "writer"), false);
      assertHas(await board.getCard(card), { assignee: "scout" });
      clock.time += TTL;
      assert.equal(await board.reassign(card, "writer"), true);
      await assertIds(board.listOpenCards("default", "scout"), []);
      await assertIds(board.listOpenCards("default", "writer"), [card.id]);
      assert.equal(await board.reassign(card, null), true);
      assertHas(await board.getCard(card), { assignee: null });
      assert.equal(await board.reassign({ ...card, id: "t_none" }, "writer"), false);
    },
  },
];
