import type { RunDetail } from "@hermes-teammates/team";
import type { JSX } from "preact";
import { runHref } from "../data/route.js";
import { Notice } from "../parts/layout.js";

/** Where the run's review stands, and what has overtaken it. `shownHash` is that of the result on screen. */
export function Notices({ detail, shownHash }: { detail: RunDetail; shownHash: string | null }): JSX.Element {
  const { run, card, result } = detail;
  const newer = run.kanban_outcome && card?.run?.run_id !== run.run_id ? card?.run : null;
  return (
    <>
      {run.review?.note && <Notice tone="waiting">{run.review.note}</Notice>}
      {run.review?.retry_run_id && (
        <Notice tone="waiting">
          <a href={runHref(run.review.retry_run_id)}>Its review</a> gave no verdict. Retry{" "}
          <code>{run.review.retry_run_id}</code> to have this result judged again.
        </Notice>
      )}
      {result?.truncated && <Notice tone="waiting">Only the start of its text was kept.</Notice>}
      {shownHash !== run.result_hash && (
        <Notice tone="waiting">The ledger now has another result for this run. Reload to read it.</Notice>
      )}
      {detail.card_problem && <Notice tone="bad">{detail.card_problem}</Notice>}
      {newer && (
        <Notice tone="waiting">
          This is no longer the card's newest run. <a href={runHref(newer.run_id)}>Open the newest</a>
        </Notice>
      )}
    </>
  );
}
