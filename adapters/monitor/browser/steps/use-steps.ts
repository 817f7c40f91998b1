import { useEffect, useState } from "preact/hooks";
import type { ListedStep } from "../../src/run/wire.js";
import { type Failure, get } from "../data/request.js";
import { runPath } from "../run/paths.js";

export interface Steps {
  /** Null until all that there were at first have been read. */
  all: ListedStep[] | null;
  failure: Failure | null;
}

/** Steps are only ever appended, so it asks for those after the last that it has, each time that `beat` changes. */
export function useSteps(runId: string, count: number, beat: unknown): Steps {
  const [steps, setSteps] = useState<Steps>({ all: count === 0 ? [] : null, failure: null });
  const [reader] = useState(() => ({
    known: [] as ListedStep[],
    count,
    isBusy: false,
    left: new AbortController(),
  }));
  useEffect(() => () => reader.left.abort(), []);
  useEffect(() => {
    reader.count = count;
    if (!reader.isBusy && reader.known.length < count) void readOn();
  }, [count, beat]);

  async function readOn(): Promise<void> {
    reader.isBusy = true;
    for (let isBehind = true; isBehind; ) {
      const after = reader.known.at(-1)?.number ?? 0;
      const answer = await get<ListedStep[]>(runPath(runId, `/steps?after=${after}`), reader.left.signal);
      if (!answer.ok) {
        setSteps(({ all }) => ({ all, failure: answer }));
        break;
      }
      reader.known = [...reader.known, ...answer.value];
      isBehind = answer.value.length > 0 && reader.known.length < reader.count;
      if (!isBehind) setSteps({ all: reader.known, failure: null });
    }
    reader.isBusy = false;
  }
  return steps;
}
