import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { failure, times, world } from "./support/world.js";

const step = { teammate: "scout", title: "Look" };
const steps = [
  { teammate: "scout", title: " Look ", body: "Closely." },
  { teammate: "writer", title: "Write" },
  step,
];
const chain = (w, args, caller) => w.call("teammate_chain", { steps, ...args }, caller);
const openCards = (w) => w.board.listOpenCards("default", "teammates");

test("a chain is a row of linked cards, and an identical call gives the same ones", async () => {
  const w = await world();
  const [reply, again] = await Promise.all(times(2, () => w.begin("teammate_chain", { steps, start: null })));
  expect(reply).toEqual({
    ok: true,
    lane: "teammates",
    note: expect.any(String),
    cards: [
      { kanban_task: expect.any(String), title: "Look", teammate: "scout", status: "ready" },
      { kanban_task: expect.any(String), title: "Write", teammate: "writer", status: "todo" },
      { kanban_task: expect.any(String), title: "Look", teammate: "scout", status: "todo" },
    ],
  });
  expect(again).toEqual(reply);
  const ids = reply.cards.map((card) => card.kanban_task);
  expect(await Promise.all(ids.map((id) => w.card(id)))).toMatchObject([
    { parents: [], body: expect.stringMatching(/^Closely\.\n+Teammate: scout$/) },
    { parents: [ids[0]], body: "Teammate: writer" },
    { parents: [ids[1]] },
  ]);
  expect(w.host.launches).toEqual([]);
  expect((await chain(w, {}, { conversation: "s2" })).cards[0].kanban_task).not.toBe(ids[0]);
});

const withBoard = createHash("sha256")
  .update(["s1", "teammates", "default", '[{"teammate":"scout","title":"Café"}]'].join("\0"))
  .digest("hex")
  .slice(0, 16);

test.each([
  [{}, {}, "fe26b2f3c63fcecf"],
  [{ body: null }, {}, "fe26b2f3c63fcecf"],
  [{}, { board: " Default" }, withBoard],
])("the idempotency key is the Python plugin's (case %#)", async (more, args, digest) => {
  const w = await world();
  const { cards } = await chain(w, { steps: [{ title: "Café", teammate: "scout", ...more }], ...args });
  expect(await w.board.findCard("default", `hermes-teammates:chain:${digest}:0`)).toBe(cards[0].kanban_task);
});

test.each([
  ["invalid_board", { board: "!", steps: [] }],
  ["unknown_board", { board: "none", steps: [] }],
  ...[null, [], "a", [null], times(9, () => step)].map((bad) => ["invalid_chain", { steps: bad }]),
  ...[
    { title: " " },
    { title: "x".repeat(201) },
    { teammate: null },
    { body: 1 },
    { body: "x".repeat(4001) },
    { after: [1] },
    { after: [-1] },
    { after: [null] },
  ].map((change) => [
    "invalid_chain",
    {
      steps: [
        { ...step, teammate: "bad" },
        { ...step, ...change },
      ],
    },
  ]),
  ...[{ start: 1 }, { advance: "yes" }, { wait_seconds: 1.5 }, { wait_seconds: 301 }].map((args) => [
    "invalid_chain",
    args,
  ]),
  ["config_error", { steps: [step, { ...step, teammate: "bad" }] }],
  ["unknown_teammate", { steps: [step, { ...step, teammate: "nobody" }] }],
  ["lane_is_profile", {}],
])("%s before any write (case %#)", async (code, args) => {
  const w = await world({ teammates: { bad: 1 } });
  w.board.isDispatched = async () => true;
  expect(await chain(w, args)).toEqual(failure(code));
  expect(await openCards(w)).toEqual([]);
});

test("the largest chain is accepted, where there is a board", async () => {
  const args = {
    steps: times(8, () => ({ ...step, title: ` ${"😀".repeat(200)} `, body: "😀".repeat(4000) })),
  };
  expect((await chain(await world(), args)).cards).toHaveLength(8);
  expect(await chain(await world({ noBoard: true }), args)).toEqual(failure("kanban_unavailable"));
});

test("start runs the first card only", async () => {
  const w = await world();
  const reply = await chain(w, { start: true, wait_seconds: 9 });
  expect(reply).toMatchObject({
    started: { summary: "Found it.", kanban_outcome: "review" },
    cards: [{ status: "review" }, { status: "todo" }, { status: "todo" }],
  });
  await w.approve(reply.cards[0].kanban_task);
  await w.clock.advance(60);
  expect(w.host.launches).toHaveLength(1);
});

test("a failed start keeps the cards", async () => {
  const w = await world({ settings: { max_live_runs: 1 } });
  await w.assign("slow");
  expect(await chain(w, { start: true })).toMatchObject({ ok: true, started: failure("too_many_live_runs") });
  expect(await openCards(w)).toHaveLength(3);
});

test.each([
  ["throw", 2],
  ["lose_reply", 3],
])("after a %s at the third card, this call's %i cards are archived last first", async (kind, count) => {
  const w = await world();
  const other = await w.addCard();
  w.faults.board.failNext("createCard", 2, { kind: "pass" });
  w.faults.board.failNext("createCard", 1, { kind });
  const reply = await chain(w);
  expect(reply).toEqual(failure("kanban_chain_failed", { archived: times(count, () => expect.any(String)) }));
  expect((await w.card(reply.archived.at(-1))).parents).toEqual([]);
  expect(await openCards(w)).toMatchObject([{ id: other }]);
  expect((await chain(w)).ok).toBe(true);
});

test("a card that cannot be archived is listed", async () => {
  const w = await world();
  w.faults.board.failNext("createCard", 1, { kind: "lose_reply" });
  w.faults.board.failNext("archive");
  expect(await chain(w)).toMatchObject({
    archived: [],
    left_on_board: (await openCards(w)).map(({ id }) => id),
  });
});

test("a reused card that lost its link fails the chain, and no older card is archived", async () => {
  const w = await world();
  const [a, b] = (await chain(w)).cards.map((card) => card.kanban_task);
  await w.board.unlink(w.ref(b), a);
  expect(await chain(w)).toEqual(failure("kanban_chain_failed", { archived: [] }));
  expect(await openCards(w)).toHaveLength(3);
});
