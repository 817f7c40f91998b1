/** Lengths in code points, times in seconds. */
export const LIMITS = {
  argumentChars: 1_000_000,
  goalChars: 12_000,
  /** The goal as launched, with the demands that the team adds to it. */
  launchGoalChars: 16_000,
  messageChars: 4000,
  stopReasonChars: 500,
  sourceRuns: 8,
  tasks: 16,
  waitRuns: 16,
  waitSeconds: 300,
  checkWaitSeconds: 60,
  chainSteps: 8,
  routineSteps: 32,
  inputChars: 8000,
  cardTitleChars: 200,
  cardBodyChars: 4000,
  handOffChars: 4000,
  blockErrorChars: 500,
  outputChars: 24_000,
  /** What a teammate wrote beside its tool calls, if its last message says much less. */
  earlierTextChars: 32_000,
  /** Each text in a step. A longer one loses its middle. */
  stepChars: 16_000,
  lateTextChars: 262_144,
  /** A run's warnings, unread steers and review findings: this many of each, of this length. */
  notes: 20,
  noteChars: 1000,
  rosterReplyChars: 16_000,
  rosterTextChars: 300,
  rosterCards: 20,
  /** How long a reply waits for an ended run's hand-off before leaving it to the background. */
  handOffGraceSeconds: 5,
  /** How long a wait that is over gives its last look. */
  lastLookSeconds: 1,
  /** Longer than the two minutes for which Hermes' board can wait on a lock. */
  boardCallSeconds: 150,
  /** How long a child has to answer a stop or a message. */
  cancelSeconds: 10,
  closeSeconds: 10,
  maxBackoffSeconds: 60,
  /** How often to look for what another process changes without telling us. */
  pollSeconds: 1,
  reviewCheckSeconds: 600,
  reviewCheckOutputChars: 3500,
  /** The most of a reviewer's context that a commit's files and diff take. */
  reviewDiffChars: 22_000,
  /** What other machines can see of a commit's diff. */
  sharedDiffChars: 1_000_000,
  /** The longest that a coach's one call may take, and all that it is given to read. */
  coachSeconds: 60,
  coachContextChars: 100_000,
  /** How long an approval waits for its merge before leaving it to the background. */
  mergeWaitSeconds: 20,
  /** How long a service that is told to stop gives its live runs. */
  serviceGraceSeconds: 30,
} as const;
