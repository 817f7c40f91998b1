import type { RunDetail } from "@hermes-teammates/team";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { fellShort, LAST_SAID } from "../data/runs.js";
import { useStored } from "../data/use-stored.js";
import { type Heading, useMarkdown } from "../markdown/markdown.js";
import { Choices } from "../parts/choices.js";
import { count } from "../parts/format.js";
import { Empty, Notice, Section, Verbatim } from "../parts/layout.js";
import { jumpTo } from "./jump.js";

const VIEWS: [string, string][] = [
  ["formatted", "Formatted"],
  ["written", "As written"],
];
/** A text with less than either is taken in at a glance. */
const OUTLINE = { headings: 3, chars: 1500, depths: 3 };
const COPIED_MS = 2000;

export function Result({ detail: { run, result } }: { detail: RunDetail }): JSX.Element {
  const title = run.status === "needs_input" ? "Question" : fellShort(run) ? LAST_SAID : "Result";
  if (!result?.text)
    return (
      <Section title={title}>
        <Empty>The run left no text.</Empty>
      </Section>
    );
  const size = `${count(run.summary_chars)} characters`;
  return (
    <Section title={title} aside={result.truncated ? "Only its start" : size}>
      <div class="stack">
        {result.truncated && (
          <Notice tone="waiting">
            This is not the whole text. The ledger kept its first {count([...result.text].length)} characters,
            and the rest is lost.
          </Notice>
        )}
        <Reader text={result.text} name={result.truncated ? `${run.run_id}-start` : run.run_id} />
        {result.truncated && <p class="muted">The text was cut here.</p>}
      </div>
    </Section>
  );
}

/** A teammate's text, to read, copy or keep. `name` is that of its file. */
export function Reader({ text, name }: { text: string; name: string }): JSX.Element {
  const [view, setView] = useStored(`view ${name}`, "formatted");
  const { drawn, headings } = useMarkdown(text);
  const body = useRef<HTMLDivElement>(null);
  const isFormatted = view === "formatted";
  return (
    <div class="panel flush reader">
      <div class="toolbar">
        <Choices label="View" choices={VIEWS} chosen={view} choose={(next) => setView(() => next)} />
        <div class="tools">
          <Copy text={text} />
          <button type="button" class="button" onClick={() => download(text, `${name}.md`)}>
            Download
          </button>
        </div>
      </div>
      {isFormatted && headings.length >= OUTLINE.headings && text.length >= OUTLINE.chars && (
        <Outline
          headings={headings}
          open={(index) => jumpTo(body.current?.querySelector<HTMLElement>(`[data-heading="${index}"]`))}
        />
      )}
      <div class="reader-body" ref={body}>
        {isFormatted ? drawn : <Verbatim text={text} />}
      </div>
    </div>
  );
}

function Outline({ headings, open }: { headings: Heading[]; open(index: number): void }): JSX.Element {
  return (
    <details class="outline">
      <summary>Outline</summary>
      <ol>
        {headings.map(
          ({ text, depth }, index) =>
            depth < OUTLINE.depths && (
              <li key={index} class={`depth-${depth}`}>
                <button type="button" class="bare" onClick={() => open(index)}>
                  {text}
                </button>
              </li>
            ),
        )}
      </ol>
    </details>
  );
}

function Copy({ text }: { text: string }): JSX.Element {
  const [outcome, setOutcome] = useState<string | null>(null);
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("Copied");
    } catch {
      // A browser has no clipboard for a page that came over plain HTTP from another machine.
      setOutcome("Not allowed");
    }
    setTimeout(() => setOutcome(null), COPIED_MS);
  }
  return (
    <button type="button" class="button" aria-live="polite" onClick={copy}>
      {outcome ?? "Copy"}
    </button>
  );
}

function download(text: string, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "text/markdown" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
