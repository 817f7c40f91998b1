import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Failure } from "../data/request.js";
import { Choices } from "../parts/choices.js";
import { count, counted } from "../parts/format.js";
import { Loading, Notice, Section } from "../parts/layout.js";
import { type Entry, hasFailed } from "./entries.js";
import { StepEntry } from "./entry.js";

const VIEWS: [string, string][] = [
  ["all", "All"],
  ["failed", "Failed"],
];
const FIRST_ENTRIES = 30;
const MORE_ENTRIES = 200;

interface Props {
  runId: string;
  isLive: boolean;
  entries: Entry[] | null;
  failure: Failure | null;
}

/** What a run did, oldest first. It opens on the newest steps, and grows while the run works. */
export function Transcript({ runId, isLive, entries, failure }: Props): JSX.Element {
  const [view, setView] = useState("all");
  const failed = entries?.filter(hasFailed) ?? [];
  const calls = entries?.filter(({ step }) => step.type === "tool_call").length ?? 0;
  const tally = `${counted(calls, "tool call")}${failed.length > 0 ? ` · ${count(failed.length)} failed` : ""}`;
  return (
    <Section title="Steps" aside={entries && tally}>
      <div class="stack">
        {failure && <Notice tone="waiting">The newest steps cannot be read. {failure.message}</Notice>}
        {failed.length > 0 && (
          <Choices label="Steps to show" choices={VIEWS} chosen={view} choose={setView} />
        )}
        {entries ? (
          <Entries key={view} runId={runId} isLive={isLive} entries={view === "all" ? entries : failed} />
        ) : (
          !failure && <Loading />
        )}
      </div>
    </Section>
  );
}

function Entries({
  runId,
  isLive,
  entries,
}: {
  runId: string;
  isLive: boolean;
  entries: Entry[];
}): JSX.Element {
  // A new step pushes no old one out, since that one may be the one that is being read.
  const [from, setFrom] = useState(Math.max(0, entries.length - FIRST_ENTRIES));
  return (
    <div class="panel flush">
      {from > 0 && (
        <div class="toolbar">
          <span class="muted">{count(from)} earlier</span>
          <div class="tools">
            {from > MORE_ENTRIES && (
              <button type="button" class="button" onClick={() => setFrom(from - MORE_ENTRIES)}>
                Show {MORE_ENTRIES} more
              </button>
            )}
            <button type="button" class="button" onClick={() => setFrom(0)}>
              Show all
            </button>
          </div>
        </div>
      )}
      <ol class="steps">
        {entries.slice(from).map((entry) => (
          <li key={entry.step.number}>
            <StepEntry runId={runId} entry={entry} isLive={isLive} />
          </li>
        ))}
      </ol>
    </div>
  );
}
