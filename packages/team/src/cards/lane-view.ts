import type { CardSummary } from "@hermes-teammates/lane";
import type { Config } from "../config.js";
import type { Core } from "../core.js";

const SHOWN = ["ready", "running", "review", "blocked"];

export interface LaneView {
  name: string;
  available: boolean;
  isProfile: boolean;
  /** Cards that are ready, running, in Review or blocked, newest first. */
  cards: CardSummary[];
  /** Cards in `todo`. */
  waiting: number;
}

/** The lane on `boardName`, or on the current board. One that cannot be read is shown as unavailable. */
export async function viewLane(
  { board, report }: Pick<Core, "board" | "report">,
  { settings }: Config,
  boardName: string | null,
): Promise<LaneView> {
  const none = { name: settings.lane, available: false, isProfile: false, cards: [], waiting: 0 };
  try {
    const name = board && (boardName ?? (await board.findBoard(null)));
    if (!board || !name) return none;
    const open = await board.listOpenCards(name, settings.lane);
    return {
      ...none,
      available: true,
      isProfile: await board.isDispatched(settings.lane),
      cards: open.filter(({ status }) => SHOWN.includes(status)),
      waiting: open.filter(({ status }) => status === "todo").length,
    };
  } catch (error) {
    report("reading the lane", error);
    return none;
  }
}
