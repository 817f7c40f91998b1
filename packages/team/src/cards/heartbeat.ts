import type { Core } from "../core.js";
import { laneChange, type Recorder, record } from "../runs/record.js";
import { cardOf, type TeamRun } from "../runs/run-state.js";

type Ports = Recorder & Pick<Core, "board">;

const MIN_INTERVAL_SECONDS = 30;
const MAX_INTERVAL_SECONDS = 1200;

/** Keeps a run's claim alive until the returned function is called, or the board refuses. */
export function keepClaim(core: Ports, run: TeamRun, ttlSeconds: number, beatNow: boolean): () => void {
  const [card, lane, board] = [cardOf(run), run.state?.lane, core.board];
  if (!card || !board || lane?.phase !== "working") return () => {};
  const interval = Math.min(Math.max(MIN_INTERVAL_SECONDS, Math.floor(ttlSeconds / 3)), MAX_INTERVAL_SECONDS);

  const beat = async (): Promise<void> => {
    // Set before the call, so that one which hangs does not hold up the next.
    cancel = core.clock.after(interval, beat);
    try {
      if (await board.heartbeat(card, lane.claim, ttlSeconds)) return;
      await record(core, run.id, (current) =>
        current.state?.lane?.phase === "working" ? laneChange(current, { type: "heartbeat_refused" }) : null,
      );
      cancel();
    } catch (error) {
      core.report(`keeping the claim of ${run.id}`, error);
    }
  };
  let cancel = core.clock.after(beatNow ? 0 : interval, beat);
  return () => cancel();
}
