import type { RunRow } from "@hermes-teammates/team";
import { length } from "@hermes-teammates/text";
import type { JSX } from "preact";
import { CommentBox } from "../diff/comment-box.js";
import {
  type Comments,
  composeFeedback,
  FEEDBACK_CHARS,
  type Feedback,
  isAt,
  keyOf,
  nameOf,
  wordComment,
} from "../diff/comments.js";
import { count } from "../parts/format.js";
import { Notice } from "../parts/layout.js";
import { Badge } from "../parts/status.js";
import { ActionForm } from "./action-form.js";

interface Props {
  run: RunRow;
  resultHash: string | null;
  closed: string | null;
  comments: Comments;
}

/** Sends a result back with a note, and with the comments on its lines. */
export function RequestChanges({ run, resultHash, closed, comments }: Props): JSX.Element {
  const runId = run.run_id;
  const compose = (note: string): Feedback => composeFeedback(note, comments.all, runId);
  return (
    <ActionForm
      name={`changes ${runId}`}
      field={{ label: "What should change?", required: compose("").sent.length === 0, rows: 3 }}
      button="Request changes"
      hint={`Sends the card back to ${run.teammate}.`}
      done="Sent back. The new run is under Rounds."
      closed={closed}
      hasHappened={run.review?.state === "sent_back"}
      flaw={(note) => {
        const over = length(note.trim()) - FEEDBACK_CHARS;
        return over > 0
          ? `That is ${count(over)} characters over the limit of ${count(FEEDBACK_CHARS)}.`
          : null;
      }}
      extra={(note) => (
        <Pending runId={runId} feedback={compose(note)} comments={comments} isClosed={closed !== null} />
      )}
      action={(note) => ({ type: "request_changes", runId, resultHash, feedback: compose(note).text })}
      onDone={(sent) =>
        comments.remove(
          (one) =>
            !one.text.trim() || ("feedback" in sent && sent.feedback.includes(wordComment(one, runId))),
        )
      }
    />
  );
}

interface PendingProps {
  runId: string;
  feedback: Feedback;
  comments: Comments;
  isClosed: boolean;
}

function Pending({ runId, feedback: { text, held }, comments, isClosed }: PendingProps): JSX.Element | null {
  // One from an earlier round has no line to stand under, so it is edited here.
  const listed = comments.all.filter((one) => one.text.trim() || one.runId !== runId);
  if (listed.length === 0) return null;
  return (
    <>
      <ol class="pending" aria-label="Your comments">
        {listed.map((comment) => (
          <li key={keyOf(comment)}>
            <div class="spread">
              <strong>{nameOf(comment, runId)}</strong>
              {(isClosed || held.includes(comment)) && <Badge tone="waiting">Kept for the next round</Badge>}
            </div>
            <code class="muted">{comment.quote}</code>
            {comment.runId === runId ? (
              <div class="spread">
                <p>{comment.text}</p>
                <button
                  type="button"
                  class="button"
                  onClick={() => comments.remove((one) => isAt(one, comment))}
                >
                  Delete
                </button>
              </div>
            ) : (
              <CommentBox comment={comment} comments={comments} />
            )}
          </li>
        ))}
      </ol>
      {!isClosed && held.length > 0 && (
        <Notice tone="waiting">
          Feedback holds {count(FEEDBACK_CHARS)} characters, so {held.length} of these will not go now.
          Shorten some, or send the rest with the next round.
        </Notice>
      )}
      {!isClosed && (
        <p class="muted">
          {count(length(text))} of {count(FEEDBACK_CHARS)} characters. Approve sends no comments.
        </p>
      )}
    </>
  );
}
