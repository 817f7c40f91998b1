import assert from "node:assert/strict";
import type { CardRef, NewCard } from "@hermes-teammates/lane";
import { beforeEach, describe, expect, test } from "vitest";
import { type EmbeddedBoard, openBoard } from "./index.js";

const handOff = { summary: "Found it", metadata: { run: "r1", sources: [1, 2] } };
let board: EmbeddedBoard;
let time: number;

beforeEach(async () => {
  let count = 0;
  time = 1000;
  board = await openBoard(":memory:", { now: () => time, newId: () => `t_${++count}` });
  return () => board.close();
});

async function add(fields: Partial<NewCard> = {}): Promise<CardRef> {
  const card = {
    board: "default",
    title: "Research",
    body: "Look",
    assignee: "scout",
    parents: [],
    ...fields,
  };
  return { board: card.board, id: await board.createCard(card) };
}

async function take(card: CardRef) {
  const claim = await board.claim(card, "me", 60);
  assert(claim);
  return claim;
}

async function review(card: CardRef) {
  const claim = await take(card);
  expect(await board.requestReview(card, claim, handOff)).toEqual({ accepted: true });
  return claim.attempt;
}

const status = async (card: CardRef) => (await board.getCard(card))?.status;
const outcomes = async (card: CardRef) => (await board.getCard(card))?.attempts.map((each) => each.outcome);

describe("cards", () => {
  test("an approved card keeps its hand-off beside the note", async () => {
    const card = await add();
    await board.comment(card, { author: "ann", body: "First" });
    await board.comment(card, { author: "bob", body: "Second" });
    expect(await board.approve(card, await review(card), "Good")).toBe(true);
    expect(await board.getCard(card)).toEqual({
      id: "t_1",
      title: "Research",
      body: "Look",
      status: "done",
      assignee: "scout",
      parents: [],
      claim: null,
      attempts: [
        { id: 1, outcome: "review", ...handOff },
        { id: 2, outcome: "approved", summary: "Good", metadata: null },
      ],
      comments: [
        { author: "ann", body: "First" },
        { author: "bob", body: "Second" },
      ],
    });
  });

  test("only the newest hand-off can be approved, and only once", async () => {
    const card = await add();
    const first = await review(card);
    expect(await board.reopen(card)).toBe(true);
    expect(await board.approve(card, first, "")).toBe(false);
    const second = await review(card);
    expect(await board.approve(card, first, "")).toBe(false);
    expect(await board.approve(card, second, "")).toBe(true);
    expect(await board.approve(card, second, "")).toBe(false);
    expect(await board.reopen(card)).toBe(false);
  });

  test("a card blocked again and again never goes to triage", async () => {
    const card = await add();
    for (const reason of ["one", "two", "three"]) {
      expect(await board.unblock(card)).toBe(false);
      expect(await board.block(card, await take(card), reason)).toBe(true);
      expect(await status(card)).toBe("blocked");
      expect((await board.getCard(card))?.attempts.at(-1)).toMatchObject({
        outcome: "blocked",
        summary: reason,
      });
      expect(await board.unblock(card)).toBe(true);
    }
  });

  test("a key gives its card back unchanged, until that card is archived", async () => {
    const card = await add({ idempotencyKey: "k" });
    expect(await add({ idempotencyKey: "k", title: "Other" })).toEqual(card);
    expect((await board.getCard(card))?.title).toBe("Research");
    expect(await board.findCard("default", "k")).toBe(card.id);
    await board.archive(card);
    expect(await board.findCard("default", "k")).toBeNull();
    expect(await add({ idempotencyKey: "k" })).not.toEqual(card);
  });

  test("open cards are listed by assignee, newest first", async () => {
    const [old, done, archived, moved, recent] = [
      await add(),
      await add(),
      await add(),
      await add(),
      await add(),
    ];
    await board.approve(done, await review(done), "");
    await board.archive(archived);
    await board.reassign(moved, "writer");
    expect((await board.listOpenCards("default", "scout")).map((card) => card.id)).toEqual([
      recent.id,
      old.id,
    ]);
    expect(await board.listOpenCards("default", "writer")).toEqual([
      { id: moved.id, title: "Research", status: "ready" },
    ]);
  });

  test("bad input is named and writes nothing", async () => {
    await expect(add({ title: " " })).rejects.toMatchObject({ code: "invalid_argument" });
    await expect(add({ parents: ["t_9"] })).rejects.toMatchObject({ code: "unknown_parent" });
    await expect(add({ board: "nowhere" })).rejects.toMatchObject({ code: "unknown_board" });
    const card = await add();
    for (const ttl of [0, -1, Number.NaN]) await expect(board.claim(card, "me", ttl)).rejects.toThrow("TTL");
    expect(await board.comment(card, { author: "ann", body: " " })).toBe(false);
    expect(await board.listOpenCards("default", "scout")).toMatchObject([{ status: "ready" }]);
  });

  test("NUL and lone surrogates are replaced visibly", async () => {
    const card = await add({ body: "a\0b\ud800🙂" });
    expect((await board.getCard(card))?.body).toBe("a␀b\ufffd🙂");
  });
});

describe("claims", () => {
  test("a running card cannot be claimed, reassigned or linked", async () => {
    const [card, other] = [await add(), await add()];
    const claim = await take(card);
    expect(await board.claim(card, "you", 60)).toBeNull();
    expect(await board.reassign(card, "writer")).toBe(false);
    expect(await board.link(card, other.id)).toBe(false);
    expect(await board.getCard(card)).toMatchObject({
      status: "running",
      claim,
      assignee: "scout",
      parents: [],
    });
  });

  test("a claim lasts for its TTL from the last heartbeat, and never comes back", async () => {
    const card = await add();
    const claim = await take(card);
    time += 59;
    expect(await board.heartbeat(card, claim, 60)).toBe(true);
    time += 59;
    expect(await status(card)).toBe("running");
    time += 1;
    expect(await board.getCard(card)).toMatchObject({ status: "ready", claim: null });
    time -= 100;
    expect(await board.heartbeat(card, claim, 60)).toBe(false);
    expect(await outcomes(card)).toEqual(["abandoned"]);
  });

  test("a stale or borrowed claim writes nothing", async () => {
    const [card, other] = [await add(), await add()];
    const expired = await take(card);
    time += 60;
    const current = await take(card);
    for (const claim of [expired, { ...current, claimer: "you" }, await take(other)]) {
      expect(await board.heartbeat(card, claim, 60)).toBe(false);
      expect(await board.block(card, claim, "late")).toBe(false);
      expect(await board.requestReview(card, claim, handOff)).toEqual({
        accepted: false,
        reason: "the card is running under another claim",
      });
    }
    expect(await outcomes(card)).toEqual(["abandoned", "running"]);
  });

  test("archiving a running card abandons its attempt for good", async () => {
    const card = await add();
    await take(card);
    expect(await board.archive(card)).toBe(true);
    time += 60;
    expect(await board.archive(card)).toBe(false);
    expect(await board.getCard(card)).toMatchObject({
      status: "archived",
      attempts: [{ outcome: "abandoned" }],
    });
  });
});

describe("links", () => {
  test("a card waits until every parent is approved or archived", async () => {
    const [first, second] = [await add(), await add()];
    const card = await add({ parents: [second.id, first.id, first.id] });
    expect((await board.getCard(card))?.parents).toEqual([first.id, second.id]);
    await board.approve(first, await review(first), "");
    expect(await board.claim(card, "me", 60)).toBeNull();
    await board.archive(second);
    expect(await status(card)).toBe("ready");
    expect(await status(await add({ parents: [first.id, second.id] }))).toBe("ready");
  });

  test("linking holds a card back and unlinking frees it", async () => {
    const [parent, card] = [await add(), await add()];
    expect(await board.link(card, parent.id)).toBe(true);
    expect(await status(card)).toBe("todo");
    expect(await board.unlink(card, parent.id)).toBe(true);
    expect(await status(card)).toBe("ready");
    expect(await board.unlink(card, parent.id)).toBe(false);
  });

  test("a parent linked during review stops the approval and delays the rework", async () => {
    const [parent, card] = [await add(), await add()];
    const attempt = await review(card);
    await board.link(card, parent.id);
    expect(await board.approve(card, attempt, "")).toBe(false);
    await board.reopen(card);
    expect(await status(card)).toBe("todo");
  });

  test("cycles and unknown parents are refused", async () => {
    const top = await add();
    const middle = await add({ parents: [top.id] });
    const bottom = await add({ parents: [middle.id] });
    for (const parent of [top.id, middle.id, bottom.id, "t_9"])
      expect(await board.link(top, parent)).toBe(false);
    expect(await board.link(bottom, top.id)).toBe(true);
  });
});

describe("named boards", () => {
  test("the current board falls back to default, which cannot be archived", async () => {
    expect(await board.switchBoard("ops")).toBe(false);
    expect(await board.createBoard("Ops")).toBe(true);
    expect(await board.createBoard("ops")).toBe(false);
    expect(await board.findBoard(null)).toBe("default");
    expect(await board.switchBoard(" OPS ")).toBe(true);
    expect(await board.findBoard(null)).toBe("ops");
    expect(await board.archiveBoard("ops")).toBe(true);
    expect(await board.archiveBoard("default")).toBe(false);
    expect([await board.findBoard(null), await board.findBoard("ops")]).toEqual(["default", null]);
    await expect(board.createBoard("a/b")).rejects.toMatchObject({ code: "invalid_argument" });
  });

  test("cards, keys and links stay on their own board", async () => {
    await board.createBoard("ops");
    const here = await add({ idempotencyKey: "k" });
    const there = await add({ board: "ops", idempotencyKey: "k" });
    expect(there.id).not.toBe(here.id);
    expect(await board.getCard({ board: "ops", id: here.id })).toBeNull();
    expect(await board.link(there, here.id)).toBe(false);
  });

  test("an archived board reads as empty and refuses writes", async () => {
    await board.createBoard("ops");
    const card = await add({ board: "ops", idempotencyKey: "k" });
    const claim = await take(card);
    await board.archiveBoard("ops");
    expect(await board.getCard(card)).toBeNull();
    expect(await board.findCard("ops", "k")).toBeNull();
    expect(await board.listOpenCards("ops", "scout")).toEqual([]);
    expect(await board.requestReview(card, claim, handOff)).toMatchObject({ accepted: false });
    expect(await board.comment(card, { author: "ann", body: "Hello" })).toBe(false);
    await expect(add({ board: "ops" })).rejects.toMatchObject({ code: "unknown_board" });
  });
});
