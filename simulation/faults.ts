import type { Board, CardRef } from "@hermes-teammates/lane";
import { LedgerError } from "@hermes-teammates/ledger";
import { type Fault, type FaultPlan, InjectedFault, withFaults } from "@hermes-teammates/mock-host";
import { WRITES } from "./climate.js";
import type { Kanban } from "./kanban.js";
import type { World } from "./world.js";

export const WEAK_SPOT_CHANCE = 0.3;
/** Past the team's time limit for a board call, so that a write can land after the team gave up on it. */
export const MAX_DELAY_SECONDS = 200;
const LOCK_WAIT_SECONDS = 120;
const PASS: Fault = { kind: "pass" };

function plan(world: World, port: string, decide: (call: string) => Fault): FaultPlan {
  return {
    clock: world.clock,
    decide(method) {
      const fault = world.healed ? PASS : decide(`${port}.${method}`);
      if (fault.kind === "pass") return fault;
      world.reach(`${port} fault: ${fault.kind}`);
      world.note("  fault", `${port}.${method}`, fault.kind, "seconds" in fault ? fault.seconds : "");
      return fault;
    },
  };
}

function strikes({ random, climate }: World, call: string, chance: number): boolean {
  return random.chance(climate.weakness === "fault" && climate.weakSpot === call ? WEAK_SPOT_CHANCE : chance);
}

function anyFault({ random }: World): Fault {
  const kind = random.pick([
    "throw",
    "throw",
    "lose_reply",
    "lose_reply",
    "delay",
    "delay_reply",
    "hang",
  ] as const);
  return { kind, seconds: random.next() * random.pick([2, 20, MAX_DELAY_SECONDS]) } as Fault;
}

/** A ledger call is refused, is slow, or lands and still fails, as a commit whose sync fails can. */
export function ledgerFaults(world: World): FaultPlan {
  return plan(world, "ledger", (call) => {
    if (world.ledgerIsFull && WRITES.includes(call))
      return { kind: "throw", error: new LedgerError("ledger_full", "The disk is full.") };
    if (!strikes(world, call, world.climate.ledgerFault)) return PASS;
    const kind = world.random.pick(["throw", "lose_reply", "delay", "delay_reply"] as const);
    if (kind === "delay" || kind === "delay_reply") return { kind, seconds: world.random.next() * 2 };
    return { kind, error: new LedgerError("ledger_busy", "The ledger failed.") };
  });
}

/** Git takes its time, and now and then fails before it has done anything. */
export function gitFaults(world: World): FaultPlan {
  return plan(world, "git", (call) => {
    if (!strikes(world, call, world.climate.hostFault / 2)) return PASS;
    const kind = world.random.pick([
      "delay",
      "delay",
      "delay_reply",
      "delay_reply",
      "delay_reply",
      "throw",
    ] as const);
    return { kind, seconds: world.random.next() * 2 };
  });
}

export function childFaults(world: World): FaultPlan {
  return plan(world, "child", (call) =>
    strikes(world, call, world.climate.hostFault) ? anyFault(world) : PASS,
  );
}

/** A host answers late, and a launch or a message may fail. The port allows no more. */
export function hostFaults(world: World): FaultPlan {
  return plan(world, "host", (call) => {
    if (!strikes(world, call, world.climate.hostFault / 2)) return PASS;
    const isLaunch = call === "host.launch";
    if (isLaunch && world.random.chance(0.3)) return { kind: "throw" };
    if (call === "host.sendMessage") return anyFault(world);
    return { kind: "delay_reply", seconds: world.random.next() * (isLaunch ? 15 : 1) };
  });
}

/** The board as one process reaches it. A call that was sent lands even if its team is gone by then. */
export function faultyBoard(world: World, kanban: Kanban, board: Board): Board {
  const faults = plan(world, "board", (call) => {
    const locked = kanban.lockedUntil - world.elapsed;
    if (locked <= 0 || !WRITES.includes(call))
      return strikes(world, call, world.climate.boardFault) ? anyFault(world) : PASS;
    world.reach("board locked");
    return locked < LOCK_WAIT_SECONDS
      ? { kind: "delay", seconds: locked }
      : { kind: "throw", error: new InjectedFault("The board is locked.") };
  });
  const faulty = withFaults(board, faults);
  const attemptsOn = async (ref: CardRef): Promise<unknown> =>
    (await kanban.moves.getCard(ref))?.attempts.length;
  return {
    ...faulty,
    // No board can fence a claim. One that was overtaken, and lands on a card put back since, is left to expire.
    claim: async (ref, claimer, ttl) => {
      const before = await attemptsOn(ref);
      const claim = async (): ReturnType<Board["claim"]> =>
        (await attemptsOn(ref)) === before ? board.claim(ref, claimer, ttl) : null;
      return withFaults({ claim }, faults).claim();
    },
  };
}
