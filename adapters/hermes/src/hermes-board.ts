import { dirname, join } from "node:path";
import type { Attempt, Board, Card } from "@hermes-teammates/lane";
import type { HermesCard, Shim } from "./shim.js";

const OUTCOMES: Record<string, Attempt["outcome"]> = {
  review_requested: "review",
  blocked: "blocked",
  completed: "approved",
};

/** Hermes' Kanban as a Board. */
export function createHermesBoard({ call }: Shim): Board {
  return {
    findBoard: (name) => call("kanban.find_board", { name }),
    isDispatched: (name) => call("kanban.is_profile", { name }),
    findCard: (board, key) => call("kanban.find", { board, key }),
    listOpenCards: async (board, assignee) => (await call("kanban.list_open", { board, assignee })) ?? [],
    async getCard(card) {
      const found = await call("kanban.get", card);
      return found && toCard(found);
    },
    async createCard({ board, subscriber, idempotencyKey, ...card }) {
      const fields = { ...card, idempotency_key: idempotencyKey };
      const id = subscriber
        ? await call("kanban.create_subscribed", { conversation: subscriber, board, fields })
        : await call("kanban.create", { board, name: board, fields });
      if (!id) throw new Error(`Board ${board} is missing or archived.`);
      return id;
    },
    async claim(card, claimer, ttl) {
      const attempt = await call("kanban.claim", { ...card, claimer, ttl });
      return attempt === null ? null : { claimer, attempt };
    },
    async requestReview(card, { attempt }, handOff) {
      const [accepted, reason] =
        (await call("kanban.request_review", { ...card, attempt, ...handOff })) ?? [];
      return accepted ? { accepted } : { accepted: false, reason: reason ?? "board missing" };
    },
    heartbeat: async (card, claim, ttl) => !!(await call("kanban.heartbeat", { ...card, ...claim, ttl })),
    block: async (card, { attempt }, reason) => !!(await call("kanban.block", { ...card, attempt, reason })),
    unblock: async (card) => !!(await call("kanban.unblock", card)),
    reopen: async (card) => !!(await call("kanban.reopen", card)),
    approve: async (card, attempt, note) => !!(await call("kanban.approve", { ...card, attempt, note })),
    comment: async (card, comment) => !!(await call("kanban.comment", { ...card, ...comment })),
    archive: async (card) => !!(await call("kanban.archive", card)),
  };
}

function workspaceOf(task: HermesCard["task"]): Pick<Card, "workspace"> {
  const { id, workspace_kind: kind, workspace_path: path, branch_name: branch } = task;
  if (kind === "dir") return { workspace: { kind: "folder", path, branch: null } };
  if (kind !== "worktree") return {};
  if (!task.project_id || !path?.endsWith(join(".worktrees", id)))
    return { workspace: { kind, path, branch } };
  // A project gives every card such a path, and a branch with its id. Only another branch is the card's own wish.
  return branch && !branch.includes(id) ? { workspace: { kind, path: dirname(dirname(path)), branch } } : {};
}

function toCard({ task, madeIn, parents, runs, comments }: HermesCard): Card {
  const { id, title, assignee, status, claim_lock: claimer, current_run_id: attempt } = task;
  return {
    id,
    title,
    assignee,
    status,
    parents,
    body: task.body ?? "",
    ...workspaceOf(task),
    ...(madeIn && { madeIn }),
    claim: status === "running" && claimer && attempt !== null ? { claimer, attempt } : null,
    attempts: runs.map(({ id, outcome, summary, metadata }) => ({
      id,
      summary,
      metadata,
      outcome: outcome === null ? "running" : (OUTCOMES[outcome] ?? "abandoned"),
    })),
    comments: comments.map(({ author, body }) => ({ author, body })),
  };
}
