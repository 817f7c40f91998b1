import { useEffect, useState } from "preact/hooks";
import type { Update } from "../../src/wire.js";
import { type Answer, type Failure, get } from "./request.js";

const RETRY_MS = 1000;

export interface TeamState {
  /** The last that was heard, which stays on screen while there is a failure. */
  team: Update | null;
  failure: Failure | null;
}

/** Follows the ledger from a cursor, while the page is visible. */
export function useTeam(): TeamState {
  const [state, setState] = useState<TeamState>({ team: null, failure: null });
  useEffect(() => {
    let team: Update | null = null;
    let following = new AbortController();

    async function follow(signal: AbortSignal): Promise<void> {
      while (!signal.aborted) {
        const answer: Answer<Update> = await get(`/api/team?after=${team?.sequence ?? ""}`, signal);
        if (signal.aborted) return;
        if (answer.ok) team = answer.value;
        setState({ team, failure: answer.ok ? null : answer });
        if (!answer.ok) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }

    function restart(): void {
      following.abort();
      following = new AbortController();
      if (!document.hidden) void follow(following.signal);
    }

    restart();
    document.addEventListener("visibilitychange", restart);
    return () => {
      following.abort();
      document.removeEventListener("visibilitychange", restart);
    };
  }, []);
  return state;
}
