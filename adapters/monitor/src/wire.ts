import type { Overview, RunRow } from "@hermes-teammates/team";

/** The team as it stands. */
export interface Snapshot extends Overview {
  /** The newest runs, for the timeline. */
  recent: RunRow[];
  /** Runs whose merge waits for a person. Their cards may be done already. */
  heldUp: RunRow[];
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
}
