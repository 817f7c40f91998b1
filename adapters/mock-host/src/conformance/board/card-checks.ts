import assert from "node:assert/strict";
import {
  assertHas,
  assertIds,
  assertRefused,
  assertRising,
  assertSameJson,
  ODD_JSON,
  present,
  RAW_TEXT as RAW,
  SHOWN_TEXT as SHOWN,
} from "../store-assertions.js";
import {
  add,
  assertAbsent,
  assertStatus,
  type BoardCheck,
  HAND_OFF,
  read,
  review,
  TTL,
  take,
} from "./fixtures.js";

/** A card's way from `ready` to `done`. */
export const cardChecks: BoardCheck[] = [
  {
    name: "an approved card keeps its hand-off, note and comments, on every connection",
    async verify(board, { open, clock }) {
      const [card, other] = [await add(board, { subscriber: "chat" }), await open()];
      const fresh = {
        id: card.id,
        title: "Research",
        body: "Look",
        assignee: "scout",
        parents: [],
        claim: null,
      };
      assert.deepEqual(await other.getCard(card), { ...fresh, status: "ready", attempts: [], comments: [] });
      const comments = [
        { author: "bob", body: "First" },
        { author: "ann", body: "Second" },
      ];
      for (const comment of comments) {
        assert.equal(await board.comment(card, comment), true);
        clock.time -= 1;
      }
      const attempt = await review(board, card);
      assertHas(await other.getCard(card), { status: "review", claim: null });
      assert.equal(await other.approve(card, attempt, "Good"), true);
      const done = await read(board, card);
      const approval = {
        id: present(done.attempts[1]).id,
        outcome: "approved",
        summary: "Good",
        metadata: null,
      };
      const attempts = [{ id: attempt, outcome: "review", ...HAND_OFF }, approval];
      assert.deepEqual(done, { ...fresh, status: "done", attempts, comments });
      assertRising([attempt, approval.id]);
    },
  },
  {
    name: "only the newest hand-off can be approved, and only once",
    async verify(board) {
      const card = await add(board);
      assert.equal(await board.reopen(card), false);
      const first = await review(board, card);
      assert.deepEqual([await board.unblock(card), await board.claim(card, "me", TTL)], [false, null]);
      assert.equal(await board.reopen(card), true);
      assert.equal(await board.approve(card, first, ""), false);
      const second = await review(board, card);
      for (const stale of [first, 2 ** 40]) assert.equal(await board.approve(card, stale, ""), false);
      assert.equal(await board.approve(card, second, ""), true);
      assert.deepEqual([await board.approve(card, second, ""), await board.reopen(card)], [false, false]);
    },
  },
  {
    name: "a card can be blocked and unblocked again and again",
    async verify(board) {
      const card = await add(board);
      for (const summary of ["one", "two", "three"]) {
        assert.equal(await board.unblock(card), false);
        assert.equal(await board.block(card, await take(board, card), summary), true);
        assert.deepEqual([await board.reopen(card), await board.claim(card, "me", TTL)], [false, null]);
        const blocked = await read(board, card);
        assertHas(blocked, { status: "blocked", claim: null });
        assertHas(blocked.attempts.at(-1), { outcome: "blocked", summary, metadata: null });
        assert.equal(await board.unblock(card), true);
        await assertStatus(board, card, "ready");
      }
    },
  },
  {
    name: "a key gives its card back unchanged, until that card is archived",
    async verify(board) {
      const card = await add(board, { idempotencyKey: "k" });
      await board.approve(card, await review(board, card), "");
      assert.deepEqual(await add(board, { idempotencyKey: "k", title: "Other" }), card);
      assertHas(await board.getCard(card), { title: "Research", status: "done" });
      assert.deepEqual(
        [await board.findCard("default", "k"), await board.findCard("default", "K")],
        [card.id, null],
      );
      await board.archive(card);
      assert.equal(await board.findCard("default", "k"), null);
      const next = await add(board, { idempotencyKey: "k" });
      assert.notEqual(next.id, card.id);
      assert.equal(await board.findCard("default", "k"), next.id);
      assert.notDeepEqual(await add(board, { idempotencyKey: "" }), await add(board, { idempotencyKey: "" }));
    },
  },
  {
    name: "open cards are listed by assignee, newest first",
    async verify(board, { clock }) {
      const [old, done, archived] = [await add(board), await add(board), await add(board)];
      clock.time -= 100;
      const [recent, other] = [await add(board), await add(board, { assignee: "writer" })];
      await board.approve(done, await review(board, done), "");
      await board.archive(archived);
      await review(board, old);
      assert.deepEqual(await board.listOpenCards("default", "scout"), [
        { id: recent.id, title: "Research", status: "ready" },
        { id: old.id, title: "Research", status: "review" },
      ]);
      await assertIds(board.listOpenCards("default", "writer"), [other.id]);
      assert.equal(await board.isDispatched("scout"), false);
    },
  },
  {
    name: "bad input is named, and a missing card or board refuses every write",
    async verify(board) {
      const card = await add(board);
      await assertRefused(add(board, { title: " " }), "invalid_argument");
      await assertRefused(add(board, { parents: [card.id, "t_none"] }), "unknown_parent");
      await assertRefused(add(board, { board: "nowhere" }), "unknown_board");
      for (const ttl of [0, -1, Number.NaN, Infinity])
        await assertRefused(board.claim(card, "me", ttl), "invalid_argument");
      assert.equal(await board.comment(card, { author: "ann", body: " " }), false);
      assert.equal(await board.comment(card, { author: " ", body: "Hello" }), false);
      const claim = await take(board, card);
      await assertRefused(board.heartbeat(card, claim, 0), "invalid_argument");
      for (const name of ["nowhere", RAW]) {
        await assertAbsent(board, { ...card, id: name }, claim);
        await assertAbsent(board, { ...card, board: name }, claim);
        assert.deepEqual([await board.findBoard(name), await board.findCard(name, "k")], [null, null]);
        await assertIds(board.listOpenCards(name, "scout"), []);
      }
      assert.deepEqual(
        [await board.findBoard(null), await board.findBoard("default")],
        ["default", "default"],
      );
      await assertIds(board.listOpenCards("default", "scout"), [card.id]);
      assertHas(await board.getCard(card), { claim, comments: [] });
    },
  },
  {
    name: "NUL and lone surrogates are shown in text, while metadata comes back exactly",
    async verify(board) {
      const card = await add(board, { title: RAW, body: RAW, assignee: RAW, idempotencyKey: RAW });
      assert.equal(await board.findCard("default", RAW), card.id);
      await assertIds(board.listOpenCards("default", RAW), [card.id]);
      await board.comment(card, { author: RAW, body: RAW });
      assert.equal(await board.block(card, present(await board.claim(card, RAW, TTL)), RAW), true);
      await board.unblock(card);
      const claim = await take(board, card);
      await board.requestReview(card, claim, { summary: RAW, metadata: ODD_JSON });
      await board.approve(card, claim.attempt, RAW);
      const done = await read(board, card);
      assertHas(done, {
        title: SHOWN,
        body: SHOWN,
        assignee: SHOWN,
        comments: [{ author: SHOWN, body: SHOWN }],
      });
      assertHas(done.attempts, Array(3).fill({ summary: SHOWN }));
      assertSameJson(done.attempts[1]?.metadata, ODD_JSON);
    },
  },
];
