import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Patch } from "../../src/wire.js";
import { useResource } from "../data/use-resource.js";
import { Loading, Notice, Verbatim } from "../parts/layout.js";

/** A run's commit as a patch, which is read only once it is asked for. */
export function Diff({ runId }: { runId: string }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="panel" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Diff</summary>
      {isOpen && <PatchText runId={runId} />}
    </details>
  );
}

function PatchText({ runId }: { runId: string }): JSX.Element {
  const { value, failure } = useResource<Patch>(`/api/runs/${encodeURIComponent(runId)}/diff`);
  if (!value) return failure ? <Notice tone="bad">{failure.message}</Notice> : <Loading />;
  return (
    <>
      {value.isCut && (
        <Notice tone="waiting">
          This is only its start. For all of it, run <code>teammates diff {runId}</code>.
        </Notice>
      )}
      <Verbatim text={value.patch || "It changed nothing."} />
    </>
  );
}
