import type { Attributes } from "@opentelemetry/api";
import type { TeamRun } from "../runs/run-state.js";
import type { StepFields } from "../steps/step.js";

// Names follow OpenTelemetry's GenAI conventions. Those that it has no name for start with `teammates.`.

export type StepOf<Type> = Extract<StepFields, { type: Type }>;

/** The conventions' own switch for prompts, replies, and what tools are given and give back. */
export function wantsText(): boolean {
  return process.env.OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT?.toLowerCase() === "true";
}

/** On every span. */
export function whose(run: TeamRun): Attributes {
  return {
    "gen_ai.agent.name": run.teammate,
    "gen_ai.conversation.id": run.conversation,
    "teammates.run.id": run.id,
  };
}

export function ofRun(run: TeamRun): Attributes {
  return known({
    "gen_ai.provider.name": run.provider,
    "gen_ai.request.model": run.model,
    "teammates.run.kind": run.kind,
    "teammates.run.status": run.status,
    "teammates.run.previous_id": run.previousRunId,
    "teammates.run.cost_usd": run.receipt.costUsd,
    "teammates.card.id": run.cardId,
  });
}

export function ofModelCall(run: TeamRun, step: StepOf<"model">): Attributes {
  const { tokens_input: input, tokens_cache_read: read, tokens_cache_write: write } = step;
  return known({
    "gen_ai.provider.name": run.provider,
    "gen_ai.request.model": step.model,
    // The conventions' input includes the cached tokens.
    "gen_ai.usage.input_tokens": input === null ? null : input + (read ?? 0) + (write ?? 0),
    "gen_ai.usage.cache_read.input_tokens": read,
    "gen_ai.usage.cache_creation.input_tokens": write,
    "gen_ai.usage.output_tokens": step.tokens_output,
    "gen_ai.usage.reasoning.output_tokens": step.tokens_reasoning,
    "gen_ai.output.messages": wantsText() ? messages("assistant", step.text) : null,
    "teammates.call.cost_usd": step.cost_usd,
    "teammates.call.estimated": step.estimated,
    "teammates.by_subagent": step.by_subagent,
  });
}

export function ofToolCall(
  step: StepOf<"tool_call" | "tool_result">,
  call?: StepOf<"tool_call">,
): Attributes {
  return known({
    "gen_ai.tool.name": step.tool,
    "gen_ai.tool.call.id": step.call_id,
    "gen_ai.tool.call.arguments": wantsText() ? call?.arguments : null,
    "gen_ai.tool.call.result": wantsText() && step.type === "tool_result" ? step.result : null,
    "teammates.by_subagent": step.by_subagent,
  });
}

export function messages(role: "user" | "assistant", content: string): string {
  return JSON.stringify([{ role, parts: [{ type: "text", content }] }]);
}

function known(attributes: Record<string, string | number | boolean | null | undefined>): Attributes {
  return Object.fromEntries(
    Object.entries(attributes).flatMap(([name, value]) =>
      value === null || value === undefined ? [] : [[name, value]],
    ),
  );
}
