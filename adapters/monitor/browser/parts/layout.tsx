import { type ComponentChildren, Fragment, type JSX } from "preact";
import { useId } from "preact/hooks";
import type { Tone } from "./status.js";

interface Parent {
  children: ComponentChildren;
}

export function Section(props: Parent & { title: string; aside?: ComponentChildren }): JSX.Element {
  const id = useId();
  return (
    <section aria-labelledby={id}>
      <div class="section-head">
        <h2 id={id}>{props.title}</h2>
        <div class="muted">{props.aside}</div>
      </div>
      {props.children}
    </section>
  );
}

export function Empty({ children }: Parent): JSX.Element {
  return <p class="empty">{children}</p>;
}

export function Loading(): JSX.Element {
  return (
    <p class="empty loading" role="status">
      Loading…
    </p>
  );
}

export function Notice({ tone, children }: Parent & { tone: Tone }): JSX.Element {
  return (
    <p class={`notice ${tone}`} role={tone === "bad" ? "alert" : "status"}>
      {children}
    </p>
  );
}

/** Someone else's words: whole, unaltered, and only ever text. */
export function Verbatim({ text }: { text: string }): JSX.Element {
  return <pre class="verbatim">{text}</pre>;
}

/** Named values. One that is null, undefined or empty is left out. */
export function Facts({ facts }: { facts: Record<string, ComponentChildren> }): JSX.Element {
  const known = Object.entries(facts).filter(([, value]) => (value ?? "") !== "");
  return (
    <dl class="facts">
      {known.map(([name, value]) => (
        <Fragment key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
