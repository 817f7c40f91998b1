import type { Random } from "@hermes-teammates/mock-host";

/** Few seeds come to these, so a team is far more likely to crash at them. */
export const RARE_WRITES = [
  "ledger.addLesson",
  "ledger.updateChain",
  "board.heartbeat",
  "board.unblock",
  "board.reopen",
  "board.approve",
  "board.archive",
  "child.steer",
  "host.sendMessage",
  "git.combine",
  "git.advance",
  "git.removeWorktree",
];

/** The calls that change something, at each of which a team can crash. */
export const WRITES = [
  ...RARE_WRITES,
  "ledger.create",
  "ledger.start",
  "ledger.update",
  "ledger.saveChain",
  "ledger.updateEntry",
  "ledger.takeLease",
  "board.createCard",
  "board.claim",
  "board.requestReview",
  "board.block",
  "board.comment",
  "host.launch",
  "git.addWorktree",
  "git.commitAll",
  "child.cancel",
];

/** One seed's settings and fault rates. Each fault is off in many seeds, so that the others get further. */
export interface Climate {
  steps: number;
  maxLiveRuns: number;
  /** The long one keeps an expiry from tidying up after the team. */
  claimTtlSeconds: number;
  /** Whether the board keeps a card that is blocked twice out of triage. */
  alternatesBlockKinds: boolean;
  /** The chance that a process is in a container, where only its lease says whether it lives. */
  hidden: number;
  /** The chance that a piece of work goes to a teammate that merges. */
  coding: number;
  /** The chance that a process is a service, and what its settings then say. */
  service: number;
  maxServiceRuns: number;
  retryInterrupted: number;
  /** The dollars that the team may spend in a month, at one for each call, until the faults end. */
  budget: number | null;
  /** Chances per call. */
  crash: number;
  ledgerFault: number;
  boardFault: number;
  hostFault: number;
  /** A write that crashes or fails far more often than the rest. */
  weakSpot: string;
  weakness: "crash" | "fault" | "none";
}

export function drawClimate(random: Random): Climate {
  return {
    steps: random.int(6, 30),
    maxLiveRuns: random.int(1, 3),
    claimTtlSeconds: random.pick([60, 86_400, 86_400]),
    alternatesBlockKinds: random.chance(0.5),
    hidden: random.pick([0, 0.5, 1]),
    coding: random.pick([0, 0, 0.8]),
    service: random.pick([0, 0, 0, 0.7]),
    maxServiceRuns: random.int(1, 3),
    retryInterrupted: random.int(0, 2),
    crash: random.pick([0, 0, 0.005, 0.03]),
    ledgerFault: random.pick([0, 0, 0.01, 0.05]),
    boardFault: random.pick([0, 0, 0.03, 0.15]),
    hostFault: random.pick([0, 0.1, 0.4]),
    weakSpot: random.pick(WRITES),
    weakness: random.pick(["crash", "crash", "fault", "none"]),
    budget: random.chance(0.25) ? random.int(1, 16) : null,
  };
}
