import type { RunStep } from "@hermes-teammates/team";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { ListedStep } from "../../src/run/wire.js";
import { useResource } from "../data/use-resource.js";
import { Code, isJson } from "../markdown/highlight.js";
import { count, duration, ifAny } from "../parts/format.js";
import { Facts, Loading, Notice } from "../parts/layout.js";
import { Badge } from "../parts/status.js";
import { cost, tokens } from "../run/figures.js";
import { runPath } from "../run/paths.js";
import { type Entry, hasFailed, type Of } from "./entries.js";

const SOURCES = { prices: "Your prices setting", provider: "The provider", library: "The price library" };

interface Props {
  runId: string;
  entry: Entry;
  isLive: boolean;
}

export function StepEntry({ runId, entry, isLive }: Props): JSX.Element {
  const { step, result } = entry;
  const whole = (of: ListedStep): JSX.Element =>
    of.isCut ? <Fetched runId={runId} number={of.number} /> : <Body step={of} />;
  const failed = hasFailed(entry) && <Badge tone="bad">Failed</Badge>;
  const by = step.by_subagent && "subagent";
  if (step.type === "model") {
    const figures = [by, tokens(step), cost(step.cost_usd, step.estimated), took(step.seconds)];
    return (
      <Fold
        kind={failed ? "model failed" : "model"}
        name="Model"
        gist={step.error || step.text}
        mark={failed}
        figures={figures}
      >
        {whole(step)}
      </Fold>
    );
  }
  if (step.type === "tool_call" || step.type === "tool_result") {
    const open = !result && (
      <Badge tone={isLive ? "working" : "waiting"}>{isLive ? "Running" : "No result"}</Badge>
    );
    return (
      <Fold
        kind={failed ? "call failed" : "call"}
        name={step.tool}
        gist={step.type === "tool_call" ? step.arguments : ""}
        error={result?.failed ? result.result : undefined}
        mark={failed || open}
        figures={[by, took(result?.seconds ?? null)]}
      >
        {step.type === "tool_call" && whole(step)}
        {result && whole(result)}
      </Fold>
    );
  }
  const isSteer = step.type === "steer" || step.type === "steer_read";
  // A later release may add types.
  const text = isSteer ? step.message : step.type === "note" ? step.text : JSON.stringify(step);
  return (
    <Fold
      kind="remark"
      name={isSteer ? "Steer" : "Note"}
      gist={text}
      mark={(entry.wasRead || step.type === "steer_read") && <Badge tone="good">Read</Badge>}
      figures={[]}
    >
      {step.type === "note" ? whole(step) : <Text label="Text" text={text} />}
    </Fold>
  );
}

function took(seconds: number | null): string | null {
  if (!seconds) return null;
  return seconds < 1 ? `${Math.ceil(seconds * 1000)} ms` : duration(seconds);
}

interface FoldProps {
  kind: string;
  name: string;
  gist: string;
  error?: string;
  mark: ComponentChildren;
  figures: (string | null | undefined)[];
  children: ComponentChildren;
}

/** What is inside is read and drawn only once it is opened. */
function Fold({ kind, name, gist, error, mark, figures, children }: FoldProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class={`step ${kind}`} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <span class="step-name">{name}</span>
        <span class="gist">{gist}</span>
        <span class="step-figures">
          {mark} <span class="muted">{figures.filter(Boolean).join(" · ")}</span>
        </span>
        {error && <span class="step-error clamp">{error}</span>}
      </summary>
      {isOpen && <div class="stack step-body">{children}</div>}
    </details>
  );
}

function Fetched({ runId, number }: { runId: string; number: number }): JSX.Element {
  const { value, failure } = useResource<RunStep>(runPath(runId, `/steps/${number}`));
  if (value) return <Body step={value} />;
  return failure ? <Notice tone="bad">{failure.message}</Notice> : <Loading />;
}

function Body({ step }: { step: RunStep }): JSX.Element | null {
  if (step.type === "tool_call") return <Text label="Input" text={step.arguments} />;
  if (step.type === "tool_result")
    return <Text label={step.failed ? "Error" : "Output"} text={step.result} />;
  if (step.type === "note") return <Text label="Text" text={step.text} />;
  return step.type === "model" ? <ModelBody step={step} /> : null;
}

function ModelBody({ step }: { step: Of<"model"> }): JSX.Element {
  return (
    <>
      {step.error && <Text label="Error" text={step.error} />}
      {step.reasoning && <Text label="Reasoning" text={step.reasoning} />}
      {step.text && <Text label="It said" text={step.text} />}
      <Facts
        facts={{
          Model: step.model,
          Calls: ifAny(step.calls),
          "Tokens in": count(step.tokens_input),
          "Cache read": ifAny(step.tokens_cache_read),
          "Cache write": ifAny(step.tokens_cache_write),
          "Tokens out": count(step.tokens_output),
          "Priced by": step.cost_source && SOURCES[step.cost_source],
          Counts: step.estimated && "A guess: the provider gave none",
        }}
      />
    </>
  );
}

function Text({ label, text }: { label: string; text: string }): JSX.Element {
  return (
    <div class="fence">
      <div class="muted">{text ? label : `${label}: none`}</div>
      {text && <Code code={text} language={isJson(text) ? "json" : ""} />}
    </div>
  );
}
