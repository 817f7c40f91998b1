import type { Board, Card, CardRef, CardStatus } from "@hermes-teammates/lane";
import { type Clock, within } from "../clock.js";
import type { Config } from "../config.js";
import type { Core } from "../core.js";
import { messageOf, Refusal } from "../errors.js";
import { LIMITS } from "../limits.js";
import type { TeamRun } from "../runs/run-state.js";

/** Turns whatever the board throws, and a call that hangs, into `kanban_unavailable` with its cause. */
export function guarded(board: Board, clock: Clock): Board {
  return new Proxy(board, {
    get:
      (target, method: keyof Board) =>
      async (...args: unknown[]): Promise<unknown> => {
        try {
          return await within(clock, LIMITS.boardCallSeconds, Reflect.apply(target[method], target, args));
        } catch (cause) {
          throw new Refusal("kanban_unavailable", `The board did not answer: ${messageOf(cause)}`, {
            cause,
          });
        }
      },
  });
}

export function requireBoard({ board }: Pick<Core, "board">): Board {
  if (!board) throw new Refusal("kanban_unavailable", "This host has no Kanban board.");
  return board;
}

/** Checks a board that the caller named. Null, for the current board, passes through. */
export async function namedBoard(
  { board }: Pick<Core, "board">,
  name: string | undefined,
): Promise<string | null> {
  if (name === undefined) return null;
  if (!board) throw new Refusal("unsupported", "This host has no boards.");
  const found = await board.findBoard(name);
  if (!found) throw new Refusal("unknown_board", `Board ${name} does not exist or is archived.`);
  return found;
}

/** Checks that cards can be worked, and gives the board's name: `named`, or else the current one. */
export async function openLane(
  core: Pick<Core, "board">,
  { settings }: Config,
  named: string | null,
): Promise<string> {
  const board = requireBoard(core);
  if (await board.isDispatched(settings.lane)) {
    throw new Refusal(
      "lane_is_profile",
      `The lane "${settings.lane}" is also a profile, whose worker would take its cards. Set lane to another name.`,
    );
  }
  const name = named ?? (await board.findBoard(null));
  if (!name) throw new Refusal("kanban_unavailable", "There is no current board.");
  return name;
}

/** Runs imported from the Python plugin may name no board, and then mean the current one. */
export async function locateCard(board: Board, run: TeamRun): Promise<CardRef | null> {
  if (!run.cardId) return null;
  const name = run.board ?? (await board.findBoard(null));
  return name ? { board: name, id: run.cardId } : null;
}

export async function requireCard(core: Pick<Core, "board">, ref: CardRef): Promise<Card> {
  const card = await requireBoard(core).getCard(ref);
  if (!card) throw new Refusal("kanban_task_not_found", `Board ${ref.board} has no such card.`);
  return card;
}

export function isInLane({ assignee }: Card, { settings }: Config): boolean {
  return assignee?.trim().toLowerCase() === settings.lane;
}

/** The card, if it is in the lane and has one of the statuses. */
export async function laneCard(
  core: Pick<Core, "board">,
  config: Config,
  ref: CardRef,
  ...statuses: CardStatus[]
): Promise<Card> {
  const card = await requireCard(core, ref);
  const { lane } = config.settings;
  if (!isInLane(card, config)) {
    throw new Refusal(
      "kanban_task_not_in_lane",
      `Card ${card.id} is assigned to ${card.assignee ?? "nobody"}. Assign it to ${lane} first.`,
    );
  }
  if (statuses.includes(card.status)) return card;
  const code = statuses.includes("review") ? "kanban_task_not_in_review" : "kanban_task_not_ready";
  const hint = card.status === "todo" ? " Approve the cards that it depends on first." : "";
  throw new Refusal(code, `Card ${card.id} is ${card.status}, not ${statuses.join(" or ")}.${hint}`);
}

/** Keeps a chain from starting a card between another caller's reopening it and starting it. */
export function withCard<T>(
  { locks, ledger }: Pick<Core, "locks" | "ledger">,
  ref: CardRef | null | undefined,
  work: () => Promise<T>,
): Promise<T> {
  if (!ref) return work();
  const key = `card:${ref.board}:${ref.id}`;
  return locks.hold(key, () => ledger.dispatch?.hold(key, work) ?? work());
}
