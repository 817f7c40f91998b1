export type CardStatus =
  "triage" | "todo" | "scheduled" | "ready" | "running" | "blocked" | "review" | "done" | "archived";

/** Where a card lives. `board` is a name that `findBoard` gave. */
export interface CardRef {
  board: string;
  id: string;
}

/** Proof of ownership of a running card. Writes that carry one are refused once it is stale. */
export interface Claim {
  claimer: string;
  /** The id of the attempt that the claim opened. */
  attempt: number;
}

/** One claim's work on a card, or one approval. */
export interface Attempt {
  id: number;
  /** `abandoned` covers an expired claim and a card moved away by hand. */
  outcome: "running" | "review" | "blocked" | "approved" | "abandoned";
  /** The hand-off's summary, the block's reason or the approval's note. */
  summary: string | null;
  metadata: Record<string, unknown> | null;
}

export interface CardComment {
  author: string;
  body: string;
}

export interface CardSummary {
  id: string;
  title: string;
  status: CardStatus;
}

export interface Card extends CardSummary {
  body: string;
  assignee: string | null;
  /** Ids of the cards that must finish first. */
  parents: string[];
  /** Where the card itself asks to be worked on, on boards that have that. */
  workspace?: { kind: "folder" | "worktree"; path: string | null; branch: string | null };
  /** The conversation whose model made the card, on boards where a model can. */
  madeIn?: string;
  /** Set while the card is running. */
  claim: Claim | null;
  /** Oldest first. */
  attempts: Attempt[];
  /** Oldest first. */
  comments: CardComment[];
}

export interface NewCard {
  board: string;
  title: string;
  body: string;
  assignee: string;
  parents: string[];
  /** A key that an unarchived card already has gives that card back, unchanged. */
  idempotencyKey?: string;
  /** The conversation to tell when the card reaches Review, on boards that can. */
  subscriber?: string;
}

export interface HandOff {
  summary: string;
  metadata: Record<string, unknown>;
}

export type ReviewAnswer = { accepted: true } | { accepted: false; reason: string };

/**
 * The card operations that a lane needs.
 *
 * A refusal is a return value and is final. A throw means "unknown, try again": the write may or may
 * not have happened. A missing or archived board refuses writes, reads as empty, and is never created.
 */
export interface Board {
  /** The board's name if it exists and is not archived. `null` asks for the current board. */
  findBoard(name: string | null): Promise<string | null>;
  /** Whether the host's own dispatcher would work on this assignee's cards. */
  isDispatched(assignee: string): Promise<boolean>;
  getCard(card: CardRef): Promise<Card | null>;
  /** The assignee's cards that are neither done nor archived, newest first. */
  listOpenCards(board: string, assignee: string): Promise<CardSummary[]>;
  /** The id of the unarchived card that has this idempotency key. */
  findCard(board: string, idempotencyKey: string): Promise<string | null>;
  /** Gives the card's id. It starts as `ready`, or as `todo` under an unfinished parent. */
  createCard(card: NewCard): Promise<string>;
  /** `ready` to `running`. */
  claim(card: CardRef, claimer: string, ttlSeconds: number): Promise<Claim | null>;
  heartbeat(card: CardRef, claim: Claim, ttlSeconds: number): Promise<boolean>;
  /** `running` to `review`. */
  requestReview(card: CardRef, claim: Claim, handOff: HandOff): Promise<ReviewAnswer>;
  /**
   * `running` to `blocked`. Some boards escalate a card to `triage` when it is blocked twice running
   * for the same kind; an adapter avoids that where it can, and callers read the status back.
   */
  block(card: CardRef, claim: Claim, reason: string): Promise<boolean>;
  /** `blocked` to `ready`, or to `todo` under an unfinished parent. */
  unblock(card: CardRef): Promise<boolean>;
  /** `review` to `ready`, or to `todo` under an unfinished parent. */
  reopen(card: CardRef): Promise<boolean>;
  /** `review` to `done`, if `attempt` is still the newest hand-off. Dependants become `ready`. */
  approve(card: CardRef, attempt: number, note: string): Promise<boolean>;
  comment(card: CardRef, comment: CardComment): Promise<boolean>;
  archive(card: CardRef): Promise<boolean>;
}
