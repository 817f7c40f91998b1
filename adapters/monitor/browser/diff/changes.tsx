import type { RunDetail, RunRow } from "@hermes-teammates/team";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { ChangedFile } from "../../src/run/wire.js";
import { useResource } from "../data/use-resource.js";
import { useStored } from "../data/use-stored.js";
import { Choices } from "../parts/choices.js";
import { count } from "../parts/format.js";
import { Empty, Loading, Notice, Section } from "../parts/layout.js";
import { jumpTo } from "../run/jump.js";
import { runPath } from "../run/paths.js";
import type { Comments } from "./comments.js";
import { Counts, FileChange, FileName, linesIn } from "./file.js";

const VIEWS: [string, string][] = [
  ["all", "All changes"],
  ["since", "Since the last round"],
];
/** What is drawn at first, so that a large change opens as fast as a small one. */
const FIRST = { lines: 300, linesOfFile: 150, files: 25 };

/** The last result before this one on its card, if this run has one to compare with it. */
export function lastRoundOf({ run, rounds }: RunDetail): RunRow | undefined {
  if (run.status !== "succeeded" || run.kind === "review") return undefined;
  const before = (later: RunRow): RunRow | undefined =>
    rounds.find((one) => one.run_id === later.previous_run_id);
  let earlier = before(run);
  while (earlier && earlier.status !== "succeeded") earlier = before(earlier);
  return earlier;
}

/** A run's commit, or else how its text differs from the last round's. */
export function Changes({ detail, comments }: { detail: RunDetail; comments: Comments | null }): JSX.Element {
  const { run_id: runId, work } = detail.run;
  const last = lastRoundOf(detail);
  const [view, setView] = useStored(`changes view ${runId}`, "all");
  const since = `?since=${encodeURIComponent(last?.run_id ?? "")}`;
  const canCompare = Boolean(work?.commit && last?.work?.commit);
  const isSince = canCompare && view !== "all";
  const path = runPath(runId, work?.commit ? `/files${isSince ? since : ""}` : `/text-changes${since}`);
  const none = work?.commit && !isSince ? "It changed no file." : "Nothing changed since the last round.";
  return (
    <Section title={work?.commit ? "Changes" : "Changes since the last round"}>
      <div class="stack">
        {canCompare && (
          <Choices
            label="Changes to show"
            choices={VIEWS}
            chosen={view}
            choose={(next) => setView(() => next)}
          />
        )}
        <Files key={path} path={path} runId={runId} none={none} comments={comments} />
      </div>
    </Section>
  );
}

interface FilesProps {
  path: string;
  runId: string;
  none: string;
  comments: Comments | null;
}

function Files({ path, runId, none, comments }: FilesProps): JSX.Element {
  const { value: files, failure, reload } = useResource<ChangedFile[]>(path);
  const [extent, setExtent] = useStored<"start" | "files" | "lines">(`extent ${path}`, "start");
  const list = useRef<HTMLDivElement>(null);
  if (!files && !failure) return <Loading />;
  if (!files)
    return (
      <>
        <Notice tone="bad">The changes cannot be read. {failure?.message}</Notice>
        <button type="button" class="button" onClick={reload}>
          Try again
        </button>
      </>
    );
  if (files.length === 0) return <Empty>{none}</Empty>;
  const shown = extent === "start" ? files.slice(0, FIRST.files) : files;
  const shares = extent === "lines" ? files.map(linesIn) : sharesOf(shown);
  const lines = files.reduce((total, file) => total + linesIn(file), 0);
  const hasFolded = shares.reduce((total, share) => total + share, 0) < lines;
  const renamed = files.filter(({ from }) => from).length;
  const rest = shown.length < files.length && (
    <button type="button" class="button" onClick={() => setExtent(() => "files")}>
      Show all {count(files.length)} files
    </button>
  );
  return (
    <>
      {files.length > 1 && (
        <details class="panel flush file-list" open>
          <summary>
            {count(files.length)} files{renamed > 0 && `, ${count(renamed)} renamed`} <Counts files={files} />
          </summary>
          <ol aria-label="Files">
            {shown.map((file, index) => (
              <li key={file.path}>
                <button type="button" class="bare" onClick={() => reveal(list.current?.children[index])}>
                  <FileName file={file} />
                </button>
              </li>
            ))}
          </ol>
          {(rest || hasFolded) && (
            <div class="toolbar more">
              {rest}
              {hasFolded && (
                <button type="button" class="button" onClick={() => setExtent(() => "lines")}>
                  Show all {count(lines)} lines
                </button>
              )}
            </div>
          )}
        </details>
      )}
      <div class="stack" ref={list}>
        {shown.map((file, index) => (
          <FileChange
            key={file.path}
            name={`${path} ${file.path}`}
            runId={runId}
            file={file}
            share={shares[index] ?? 0}
            comments={comments}
          />
        ))}
      </div>
      {rest}
    </>
  );
}

function reveal(file: Element | undefined): void {
  if (!(file instanceof HTMLDetailsElement)) return;
  file.open = true;
  jumpTo(file);
  file.querySelector("summary")?.focus({ preventScroll: true });
}

/** Short files come first, so that a lock file does not use up the room of the code beside it. */
function sharesOf(files: ChangedFile[]): number[] {
  const shares = files.map(() => 0);
  let room = FIRST.lines;
  for (const [index, lines] of [...files.map(linesIn).entries()].sort(([, a], [, b]) => a - b)) {
    shares[index] = Math.min(lines, FIRST.linesOfFile, room);
    room -= shares[index];
  }
  return shares;
}
