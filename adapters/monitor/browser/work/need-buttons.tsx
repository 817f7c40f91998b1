import type { Prospect } from "@hermes-teammates/team";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { runHref } from "../data/route.js";
import { useSend } from "../data/use-send.js";
import { Notice } from "../parts/layout.js";
import { refuses } from "./obstacles.js";

/** What was done. A retry has the run that carries on. */
export interface Done {
  words: string;
  runId?: string;
  /** Replies can come in another order than the clicks. */
  askedAt: number;
}

interface Props {
  /** Tells one item's buttons from another's. */
  title?: string;
  prospect: Prospect | null | undefined;
  /** Its id in the inbox, if it is there. */
  itemId: string | undefined;
  onDone(done: Done): void;
  children?: ComponentChildren;
}

/** Retry and Dismiss, where they apply. */
export function NeedButtons({ title, prospect, itemId, onDone, children }: Props): JSX.Element {
  const { send, sending, failure } = useSend();
  const runId = prospect?.retry_run_id;
  const isRefused = refuses(prospect?.obstacles ?? []);
  const retry =
    runId === prospect?.run.run_id && prospect?.run.status !== "succeeded" ? "Retry" : "Review again";

  async function sendRetry(runId: string, askedAt: number): Promise<void> {
    const reply = isRefused ? null : await send({ type: "retry", runId });
    if (!reply) return;
    const words = reply.status === "waiting" ? "Queued. It starts when there is room." : "Started again.";
    onDone({ words, runId: String(reply.run_id), askedAt });
  }

  async function sendDismiss(itemId: string, askedAt: number): Promise<void> {
    if (await send({ type: "dismiss", itemId }))
      onDone({ words: "Dismissed. Its run or card stays as it is.", askedAt });
  }

  return (
    <>
      <div class="buttons">
        {children}
        {runId && (
          <button
            type="button"
            class="button"
            aria-label={title && `${retry}: ${title}`}
            aria-disabled={sending || isRefused}
            onClick={(click) => sendRetry(runId, click.timeStamp)}
          >
            {retry}
          </button>
        )}
        {itemId && (
          <button
            type="button"
            class="button plain"
            aria-label={title && `Dismiss: ${title}`}
            aria-disabled={sending}
            onClick={(click) => sendDismiss(itemId, click.timeStamp)}
          >
            Dismiss
          </button>
        )}
      </div>
      {failure && <Notice tone="bad">{failure.message}</Notice>}
    </>
  );
}

/** It takes the focus, since the button that had it is gone. */
export function DoneNotice({ done }: { done: Done }): JSX.Element {
  const notice = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => notice.current?.focus({ preventScroll: true }), [done]);
  return (
    <p class="notice good done" role="status" tabIndex={-1} ref={notice}>
      {done.words} {done.runId && <a href={runHref(done.runId)}>Open the run</a>}
    </p>
  );
}
