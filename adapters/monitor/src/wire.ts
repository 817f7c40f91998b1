import type {
  Action,
  BudgetStanding,
  InboxItem,
  Obstacle,
  Overview,
  Prospect,
  RoutineView,
  RunRow,
  ServiceStatus,
  SpendRow,
  WorkAction,
} from "@hermes-teammates/team";

/** What `/api/actions/:id` takes. */
export type PageAction = Action | WorkAction;

/** An item of the inbox, with the start of its text. It has a prospect if it is about a run. */
export interface Need extends InboxItem {
  prospect?: Prospect;
}

/** The team as it stands. */
export interface Snapshot extends Overview {
  /** The newest runs, for the timeline. */
  recent: RunRow[];
  /** Runs whose merge waits for a person. Their cards may be done already. */
  heldUp: RunRow[];
  /** Runs whose commit is being merged, is held up, or will be merged once it is approved. */
  merges: RunRow[];
  /** `total` counts the items that were left out too. */
  inbox: { items: Need[]; total: number; problems: string[] };
  /** Null if the panel cannot say. */
  service: ServiceStatus | null;
  /** What to type before the words of a command, such as `hermes teammates`. */
  command: string;
}

/** The answer of `/api/runs/:id/diff`. */
export interface Patch {
  patch: string;
  isCut: boolean;
}

/** The answer of `/api/team`. Its `sequence` is the next cursor. */
export interface Update extends Snapshot {
  /** The runs with an event since the cursor. Null if any run may have changed. */
  changed: string[] | null;
}

/** The answer of `/api/runs`. */
export interface HistoryPage {
  runs: RunRow[];
  /** Pass it as `before` for the next page. Null on the last. */
  older: string | null;
  /** Pass it as `before` for the previous page. Empty if that is the first, and null on the first. */
  newer: string | null;
  /** Of all pages. Null if the panel cannot count. */
  total: number | null;
}

/** The answer of `/api/spend`. */
export interface Spend {
  /** Every day of the span by the server's calendar, oldest first, as 2026-03-09. */
  days: string[];
  /** By day and teammate. */
  rows: SpendRow[];
  budgets: BudgetStanding[];
}

/** The answer of `/api/routines`. */
export interface RoutineList {
  routines: (RoutineView & { obstacles: Obstacle[] })[];
}

/** The answer of `/api/obstacles`. */
export interface ObstacleList {
  obstacles: Obstacle[];
}
