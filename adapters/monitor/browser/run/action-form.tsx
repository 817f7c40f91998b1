import type { ComponentChildren, JSX } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import type { PageAction } from "../../src/wire.js";
import type { Answer } from "../data/request.js";
import { sendAction } from "../data/send-action.js";
import { useStored } from "../data/use-stored.js";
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
  /** Whether the record shows what this action does, whoever did it. */
  hasHappened?: boolean;
  /** Why this text cannot be sent, if it cannot. */
  flaw?(text: string): string | null;
  /** Drawn between the field and the button. */
  extra?(text: string): ComponentChildren;
  action(text: string): PageAction;
  onDone?(sent: PageAction): void;
}

/** An action that was sent, and the text that it was made of. */
interface Sent {
  action: PageAction;
  text: string;
}

/**
 * One thing that a person can do. A closed form stays in the page, so that it never takes text or
 * focus away: the style sheet hides it once it holds neither.
 */
export function ActionForm(props: Props): JSX.Element {
  const { name, field, button, look, hint, done, closed, hasHappened, flaw, extra, action, onDone } = props;
  const [unconfirmed, setUnconfirmed] = useStored<Sent | null>(`unconfirmed ${name}`, null);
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

  async function send(sent: Sent): Promise<void> {
    if (locked.current) return;
    locked.current = true;
    setSending(true);
    setOutcome(null);
    const answer = await sendAction(sent.action);
    if (answer.ok && sessionStorage.getItem(name) === sent.text) write("");
    if (answer.ok) onDone?.(sent.action);
    // Only a message can be meant twice.
    locked.current = answer.ok && sent.action.type !== "message";
    setUnconfirmed(() => (!answer.ok && answer.error === "unreachable" ? sent : null));
    setSending(false);
    setOutcome({ answer, done });
  }

  // What closed the form may be the very action whose reply was lost. Sending that again is how to find out,
  // and once its effect is on record that is safe to do unasked.
  const toConfirm = closed ? unconfirmed : null;
  useEffect(() => {
    if (toConfirm && hasHappened) void send(toConfirm);
  }, [toConfirm !== null, hasHappened]);

  const problem = flaw?.(text) ?? null;
  const isEmpty = field?.required === true && text === "";
  const disabled = locked.current || (!toConfirm && (closed !== null || isEmpty || problem !== null));

  function submit(event: Event): void {
    event.preventDefault();
    if (!disabled) void send(toConfirm ?? { action: action(text), text });
  }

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
      {extra?.(text)}
      <div class="submit">
        <button type="submit" class={`button ${look ?? ""}`} aria-disabled={disabled}>
          {button}
        </button>
        <span class="muted" role="status">
          {sending ? (
            "Sending…"
          ) : outcome?.answer.ok && !text ? (
            <strong class="good">{outcome.done}</strong>
          ) : toConfirm ? (
            "Its reply was lost. Send it again to confirm it."
          ) : (
            (closed ?? problem ?? hint)
          )}
        </span>
      </div>
      {outcome?.answer.ok === false && <Notice tone="bad">{outcome.answer.message}</Notice>}
    </form>
  );
}
