import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import type { PageAction } from "../../src/wire.js";
import type { Answer } from "../data/request.js";
import { sendAction } from "../data/send-action.js";
import { Notice } from "../parts/layout.js";

interface Props {
  /** Typed text is kept under this name until it is sent, even across a reload. */
  name: string;
  field?: { label: string; required: boolean; rows: number };
  button: string;
  look?: "primary" | "danger";
  hint: string;
  done: string;
  /** Why it cannot be sent, if it cannot. */
  closed: string | null;
  action(text: string): PageAction;
}

/**
 * One thing that a person can do. A closed form stays in the page, so that it never takes text or
 * focus away: the style sheet hides it once it holds neither.
 */
export function ActionForm({ name, field, button, look, hint, done, closed, action }: Props): JSX.Element {
  const [text, setText] = useState(() => sessionStorage.getItem(name) ?? "");
  const [outcome, setOutcome] = useState<{ answer: Answer<unknown>; done: string } | null>(null);
  const [sending, setSending] = useState(false);
  // State changes only at the next render, and a second click can come sooner.
  const locked = useRef(false);
  const id = useId();

  function write(value: string): void {
    sessionStorage.setItem(name, value);
    setText(value);
  }

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (closed || locked.current || (field?.required && text === "")) return;
    locked.current = true;
    setSending(true);
    setOutcome(null);
    const sent = action(text);
    const answer = await sendAction(sent);
    if (answer.ok && sessionStorage.getItem(name) === text) write("");
    // Only a message can be meant twice.
    locked.current = answer.ok && sent.type !== "message";
    setSending(false);
    setOutcome({ answer, done });
  }

  const disabled = closed !== null || locked.current || (field?.required === true && text === "");
  return (
    <form class={closed && !text && !outcome && !sending ? "action idle" : "action"} onSubmit={submit}>
      {field && (
        <>
          <label for={id}>{field.label}</label>
          <textarea
            id={id}
            rows={field.rows}
            value={text}
            onInput={(event) => write(event.currentTarget.value)}
          />
        </>
      )}
      <div class="submit">
        <button type="submit" class={`button ${look ?? ""}`} aria-disabled={disabled}>
          {button}
        </button>
        <span class="muted" role="status">
          {sending ? (
            "Sending…"
          ) : outcome?.answer.ok && !text ? (
            <strong class="good">{outcome.done}</strong>
          ) : (
            (closed ?? hint)
          )}
        </span>
      </div>
      {outcome?.answer.ok === false && <Notice tone="bad">{outcome.answer.message}</Notice>}
    </form>
  );
}
