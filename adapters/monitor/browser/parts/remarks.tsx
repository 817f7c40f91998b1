import type { RunRow, Work } from "@hermes-teammates/team";
import type { JSX } from "preact";
import { Facts, Notice } from "./layout.js";
import type { Tone } from "./status.js";

const SEVERITY_TONES: Record<string, Tone> = { none: "good", nit: "quiet", blocker: "bad" };

/** The run's view shows that text. */
const FOR_A_MODEL = " teammate_check gives that as earlier_text.";

/** What a person should know before trusting a run's result. */
export function Remarks({ run }: { run: RunRow }): JSX.Element {
  const { review, warnings = [], undelivered_steers: steers = [], work } = run;
  const notes = [
    ...warnings.map((warning) => `Warning: ${warning.replace(FOR_A_MODEL, "")}`),
    ...steers.map((steer) => `It never read this steer: ${steer}`),
  ];
  return (
    <>
      {run.gate && (
        <Notice tone={run.gate === "act" ? "good" : "waiting"}>
          Gate: {run.gate}. {!review?.note?.includes(run.gate_note ?? "") && run.gate_note}
        </Notice>
      )}
      {review?.severity && (
        <div class={`notice ${SEVERITY_TONES[review.severity] ?? "waiting"}`}>
          <strong>Reviewer's severity: {review.severity}</strong>
          <ul class="findings" aria-label="Findings">
            {review.findings?.map((finding) => (
              <li key={finding}>{finding}</li>
            ))}
          </ul>
        </div>
      )}
      {notes.map((note) => (
        <Notice tone="waiting" key={note}>
          {note}
        </Notice>
      ))}
      {work?.commit && <Commit work={work} shownNote={review?.note} />}
      {work && !work.commit && (
        <Notice tone="waiting">
          Its changes are outside the working folder.
          {work.branch && `\nBranch: ${work.branch}`}
          {work.folder && `\nFolder: ${work.folder}`}
          {work.machine && `\nMachine: ${work.machine}`}
        </Notice>
      )}
    </>
  );
}

export function mergeWords({ merge, into }: Work): string | undefined {
  const words = {
    waiting: `Goes into ${into} once it is approved`,
    queued: `Being merged into ${into}`,
    held: "Approved, and held",
    needs_person: "Needs a person",
    landed: `Landed on ${into}`,
    empty: "Nothing to merge",
    kept: "Left on its branch",
    discarded: "Discarded",
  };
  return merge && words[merge];
}

function Commit({ work, shownNote }: { work: Work; shownNote: string | undefined }): JSX.Element {
  const { branch, changes, note } = work;
  return (
    <>
      <Facts facts={{ Branch: branch, Changes: changes, Merge: mergeWords(work) }} />
      {note && note !== shownNote && <Notice tone="waiting">{note}</Notice>}
    </>
  );
}
