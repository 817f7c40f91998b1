import { openBoard } from "@hermes-teammates/board";
import { LedgerError, openLedger } from "@hermes-teammates/ledger";
import { createMockHost, createVirtualClock, scriptedFaults, withFaults } from "@hermes-teammates/mock-host";
import { createTeam } from "@hermes-teammates/team";
import { onTestFinished } from "vitest";

export const ledgerError = new LedgerError("ledger_busy", "The ledger failed.");
export const PASS = { kind: "pass" };
export const REFUSED = { kind: "throw", error: ledgerError };
export const LANDS_AND_FAILS = { kind: "lose_reply", error: ledgerError };
export const HANG = { kind: "hang" };

/** One process whose children work until the test ends them. `restart` replaces its team, as after a crash. */
export async function restartableTeam(settings = {}) {
  const clock = createVirtualClock();
  const ledger = await openLedger(":memory:", { now: clock.now });
  const board = await openBoard(":memory:", { now: clock.now });
  onTestFinished(() => Promise.all([ledger.close(), board.close()]));
  const faults = Object.fromEntries(
    ["ledger", "board", "host", "child"].map((port) => [port, scriptedFaults(clock)]),
  );
  const teammates = {
    scout: {},
    typed: { output_schema: { type: "object" }, limits: { seconds: 60 } },
    gated: { review: { check: ["test"] } },
  };
  const scripts = Object.fromEntries(
    Object.keys(teammates).map((name) => [name, () => new Promise(() => {})]),
  );
  const host = createMockHost({ clock, scripts, childFaults: faults.child });

  function teamOn(process) {
    let alive = true;
    const port = (target, plan, methods) =>
      withFaults(target, { clock, decide: (...call) => (alive ? plan.decide(...call) : HANG) }, methods);
    const team = createTeam({
      host: port(process, faults.host),
      ledger: port(
        ledger,
        faults.ledger,
        Object.keys(ledger).filter((name) => name !== "onAction"),
      ),
      board: port(board, faults.board),
      clock: { now: clock.now, after: (seconds, fire) => clock.after(seconds, () => alive && fire()) },
      settings: { teammates, claim_ttl_seconds: 86_400, ...settings },
      runCheck: async () => ({ passed: false, output: "Wrong" }),
      log: () => {},
    });
    const begin = (tool, args) => team.call(`teammate_${tool}`, args, { conversation: "chat" });
    const restart = () => {
      alive = false;
      return teamOn(process);
    };
    return { team, begin, restart, call: (tool, args) => clock.run(begin(tool, args)) };
  }

  const ref = { board: "default", id: "" };
  const card = () => board.getCard(ref);
  const first = teamOn(host);
  return {
    ...first,
    ...{ clock, ledger, board, host, scripts, teammates, faults, ref, card },
    peer: () => teamOn(host.spawnPeer()),
    statuses: async () => (await ledger.list({ order: "oldest" })).map(({ status }) => status),
    async onCard(teammate = "scout") {
      ref.id = await board.createCard({ ...ref, title: "Fix", body: "", assignee: "teammates", parents: [] });
      return { teammate, kanban_task: ref.id };
    },
    async chain() {
      const reply = await first.call("chain", {
        steps: [{ teammate: "scout", title: "Fix" }],
        advance: true,
      });
      ref.id = reply.cards[0].kanban_task;
      await clock.advance(1);
    },
    async finish(index, outcome = { text: "Done" }) {
      host.children[index].finish(outcome);
      await clock.advance(5);
    },
  };
}

export const task = { teammate: "scout", goal: "Look" };
export const typed = { teammate: "typed", goal: "Decide" };
