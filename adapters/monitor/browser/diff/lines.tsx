import { Fragment, type JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Hunk } from "../../src/run/wire.js";
import { Pieces } from "../markdown/highlight.js";
import { CommentBox } from "./comment-box.js";
import { type Comment, type Comments, keyOf, type Place, quoteOf } from "./comments.js";
import { type Row, rowsOf } from "./rows.js";

const KINDS: Record<string, string> = { "+": "added", "-": "removed", "\\": "remark" };

interface Props {
  runId: string;
  path: string;
  hunks: Hunk[];
  limit: number;
  /** Null if the result cannot be sent back. */
  comments: Comments | null;
}

/** The first `limit` lines of a file's change. They are one stop for Tab, and the arrows move among them. */
export function Lines({ runId, path, hunks, limit, comments }: Props): JSX.Element {
  const parts = useMemo(() => {
    const language = path.split(/[./]/).at(-1) ?? "";
    let room = limit;
    return hunks.flatMap((hunk) => {
      const rows = room > 0 ? rowsOf(hunk, room, language) : [];
      room -= rows.length;
      return rows.length > 0 ? [{ heading: hunk.heading, rows }] : [];
    });
  }, [hunks, limit, path]);
  // The comment that was just asked for takes the focus. One that comes back after a reload does not.
  const [opened, setOpened] = useState<string | null>(null);
  const here = comments?.all.filter((one) => one.runId === runId && one.path === path) ?? [];
  const latest = useRef({ comments, here });
  latest.current = { comments, here };

  const placeOf = (row: Row): Place => ({
    runId,
    path,
    line: row.newLine ?? row.oldLine ?? 0,
    isRemoved: row.newLine === null,
    quote: quoteOf(row.text),
  });

  function comment(row: Row): void {
    const place = placeOf(row);
    const known = latest.current.here.find((one) => keyOf(one) === keyOf(place));
    latest.current.comments?.write(known ?? { ...place, text: "" });
    setOpened(keyOf(place));
  }

  // Made once, so that a keystroke in a comment draws no line again.
  const drawn = useMemo(
    () =>
      parts.map(({ rows }, hunk) =>
        rows.map((row, index) => (
          <Line
            row={row}
            isFirst={hunk + index === 0}
            comment={comments && row.sign !== "\\" ? () => comment(row) : null}
          />
        )),
      ),
    [parts, comments === null],
  );
  const commentOn = (row: Row): Comment | undefined =>
    here.find((one) => one.line === (row.newLine ?? row.oldLine) && keyOf(one) === keyOf(placeOf(row)));

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of the buttons inside it.
    <div class="lines" onKeyDown={moveAmongLines}>
      {parts.map(({ heading, rows }, hunk) => (
        <Fragment key={hunk}>
          <div class="hunk">{heading}</div>
          {rows.map((row, index) => {
            const made = commentOn(row);
            return (
              <Fragment key={index}>
                {drawn[hunk]?.[index]}
                {made && comments && (
                  <CommentBox
                    comment={made}
                    comments={comments}
                    takesFocus={opened === keyOf(made)}
                    onFocus={() => setOpened(null)}
                  />
                )}
              </Fragment>
            );
          })}
        </Fragment>
      ))}
    </div>
  );
}

function Line({
  row,
  isFirst,
  comment,
}: {
  row: Row;
  isFirst: boolean;
  comment: (() => void) | null;
}): JSX.Element {
  const label = `Comment on ${row.newLine === null ? `removed line ${row.oldLine}` : `line ${row.newLine}`}`;
  return (
    // A tap gives the line the focus, and on a phone that brings out its button.
    <div class={`line ${KINDS[row.sign] ?? ""}`} tabIndex={comment ? -1 : undefined}>
      <span class="number old">{row.oldLine}</span>
      <span class="number new">{row.newLine}</span>
      <span class="sign">{row.sign}</span>
      <code>
        <Pieces pieces={row.pieces} />
      </code>
      {comment && (
        <button
          type="button"
          class="add-comment"
          aria-label={label}
          tabIndex={isFirst ? 0 : -1}
          onClick={comment}
        />
      )}
    </div>
  );
}

function moveAmongLines(event: JSX.TargetedKeyboardEvent<HTMLElement>): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const buttons = step ? [...event.currentTarget.querySelectorAll<HTMLElement>(".add-comment")] : [];
  const from = buttons.indexOf(event.target as HTMLElement);
  const next = step && from >= 0 && buttons[from + step];
  if (!next) return;
  event.preventDefault();
  for (const button of buttons) if (button.tabIndex === 0) button.tabIndex = -1;
  next.tabIndex = 0;
  next.focus();
}
