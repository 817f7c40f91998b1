// Rows as in broken-ledgers.ts.

const inCard = (alter) => (board) => ({
  async getCard(ref) {
    const card = await board.getCard(ref);
    return card && { ...card, ...alter(card) };
  },
});

/** Shows a card as `todo` for good if it waited when a call looked, and that call should have freed it. */
const stranding = (methods) => (board, stranded) => {
  const shown = (card) => (stranded[card.id] ? { ...card, status: "todo" } : card);
  return {
    getCard: async (ref) => shown(await board.getCard(ref)),
    listOpenCards: async (...given) => (await board.listOpenCards(...given)).map(shown),
    ...methods(board, stranded),
  };
};
const isDone = async (board, id) => (await board.getCard({ board: "default", id })).status === "done";

export const brokenBoards = [
  [
    "reverses comments",
    "keeps its hand-off",
    inCard(({ comments }) => ({ comments: comments.toReversed() })),
  ],
  [
    "approves any attempt",
    "newest hand-off",
    (board) => ({
      approve: async (card, _attempt, note) =>
        board.approve(card, (await board.getCard(card)).attempts.at(-1).id, note),
    }),
  ],
  [
    "drops the reason",
    "blocked and unblocked",
    (board) => ({ block: (card, claim) => board.block(card, claim, "") }),
  ],
  [
    "ignores keys",
    "a key gives",
    (board) => ({ createCard: (card) => board.createCard({ ...card, idempotencyKey: "" }) }),
  ],
  [
    "lists oldest first",
    "listed by assignee",
    (board) => ({ listOpenCards: async (...given) => (await board.listOpenCards(...given)).toReversed() }),
  ],
  [
    "makes up a board",
    "bad input",
    (board) => ({ findBoard: async (name) => name ?? board.findBoard(name) }),
  ],
  ["drops NUL", "lone surrogates", inCard(({ body }) => ({ body: body.replace("␀", "") }))],
  [
    "rounds a TTL",
    "lasts for its TTL",
    (board) => ({ heartbeat: (card, claim, ttl) => board.heartbeat(card, claim, Math.ceil(ttl)) }),
  ],
  [
    "ignores the claimer",
    "borrowed claim",
    (board) => ({ heartbeat: (card, claim, ttl) => board.heartbeat(card, { ...claim, claimer: "me" }, ttl) }),
  ],
  [
    "archives twice",
    "archiving a running",
    (board) => ({ archive: (card) => board.archive(card).then(() => true) }),
  ],
  [
    "cannot unassign",
    "reassigned",
    (board) => ({ reassign: (card, assignee) => board.reassign(card, assignee ?? "") }),
  ],
  [
    "keeps one parent",
    "every parent",
    (board) => ({ createCard: (card) => board.createCard({ ...card, parents: card.parents.slice(0, 1) }) }),
  ],
  [
    "unlinks what was not linked",
    "holds a card back",
    (board) => ({ unlink: (...given) => board.unlink(...given).then(() => true) }),
  ],
  [
    "links only ready cards",
    "linked later",
    (board) => ({
      link: async (card, parent) =>
        (await board.getCard(card)).status !== "ready" || board.link(card, parent),
    }),
  ],
  [
    "has one current board",
    "current board",
    (board) => ({ findBoard: (name) => board.findBoard(name ?? "default") }),
  ],
  [
    "looks for keys on one board",
    "stay on their board",
    (board) => ({ findCard: (_name, key) => board.findCard("default", key) }),
  ],

  // These look and then write in two steps, and go wrong only beside other calls.
  [
    "reads a status, then claims",
    "racing claims",
    (board) => ({
      async claim(card, claimer, ttl) {
        if ((await board.getCard(card)).status !== "ready") return null;
        return (await board.claim(card, claimer, ttl)) ?? (await board.getCard(card)).claim;
      },
    }),
  ],
  [
    "reads a claim, then hands off",
    "racing hand-offs",
    (board) => ({
      async requestReview(card, claim, handOff) {
        const isHeld = (await board.getCard(card)).claim?.attempt === claim.attempt;
        const answer = await board.requestReview(card, claim, handOff);
        return isHeld ? { accepted: true } : answer;
      },
    }),
  ],
  [
    "looks for a key, then creates",
    "racing creates",
    (board, keys) => ({
      findCard: async (_name, key) => keys[key] ?? null,
      async createCard({ idempotencyKey, ...card }) {
        keys[idempotencyKey] ??= await board.createCard(card);
        return keys[idempotencyKey];
      },
    }),
  ],
  [
    "reads the other parents, then approves",
    "finish at once",
    stranding((board, stranded) => ({
      async approve(card, attempt, note) {
        const open = await board.listOpenCards(card.board, "scout");
        const sawOther = open.some(({ id, status }) => id !== card.id && status === "review");
        const approved = await board.approve(card, attempt, note);
        for (const { id, status } of open)
          if (sawOther && status === "todo" && (await board.getCard({ ...card, id })).status === "ready")
            stranded[id] = true;
        return approved;
      },
    })),
  ],
  [
    "reads the parent, then creates",
    "created while its parent",
    stranding((board, stranded) => ({
      async createCard(card) {
        const [parent] = card.parents;
        const waits = parent && !(await isDone(board, parent));
        const id = await board.createCard(card);
        stranded[id] = waits && (await isDone(board, parent));
        return id;
      },
    })),
  ],
  [
    "looks for a cycle, then links",
    "racing links",
    (board) => ({
      async link(card, parent) {
        const above = new Set([parent]);
        for (const id of above)
          for (const next of (await board.getCard({ ...card, id })).parents) above.add(next);
        await board.link(card, parent);
        return !above.has(card.id);
      },
    }),
  ],
];
