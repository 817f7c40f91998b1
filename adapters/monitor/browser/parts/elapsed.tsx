import type { RunRow } from "@hermes-teammates/team";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isLive, secondsOf } from "../data/runs.js";
import { duration } from "./format.js";

/** Updates come about two seconds apart. With none, the run may have ended, so the count stops. */
const MAX_TICKS = 2;

/** How long a run took, or has taken by the server's `now`. */
export function Elapsed({ run, now }: { run: RunRow; now: number }): JSX.Element {
  const [ticked, setTicked] = useState(now);
  const live = isLive(run);
  useEffect(() => {
    if (!live) return;
    let ticks = 0;
    const timer = setInterval(() => setTicked(now + Math.min(++ticks, MAX_TICKS)), 1000);
    return () => clearInterval(timer);
  }, [now, live]);
  return <>{duration(secondsOf(run, Math.max(now, ticked)))}</>;
}
