import { useEffect, useRef, useState } from "preact/hooks";
import { type Failure, get } from "./request.js";

export interface Resource<Value> {
  /** Kept while the next is on its way, and when that fails. */
  value: Value | null;
  failure: Failure | null;
  /** `value` was read from another path. */
  outdated: boolean;
  reload(): void;
}

/** Reads a path, one request at a time: reloads that are asked for meanwhile become one. */
export function useResource<Value>(path: string): Resource<Value> {
  const [read, setRead] = useState<{ path: string; value: Value } | null>(null);
  const [failure, setFailure] = useState<Failure | null>(null);
  const reload = useRef(() => {});
  useEffect(() => {
    const left = new AbortController();
    let wanted = false;
    let busy = false;
    reload.current = async (): Promise<void> => {
      wanted = true;
      while (wanted && !busy) {
        wanted = false;
        busy = true;
        const answer = await get<Value>(path, left.signal);
        if (left.signal.aborted) return;
        busy = false;
        if (answer.ok) setRead({ path, value: answer.value });
        setFailure(answer.ok ? null : answer);
      }
    };
    reload.current();
    return () => left.abort();
  }, [path]);
  return {
    value: read?.value ?? null,
    failure,
    outdated: read?.path !== path,
    reload: () => void reload.current(),
  };
}
