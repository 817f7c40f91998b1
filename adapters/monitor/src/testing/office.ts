import { openBoard } from "@hermes-teammates/board";
import { openLedger } from "@hermes-teammates/ledger";
import { createMockHost, createVirtualClock, type Script } from "@hermes-teammates/mock-host";
import { createControlPanel, createTeam, readConfig } from "@hermes-teammates/team";
import { startMonitor } from "../index.js";

const START = Date.UTC(2026, 2, 10, 13, 30) / 1000;

export type Office = Awaited<ReturnType<typeof openOffice>>;

/** A real team on the mock host, and its page. The teammates' time passes only by `clock.advance`. */
export async function openOffice(
  teammates: Record<string, unknown>,
  scripts: Record<string, Script>,
  more: Record<string, unknown> = {},
) {
  await import("../../scripts/write-page.js");
  const clock = createVirtualClock(START);
  const host = createMockHost({ clock, scripts });
  const ledger = await openLedger(":memory:", { now: clock.now });
  const board = await openBoard(":memory:", { now: clock.now });
  const settings: Record<string, unknown> = { teammates, max_live_runs: 8, ...more };
  const team = createTeam({ host, clock, ledger, board, settings: () => settings, log: () => {} });
  // An action waits for its answer in real time.
  const after = (seconds: number, callback: () => void) => {
    const timer = setTimeout(callback, seconds * 1000);
    return () => clearTimeout(timer);
  };
  const config = () => readConfig(settings, process.cwd());
  const panel = createControlPanel({ ledger, board, config, host, clock: { now: clock.now, after } });
  const monitor = await startMonitor({ panel });

  async function call(tool: string, args: unknown) {
    const reply = await clock.run(team.call(tool, args, { conversation: "chat" }));
    if (!reply.ok) throw new Error(`${tool} failed: ${JSON.stringify(reply)}`);
    return reply as Record<string, unknown>;
  }

  return {
    ...{ clock, host, ledger, board, team, panel, monitor, call, settings },
    assign: async (teammate: string, goal: string, more = {}) =>
      String((await call("teammate_assign", { teammate, goal, ...more })).run_id),
    /** Each step is a teammate and a title, and waits for the one before. */
    chain: (...steps: [string, string][]) =>
      call("teammate_chain", {
        advance: true,
        steps: steps.map(([teammate, title]) => ({ teammate, title })),
      }),
    async close() {
      await monitor.close();
      await clock.run(team.close());
      await ledger.close();
      await board.close();
    },
  };
}
