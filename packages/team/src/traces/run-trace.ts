import { clipMiddle } from "@hermes-teammates/text";
import {
  type Attributes,
  ROOT_CONTEXT,
  type Span,
  SpanKind,
  SpanStatusCode,
  trace,
} from "@opentelemetry/api";
import type { Core } from "../core.js";
import { LIMITS } from "../limits.js";
import type { TeamRun } from "../runs/run-state.js";
import type { StepFields } from "../steps/step.js";
import { messages, ofModelCall, ofRun, ofToolCall, type StepOf, wantsText, whose } from "./attributes.js";

export type TracePorts = Pick<Core, "ledger" | "owner" | "clock" | "secrets" | "report">;

const TRACER = "hermes-teammates";
const NO_FAULT = ["succeeded", "needs_input", "cancelled"];

interface Part {
  operation: "chat" | "execute_tool";
  subject: string | null;
  from: number;
  to: number;
  attributes: Attributes;
  /** A kind of fault, never its words: those may quote a prompt. */
  fault: string | null;
}

/** One run's span, with one below it for each model call and each tool call. */
export class RunTrace {
  readonly #core: TracePorts;
  readonly #span: Span;
  readonly #isRecorded: boolean;
  readonly #openCalls = new Map<string, StepOf<"tool_call">>();
  /** The steps that were in the ledger before this team heard of any. An adopted child tells them again. */
  #earlier: Promise<string[]> | undefined;

  /** `since` is when the run began, as far as this team knows. */
  constructor(core: TracePorts, run: TeamRun, since: number) {
    this.#core = core;
    const attributes = { "gen_ai.operation.name": "invoke_agent", ...whose(run) };
    // A trace of its own: whatever is active when a queued run starts may be another request's.
    this.#span = trace
      .getTracer(TRACER)
      .startSpan(`invoke_agent ${run.teammate}`, { attributes, startTime: dateOf(since) }, ROOT_CONTEXT);
    this.#isRecorded = this.#span.isRecording();
  }

  add(run: TeamRun, step: StepFields): void {
    if (!this.#isRecorded) return;
    this.#earlier ??= this.#readEarlier(run);
    const part = this.#partOf(run, step);
    if (!part) return;
    this.#earlier
      .then((earlier) => {
        const index = earlier.indexOf(keyOf(step));
        if (index < 0) this.#emit(run, part);
        else earlier.splice(index, 1);
      })
      .catch((error) => this.#core.report(`tracing ${run.id}`, error));
  }

  end(run: TeamRun): void {
    if (!this.#isRecorded) return;
    const to = this.#core.clock.now();
    for (const call of this.#openCalls.values()) {
      const attributes = ofToolCall(call, call);
      this.#emit(run, {
        operation: "execute_tool",
        subject: call.tool,
        from: call.at,
        to,
        attributes,
        fault: "unfinished",
      });
    }
    this.#span.setAttributes(ofRun(run));
    if (wantsText()) {
      const goal = clipMiddle(this.#core.secrets.mask(run.goal), LIMITS.stepChars);
      this.#span.setAttribute("gen_ai.input.messages", messages("user", goal));
    }
    endSpan(this.#span, to, NO_FAULT.includes(run.status) ? null : run.status);
  }

  #partOf(run: TeamRun, step: StepFields): Part | null {
    if (step.type === "tool_call") this.#openCalls.set(step.call_id, step);
    if (step.type !== "model" && step.type !== "tool_result") return null;
    const times = { from: step.at - (step.seconds ?? 0), to: step.at };
    if (step.type === "model") {
      const fault = step.error ? "model_error" : null;
      return { operation: "chat", subject: step.model, ...times, attributes: ofModelCall(run, step), fault };
    }
    const attributes = ofToolCall(step, this.#openCalls.get(step.call_id));
    this.#openCalls.delete(step.call_id);
    return {
      operation: "execute_tool",
      subject: step.tool,
      ...times,
      attributes,
      fault: step.failed ? "tool_error" : null,
    };
  }

  #emit(run: TeamRun, { operation, subject, from, to, attributes, fault }: Part): void {
    const span = trace.getTracer(TRACER).startSpan(
      subject ? `${operation} ${subject}` : operation,
      {
        kind: operation === "chat" ? SpanKind.CLIENT : SpanKind.INTERNAL,
        attributes: { "gen_ai.operation.name": operation, ...whose(run), ...attributes },
        startTime: dateOf(from),
      },
      trace.setSpan(ROOT_CONTEXT, this.#span),
    );
    endSpan(span, to, fault);
  }

  async #readEarlier({ id }: TeamRun): Promise<string[]> {
    const { ledger, report } = this.#core;
    const stored = await ledger.steps?.(id).catch((error) => report(`reading the steps of ${id}`, error));
    return (stored ?? []).map(({ value }) => keyOf(value as StepFields));
  }
}

function keyOf(step: StepFields): string {
  return [step.type, step.at, "call_id" in step && step.call_id].join();
}

function endSpan(span: Span, at: number, fault: string | null): void {
  if (fault) span.setAttribute("error.type", fault).setStatus({ code: SpanStatusCode.ERROR });
  span.end(dateOf(at));
}

/** A small number would be taken for a time since the process started. */
function dateOf(seconds: number): Date {
  return new Date(Math.round(seconds * 1000));
}
