import type { Prospect } from "@hermes-teammates/team";
import type { JSX } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { TeamContext } from "../data/team-context.js";
import { useResource } from "../data/use-resource.js";
import { type Done, DoneNotice, NeedButtons } from "./need-buttons.js";
import { Obstacles } from "./obstacles.js";

/** For a run's view: what stands in the way of a retry, an answer or a rework, and Retry and Dismiss. */
export function CarryOn({ runId }: { runId: string }): JSX.Element | null {
  const team = useContext(TeamContext);
  const { value: prospect, reload } = useResource<Prospect>(`/api/prospects/${encodeURIComponent(runId)}`);
  // A process that ends, or a setting that changes, makes no event.
  useEffect(reload, [team]);
  const [done, setDone] = useState<Done | null>(null);
  // A result in Review and a question have their own buttons, and are dismissed from the inbox.
  const item = done
    ? undefined
    : team?.inbox.items.find(({ id, kind }) => id === runId && kind === "failure");
  const open = done?.runId ? null : prospect;
  if (!done && !item && !open?.retry_run_id && !open?.obstacles.length) return null;
  return (
    <div class="stack carry-on">
      <Obstacles obstacles={open?.obstacles ?? []} />
      {done && <DoneNotice done={done} />}
      <NeedButtons prospect={open} itemId={item?.id} onDone={setDone} />
    </div>
  );
}
