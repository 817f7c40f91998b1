import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Comment, type Comments, keyOf, nameOf } from "./comments.js";

interface BoxProps {
  comment: Comment;
  comments: Comments;
  takesFocus?: boolean;
  onFocus?(): void;
}

export function CommentBox({ comment, comments, takesFocus, onFocus }: BoxProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (takesFocus) box.current?.querySelector("textarea")?.focus();
  }, [takesFocus]);
  function remove(): void {
    box.current?.previousElementSibling?.querySelector<HTMLElement>(".add-comment")?.focus();
    comments.remove((one) => keyOf(one) === keyOf(comment));
  }
  return (
    <div class="line-comment" ref={box}>
      <textarea
        rows={2}
        aria-label={`Your comment on ${nameOf(comment, comment.runId)}`}
        placeholder="What should change here?"
        value={comment.text}
        onFocus={onFocus}
        onInput={(event) => comments.write({ ...comment, text: event.currentTarget.value })}
        onKeyDown={(event) => event.key === "Escape" && !comment.text && remove()}
      />
      <div class="spread">
        <span class="muted">Kept as you type. It goes with Request changes.</span>
        <button type="button" class="button" onClick={remove}>
          Delete
        </button>
      </div>
    </div>
  );
}
