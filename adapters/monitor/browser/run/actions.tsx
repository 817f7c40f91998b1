import type { RunDetail } from "@hermes-teammates/team";
import type { JSX } from "preact";
import { gateOf, isLive } from "../data/runs.js";
import type { Comments } from "../diff/comments.js";
import { CarryOn } from "../work/carry-on.js";
import { ActionForm } from "./action-form.js";
import { RequestChanges } from "./request-changes.js";

interface Props {
  detail: RunDetail;
  /** Of the result that is on screen. */
  resultHash: string | null;
}

export function Actions({ detail, resultHash, comments }: Props & { comments: Comments }): JSX.Element {
  const { run } = detail;
  const runId = run.run_id;
  const asks = run.status === "needs_input";
  const undecidable = whyUndecidable({ detail, resultHash });
  return (
    <div class="actions">
      <CarryOn runId={runId} />
      <ActionForm
        name={`approve ${runId}`}
        button="Approve"
        look="primary"
        hint={
          run.work?.into
            ? `Merges this commit into ${run.work.into}, and completes the card.`
            : "Completes the card with the result above."
        }
        done="Approved."
        closed={whyNoApproval(detail, undecidable)}
        action={() => ({ type: "approve", runId, resultHash })}
      />
      <RequestChanges run={run} resultHash={resultHash} closed={undecidable} comments={comments} />
      <ActionForm
        name={`message ${runId}`}
        field={{ label: asks ? "Your answer" : `Message to ${run.teammate}`, required: true, rows: 3 }}
        button={asks ? "Answer" : "Steer"}
        look="primary"
        hint={asks ? "Starts a new run that carries on." : "It reads this at its next step."}
        done={asks ? "Answered. The new run is under Rounds." : "Sent."}
        closed={whyDeaf(detail)}
        action={(message) => ({ type: "message", runId, message, steerOnly: !asks })}
      />
      <ActionForm
        name={`stop ${runId}`}
        field={{ label: "Reason to stop (optional)", required: false, rows: 1 }}
        button="Stop"
        look="danger"
        hint={run.kanban_task ? "Ends the run, and blocks its card." : "Ends the run."}
        done="Told to stop."
        closed={isLive(run) ? null : "The run has ended."}
        action={(reason) => ({ type: "stop", runId, reason: reason.trim() || undefined })}
      />
    </div>
  );
}

/** The control panel has the last word. This only keeps the page from offering what it would refuse. */
function whyUndecidable({ detail: { run, card }, resultHash }: Props): string | null {
  if (run.kanban_outcome !== "review") return "This result is not in Review.";
  if (resultHash !== run.result_hash) return "The result has changed.";
  if (card?.run && card.run.run_id !== run.run_id) return "A newer run has this card.";
  if (card && card.status !== "review") return `The card is ${card.status}, not in Review.`;
  if (!card && ["approved", "sent_back", "moved"].includes(run.review?.state ?? ""))
    return "It has left Review.";
  const gate = gateOf(run);
  return gate ? `${gate}.` : null;
}

function whyNoApproval({ run, card }: RunDetail, undecidable: string | null): string | null {
  const { work, gate, review } = run;
  if (work?.merge === "held") return "It is approved already.";
  // Its card was completed on the board, which merges nothing and settles no escalation.
  const waits = work?.merge === "needs_person" || (gate === "escalate" && review?.state === "needs_review");
  return waits && card?.status === "done" ? null : undecidable;
}

function whyDeaf({ run, rounds }: RunDetail): string | null {
  if (run.status !== "needs_input") {
    if (run.status === "running") return null;
    return isLive(run) ? "The run has not begun." : "The run has ended.";
  }
  const answered = rounds.some(
    (next) => next.previous_run_id === run.run_id && next.kind === "answer" && next.status !== "cancelled",
  );
  return answered ? "The question has been answered." : null;
}
