/** `docs/reference/page.md` explains them. */
export const LIMITS = {
  bodyBytes: 65_536,
  actionIdChars: 100,
  patchChars: 500_000,
  historyRows: 50,
  timelineRuns: 100,
  inboxItems: 100,
  inboxTextChars: 600,
  spendDays: 366,
  /** A page that is further behind than this reads everything again. */
  events: 500,
  /** How often a waiting request asks the ledger for events. */
  eventPollMs: 100,
  /** A card moved on the board makes no event, so no request waits longer than this. */
  boardPollMs: 2000,
  /** The shortest rest between two readings of the team. */
  restMs: 250,
  /** After a slow reading the rest is this many times as long as it took. SQLite blocks the process. */
  restFactor: 3,
  /** A host's first reading can take many seconds, and the page must not give up during the rest after it. */
  longestRestMs: 5000,
} as const;
